import { byId } from './evolve.ts';
import { boardResultOf } from './results.ts';
import { isLive } from './seats.ts';
import type { Pairing, Settings } from './state.ts';
import type { TournamentView } from './view-types.ts';

// What players may choose about their own board. Their page offers exactly what `decide` accepts.

type BoardSettings = Pick<Settings, 'boards'>;

/** Whether the game began on a screen and was then moved to a wooden board. */
export function hasMovedToWood({ game }: Pairing): boolean {
  return game !== null && game.isOnWood && game.status !== 'waiting';
}

/** Why a board's players cannot play it on a screen, or `null` if they can. */
export function whyNotOnScreen(
  { boards }: BoardSettings,
  pairing: Pairing,
): 'wooden-only' | 'board-decided' | 'board-is-wooden' | 'board-is-online' | null {
  if (pairing.game?.links) return 'board-is-online';
  if (boards === 'wooden') return 'wooden-only';
  if (boardResultOf(pairing) !== null && !isLive(pairing)) return 'board-decided';
  // Once a game has moved to wood its online position is out of date, and only the director can go back to it.
  return hasMovedToWood(pairing) ? 'board-is-wooden' : null;
}

/** Players may take an online board to wood until its game begins. After that, only the director may. */
export function canChooseWood({ boards }: BoardSettings, { game }: Pairing): boolean {
  return game?.status === 'waiting' && !game.links && boards !== 'online';
}

/** A player may share their device only with an opponent who has none of their own. */
export function canShareDevice({ players }: Pick<TournamentView, 'players'>, opponent: number): boolean {
  return !byId(players, opponent)?.isClaimed;
}
