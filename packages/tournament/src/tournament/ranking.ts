import type { Crosstable } from '../crosstable.ts';
import { defaultTiebreaks, standings } from '../standings/index.ts';
import type { Standings, StandingsOptions, StandingsRow } from '../standings/index.ts';
import { sectionTable } from './crosstable.ts';
import type { Section } from './state.ts';
import type { Sheet } from './view-types.ts';

/** For standings, in which a game that is still running has earned nothing yet. */
export function scoredSoFar(table: Crosstable): Crosstable {
  return { ...table, points: { ...table.points, unknown: 0 } };
}

/** A section's standings by points, then by its tie-breaks, and then by its play-offs. */
export function rankByTiebreaks(
  sheet: Sheet,
  section: Section,
  totalRounds: number | null,
  options: StandingsOptions,
): Standings {
  const tiebreaks = sheet.settings.tiebreaks ?? defaultTiebreaks(section.system);
  const ranked = standings(scoredSoFar(sectionTable(sheet, section, totalRounds)), tiebreaks, options);
  const table = sheet.settings.ranksByesLast ? withByesLast(sheet, section, ranked) : ranked;
  return withPlayoff(table, section, options);
}

/** For a format with a score of its own and no tie-breaks. `scores` is in the order to keep among those who are level. */
export function rankByScore(
  scores: readonly { id: number; points: number; order?: number }[],
  rounds: number,
): Standings {
  const orderOf = ({ points, order }: (typeof scores)[number]): number => order ?? -points;
  const sorted = scores.toSorted((one, other) => orderOf(one) - orderOf(other));
  return {
    rounds,
    tiebreaks: [],
    rows: reranked(
      sorted.map(({ id, points }) => ({ id, points, values: {} })),
      sorted.map(orderOf),
    ),
  };
}

/** Rows that are in order, of which neighbours with the same key share a rank. */
function reranked<Row>(
  rows: readonly Row[],
  keys: readonly unknown[],
): (Row & Pick<StandingsRow, 'rank' | 'isShared'>)[] {
  let rank = 0;
  return rows.map((row, index) => {
    if (index === 0 || keys[index] !== keys[index - 1]) rank = index + 1;
    return { ...row, rank, isShared: rank <= index || keys[index + 1] === keys[index] };
  });
}

/** FIDE's tie-breaks value a bye at the player's own score, which in a short meeting is more than any opponent has. */
function withByesLast(sheet: Sheet, section: Section, table: Standings): Standings {
  const byes = sheet.rounds.flatMap((round) =>
    round.section === section.id && round.number <= table.rounds ? round.byes : [],
  );
  if (byes.length === 0) return table;
  let group = 0;
  const keyed = table.rows.map((row, index) => {
    if (row.points !== table.rows[index - 1]?.points) group++;
    return { row, group, byes: byes.filter((id) => id === row.id).length };
  });
  keyed.sort((one, other) => one.group - other.group || one.byes - other.byes);
  return {
    ...table,
    rows: reranked(
      keyed.map(({ row }) => row),
      keyed.map(({ row, byes }) => `${row.rank} ${byes}`),
    ),
  };
}

export function withPlayoff(table: Standings, section: Section, options: StandingsOptions): Standings {
  const playoff = options.afterRound === undefined ? section.playoff : [];
  if (playoff.length === 0) return table;
  const ranks = [...new Set(table.rows.map(({ rank }) => rank))];
  return {
    ...table,
    rows: ranks.flatMap((rank) =>
      separated(
        table.rows.filter((row) => row.rank === rank),
        playoff,
      ),
    ),
  };
}

/** Those who were in the play-off take the first places of their group, and the others share the rest. */
function separated(level: readonly StandingsRow[], playoff: readonly number[]): StandingsRow[] {
  const placed = playoff.flatMap((id) => level.filter((row) => row.id === id));
  const others = level.filter((row) => !placed.includes(row));
  return [
    ...placed.map((row, index) => ({ ...row, rank: row.rank + index, isShared: false })),
    ...others.map((row) => ({ ...row, rank: row.rank + placed.length, isShared: others.length > 1 })),
  ];
}
