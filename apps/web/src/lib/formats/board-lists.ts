import {
  currentPairings,
  currentRound,
  formatOf,
  isOpen,
  isPostponed,
  matchesOf,
  teamPlayOf,
} from '@pawnhall/tournament/tournament';
import type { Match, Pairing, Section, TournamentView } from '@pawnhall/tournament/tournament';
import { isArena } from './is-arena.ts';

/** A line of a list of boards. A team match heads its boards. */
export type BoardLine = Match | Pairing;

export function isMatch(line: BoardLine): line is Match {
  return 'lineups' in line;
}

export function keyOfLine(line: BoardLine): number {
  return isMatch(line) ? -line.id : line.id;
}

/**
 * The boards to list for a round, given its own. The latest round has the postponed games too, and in a knockout the last of
 * those who wait. An arena has one long round, so its open boards come first, and then its results from the latest back.
 */
export function boardsToList(
  view: TournamentView,
  section: Section,
  round: number,
  own: readonly Pairing[],
): Pairing[] {
  if (isArena(section))
    return [...own.filter(isOpen), ...own.filter((one) => !isOpen(one)).sort((one, other) => other.id - one.id)];
  if (round !== currentRound(view, section.id)?.number) return [...own];
  const { isRolling } = formatOf(section);
  const others = isRolling ? currentPairings(view) : view.pairings.filter(isPostponed);
  const boards = [...new Set([...own, ...others.filter((one) => one.section === section.id && one.round < round)])];
  return isRolling ? boards.sort((one, other) => one.board - other.board || other.id - one.id) : boards;
}

/** With `round`, its matches that have no board are listed too. */
export function underMatches(
  view: TournamentView,
  section: Section,
  boards: readonly Pairing[],
  round?: number,
): BoardLine[] {
  if (!teamPlayOf(section)) return [...boards];
  const byMatch = new Map<number | undefined, Pairing[]>();
  for (const board of boards) byMatch.set(board.inMatch?.match, [...(byMatch.get(board.inMatch?.match) ?? []), board]);
  const lines = matchesOf(view, section.id)
    .filter((match) => match.round === round || byMatch.has(match.id))
    .sort((one, other) => other.round - one.round)
    .flatMap((match) => [
      match,
      ...(byMatch.get(match.id) ?? []).sort((one, other) => one.inMatch!.number - other.inMatch!.number),
    ]);
  return [...lines, ...(byMatch.get(undefined) ?? [])];
}
