import { describeTrfError, parseTrf, TRF_LIMITS } from '@pawnhall/tournament';
import { readLimited } from '../files.ts';
import { type Column, formatTable, type Output, printable } from '../output.ts';
import { formatArithmetic } from './arithmetic.ts';
import { rankPlayers } from './players.ts';
import type { Options, Ranking } from './ranking.ts';
import { rankTeams } from './teams.ts';

function readable(file: string, { rounds, rows }: Ranking): string {
  const headings = ['Rank', 'No.', 'Name', ...Object.keys({ ...rows[0]?.details, ...rows[0]?.values })];
  const columns = headings.map((heading): Column => ({ heading, align: heading === 'Name' ? 'left' : 'right' }));
  const cells = rows.map(({ id, rank, isShared, name, details, values }) => {
    const numbers = Object.values({ ...details, ...values }).map((value) => `${value ?? '-'}`);
    return [isShared ? `=${rank}` : `${rank}`, `${id}`, name, ...numbers];
  });
  return `${file}: standings after round ${rounds}\n${formatTable(columns, cells)}\n`;
}

export async function printStandings(file: string, options: Options, output: Output): Promise<void> {
  const bytes = readLimited(file, TRF_LIMITS.bytes);
  if (!bytes.ok) return output.error(`Cannot read ${file}: ${bytes.error}.`, { file });
  const parsed = parseTrf(bytes.value);
  if (!parsed.ok) {
    const { line, code } = parsed.error;
    return output.error(`${file}: ${describeTrfError(parsed.error)}`, { file, line, code });
  }
  const { teamEvent } = parsed.value;
  const ranking = teamEvent ? rankTeams(parsed.value, teamEvent, options) : rankPlayers(parsed.value, options);
  if (!ranking.ok) return output.error(`${file}: ${ranking.error}`, { file });

  const { rows, notes } = ranking.value;
  const explained = rows.find(({ id }) => id === options.explain);
  if (options.explain !== undefined && !explained) {
    return output.error(`${file}: There is no number ${options.explain} to explain.`, { file });
  }
  const arithmetic = explained && ranking.value.explain(explained.id);
  const entrants = rows.map(({ id, rank, values }) => ({ id, rank, ...values }));
  const table = teamEvent ? { isTeams: true, teams: entrants } : { players: entrants };
  return output.item({ ...table, arithmetic, ...(notes.length > 0 && { notes }) }, () => {
    const sums = arithmetic ? [explained.name, ...formatArithmetic(arithmetic)] : [];
    return [readable(file, ranking.value), ...[...sums, ...notes].map(printable)].join('\n');
  });
}
