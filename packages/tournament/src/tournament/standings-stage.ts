import type { Standings, StandingsRow } from '../standings/index.ts';
import { standingsOf } from './formats/index.ts';
import { isProvisional } from './results.ts';
import { currentRound, openBoards } from './sheet.ts';
import type { Pairing } from './state.ts';
import type { Sheet } from './view-types.ts';

const PODIUM_PLACES = 3;

export type StagedStandings = Standings & {
  /** How many games of the rounds counted have no result yet. */
  readonly openBoards: number;
  /** By player, the rounds counted in which their result is provisional. Most players have no entry. */
  readonly provisional: ReadonlyMap<number, readonly number[]>;
  /** The tournament is finished, every round is counted and every game has a result. */
  readonly isFinal: boolean;
};

/** A section's standings after `round`, or now, with whether they can still change. */
export function stagedStandingsOf(sheet: Sheet, section: number, round = Infinity): StagedStandings {
  const { number = 0, isRolling } = currentRound(sheet, section) ?? {};
  const isLatest = round >= number || !!isRolling;
  const standings = standingsOf(sheet, section, isLatest ? {} : { afterRound: round });
  const open = openBoards(sheet).filter(
    (board) => board.section === section && (isRolling || board.round <= standings.rounds),
  );
  return {
    ...standings,
    openBoards: open.length,
    provisional: provisionalRounds(open),
    isFinal: isLatest && sheet.settings.isFinished && standings.rounds > 0 && open.length === 0,
  };
}

/** By player, the rounds in which one of these boards has a provisional result. */
export function provisionalRounds(boards: readonly Pairing[]): Map<number, number[]> {
  const rounds = new Map<number, number[]>();
  for (const { round, white, black } of boards.filter(isProvisional)) {
    for (const player of [white, black]) rounds.set(player, [...(rounds.get(player) ?? []), round]);
  }
  return rounds;
}

/** The rows on each step of the podium, best first. Players who share a place share a step. */
export function podiumOf<Row extends Pick<StandingsRow, 'rank'>>(rows: readonly Row[]): Row[][] {
  const steps = Array.from({ length: PODIUM_PLACES }, (_, index) => rows.filter(({ rank }) => rank === index + 1));
  return steps.filter((step) => step.length > 0);
}
