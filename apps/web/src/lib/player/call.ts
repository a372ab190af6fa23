import { isOnline, isOpen, isPostponed, playingPlaceOf, type TournamentView } from '@pawnhall/tournament/tournament';

/**
 * Names what this device's player is wanted for, or is `null` while they are free. It changes when they get a board, and
 * again when that board's clocks start.
 */
export function callOf(view: TournamentView): string | null {
  const player = view.me?.player ?? null;
  const place = player === null || view.settings.isFinished ? null : playingPlaceOf(view, player);
  if (place?.kind !== 'board' || !isOpen(place.pairing) || isPostponed(place.pairing)) return null;
  const board = place.pairing;
  return [board.id, board.attempt, isOnline(board) ? board.game.status : 'wood'].join(' ');
}
