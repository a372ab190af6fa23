import { boardsWhere } from './boards-where.ts';
import { isOpen, isProvisional } from './results.ts';
import { isLiveInHall } from './seats.ts';
import { colorOf, latestBoards, openIn, placeAt, placeOf, rollingSections, type Place } from './sheet.ts';
import type { Pairing } from './state.ts';
import type { Sheet } from './view-types.ts';

// A game can outlast its round: the next was paired over a provisional result, or the director reopened it. Its players
// finish it first, and their new boards wait for them.

export type EarlierGame = { readonly pairing: Pairing; readonly isOnScreen: boolean };

/** A first attempt that never began on its screens is no game to go back to, though it may be going on on wood. */
function isUnderWayOnScreen(pairing: Pairing): boolean {
  return (
    isLiveInHall(pairing) && (pairing.game.status !== 'waiting' || (pairing.attempt > 1 && pairing.ruling === null))
  );
}

const pastBoardFilters = new WeakMap<Sheet['rounds'], ReturnType<typeof boardsWhere>>();

/** Only those that are open, since no other can still be being played. */
function pastBoards(sheet: Sheet): readonly Pairing[] {
  const current = new Map(sheet.rounds.map(({ section, number }) => [section, number]));
  const isPast = ({ section, round }: Pairing): boolean => round !== current.get(section);
  const rolling = rollingSections(sheet);
  if (rolling.size > 0)
    return openIn(sheet).filter((one) => (rolling.has(one.section) ? !latestBoards(sheet).has(one) : isPast(one)));
  if (!pastBoardFilters.has(sheet.rounds))
    pastBoardFilters.set(
      sheet.rounds,
      boardsWhere((pairing) => isOpen(pairing) && isPast(pairing)),
    );
  return pastBoardFilters.get(sheet.rounds)!(sheet);
}

/** The games of past rounds that are still being played: first those on screens, and of each kind the earliest. */
function earlierGames(sheet: Sheet): EarlierGame[] {
  return pastBoards(sheet)
    .filter((pairing) => isUnderWayOnScreen(pairing) || isProvisional(pairing))
    .map((pairing) => ({ pairing, isOnScreen: isUnderWayOnScreen(pairing) }))
    .sort((one, other) => Number(other.isOnScreen) - Number(one.isOnScreen));
}

/** The game of a past round that this player has yet to finish. */
export function earlierGameOf(sheet: Sheet, player: number): EarlierGame | undefined {
  return earlierGames(sheet).find(({ pairing }) => colorOf(pairing, player));
}

/** Where a player's device belongs: at an earlier online game until that is over, and then in the current round. */
export function playingPlaceOf(sheet: Sheet, player: number): Place {
  const earlier = earlierGameOf(sheet, player);
  return earlier?.isOnScreen ? placeAt(earlier.pairing, player) : placeOf(sheet, player);
}

export function currentBoard(sheet: Sheet, player: number): Pairing | undefined {
  const place = playingPlaceOf(sheet, player);
  return place.kind === 'board' ? place.pairing : undefined;
}

/** The live boards that wait for a player, by id, each with the earlier game that keeps the player away. */
export function heldBoards(sheet: Sheet): Map<number, EarlierGame> {
  const earlier = earlierGames(sheet);
  const held = new Map<number, EarlierGame>();
  for (const { id, white, black } of earlier.length > 0 ? sheet.pairings.filter(isLiveInHall) : []) {
    const game = earlier.find(({ pairing }) => pairing.id < id && (colorOf(pairing, white) ?? colorOf(pairing, black)));
    if (game) held.set(id, game);
  }
  return held;
}

/** The live boards that a command to the whole room is meant for, and which the desk counts. */
export function boardsInPlay(sheet: Sheet): Pairing[] {
  const held = heldBoards(sheet);
  const deserted = new Set(pastBoards(sheet).filter((pairing) => !isUnderWayOnScreen(pairing)));
  return sheet.pairings.filter((pairing) => {
    if (!isLiveInHall(pairing) || deserted.has(pairing)) return false;
    const game = held.get(pairing.id);
    // The desk cannot see a wooden game end. If its players have begun their next, that one is in play.
    return !game || (!game.isOnScreen && pairing.game.status !== 'waiting');
  });
}
