import { formatPoints } from '#lib/i18n/results.ts';
import { t } from '#lib/i18n/t.ts';
import { pointsFor, type PointSystem, type RoundEntry } from '@pawnhall/tournament';
import { formatOf } from '@pawnhall/tournament/tournament';
import { markProvisional } from './describe.ts';
import type { ResultLine, SectionResults } from './section-results.ts';

/** Past this many players a grid is wider than a page, and a round robin is shown round by round. */
const LARGEST_GRID = 16;

export type Mark = {
  readonly round: number;
  readonly entry: RoundEntry;
  readonly opponent: ResultLine | null;
  /** Such as `12w` or `bye`. A grid has none, since the column says who the opponent is. */
  readonly prefix: string;
  readonly score: string;
};

export type CrosstableLayout = {
  readonly isGrid: boolean;
  readonly headings: readonly string[];
  /** Says how to read a cell. */
  readonly legend: string;
  /** The cells of a row. In a grid, the player's own is `null`, and a double round robin has two marks in each. */
  cellsOf(line: ResultLine): (readonly Mark[] | null)[];
};

export function scoreMark(entry: RoundEntry, points: PointSystem): string {
  if (entry.kind === 'forfeit') return entry.won ? '+' : '−';
  if (entry.kind === 'game' && entry.outcome === 'unknown') return '…';
  const paid = pointsFor(entry, points);
  return entry.kind === 'bye' && entry.bye === 'zero' && paid === 0 ? '' : formatPoints(paid);
}

export function toneOf(entry: RoundEntry): 'won' | 'lost' | 'other' {
  if (entry.kind !== 'game') return 'other';
  return entry.outcome === 'win' ? 'won' : entry.outcome === 'loss' ? 'lost' : 'other';
}

function marksOf({ entries, provisional }: ResultLine, { table, lineOf }: SectionResults): Mark[] {
  return entries.map((entry, index) => {
    const round = index + 1;
    const mark = { round, entry, score: markProvisional(scoreMark(entry, table.points), provisional.includes(round)) };
    if (entry.kind === 'bye')
      return { ...mark, opponent: null, prefix: entry.bye === 'zero' ? '–' : t('standings.mark.bye') };
    const opponent = lineOf.get(entry.opponent)!;
    const { number } = opponent;
    const prefix = entry.color ? t(`standings.mark.${entry.color}`, { opponent: number }) : String(number);
    return { ...mark, opponent, prefix };
  });
}

/** A column for each opponent where all play all, and otherwise one for each round. */
export function crosstableLayout(results: SectionResults): CrosstableLayout {
  const { table, lines, rounds } = results;
  // A grid has no cell for a bye, so a row with one that paid would not add up.
  const hasPaidBye = ({ entries }: ResultLine): boolean =>
    entries.some((entry) => entry.kind === 'bye' && pointsFor(entry, table.points) > 0);
  if (!formatOf(results.section).isAllPlayAll || lines.length > LARGEST_GRID || lines.some(hasPaidBye)) {
    const headings = Array.from({ length: rounds }, (_, index) =>
      results.isRolling ? String(index + 1) : t('standings.roundShort', { round: index + 1 }),
    );
    return {
      isGrid: false,
      headings,
      legend: t('standings.legend.rounds'),
      cellsOf: (line) => marksOf(line, results).map((mark) => [mark]),
    };
  }
  return {
    isGrid: true,
    headings: lines.map(({ number }) => String(number)),
    legend: t('standings.legend.grid'),
    cellsOf(line) {
      const marks = marksOf(line, results).map((mark) => ({ ...mark, prefix: '' }));
      return lines.map((other) => (other === line ? null : marks.filter(({ opponent }) => opponent === other)));
    },
  };
}
