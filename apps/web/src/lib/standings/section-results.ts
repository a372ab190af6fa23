import { nameOf } from '#lib/tournament/names.ts';
import type { Crosstable, RoundEntry, StandingsRow, Tiebreak } from '@pawnhall/tournament';
import {
  byId,
  formatOf,
  ratingChangesOf,
  scoredTableOf,
  stagedStandingsOf,
  tiebreaksOf,
} from '@pawnhall/tournament/tournament';
import type { PlayerView, Section, TournamentView } from '@pawnhall/tournament/tournament';

export type ResultLine = StandingsRow & {
  /** The row's position from 1. Unlike the rank it is never shared, so a crosstable can refer to it. */
  readonly number: number;
  /** With the name to show, even if the player was erased. */
  readonly player: PlayerView;
  /** One for each round counted. */
  readonly entries: readonly RoundEntry[];
  /** The rounds, from 1, whose result is provisional. */
  readonly provisional: readonly number[];
};

export type SectionResults = {
  readonly section: Section;
  /** Games are not played a round at a time. */
  readonly isRolling: boolean;
  /** That rule holds, and somebody has had a bye. */
  readonly ranksByesLast: boolean;
  readonly table: Crosstable;
  readonly rounds: number;
  readonly openBoards: number;
  readonly isFinal: boolean;
  readonly tiebreaks: readonly Tiebreak[];
  readonly hasDroppedTiebreak: boolean;
  readonly hasRatings: boolean;
  /** In a rated tournament that has begun. `hasChanges` if this view knows the K factors that the changes need. */
  readonly ratings: { readonly rows: ReturnType<typeof ratingChangesOf>; readonly hasChanges: boolean } | null;
  readonly lines: readonly ResultLine[];
  readonly lineOf: ReadonlyMap<number, ResultLine>;
};

/** All that the standings, the crosstable and a player's card show of one section, now or after an earlier round. */
export function sectionResults(view: TournamentView, section: number, round = Infinity): SectionResults {
  const table = scoredTableOf(view, section);
  const { rounds, tiebreaks, rows, openBoards, isFinal, provisional } = stagedStandingsOf(view, section, round);
  const entrants = new Map(table.players.map((entrant) => [entrant.id, entrant]));
  const lines = rows.map((row, index): ResultLine => {
    const entries = entrants.get(row.id)!.rounds.slice(0, rounds);
    return {
      ...row,
      number: index + 1,
      player: { ...byId(view.players, row.id)!, name: nameOf(view, row.id) },
      entries: entries.filter((entry) => !!entry),
      provisional: provisional.get(row.id) ?? [],
    };
  });
  const own = byId(view.sections, section)!;
  const isRated = view.settings.isRated && rounds > 0 && lines.some(({ player }) => player.rating);
  return {
    section: own,
    isRolling: formatOf(own).isRolling,
    ranksByesLast:
      view.settings.ranksByesLast && view.rounds.some((one) => one.section === section && one.byes.length > 0),
    table,
    rounds,
    openBoards,
    isFinal,
    tiebreaks,
    hasDroppedTiebreak: tiebreaks.length < tiebreaksOf(view, section).length,
    hasRatings: lines.some(({ player }) => player.rating !== null),
    ratings: isRated
      ? { rows: ratingChangesOf(view, section, { afterRound: rounds }), hasChanges: view.role === 'director' }
      : null,
    lines,
    lineOf: new Map(lines.map((line) => [line.id, line])),
  };
}
