import { type ByColor, type Color, opposite } from '@pawnhall/engine';
import { boardsWhere } from './boards-where.ts';
import { byId } from './evolve.ts';
import { boardResultOf } from './results.ts';
import type { OnlineGame, Pairing, Tournament } from './state.ts';

type LivePairing = Pairing & { readonly game: OnlineGame };

export function isOnline(pairing: Pairing): pairing is LivePairing {
  return pairing.game !== null && !pairing.game.isOnWood;
}

/** Online, and still to be decided there. A provisional result does not stop a game. */
export function isLive(pairing: Pairing): pairing is LivePairing {
  const isDecided = pairing.report !== null || (pairing.ruling !== null && !pairing.ruling.isProvisional);
  return isOnline(pairing) && !isDecided;
}

/** Live, and not played by link from home, where the desk's clocks and the club's tablets do not reach. */
export function isLiveInHall(pairing: Pairing): pairing is LivePairing {
  return isLive(pairing) && !pairing.game.links;
}

/** The device that may move for each side. */
export function seatsOf(state: Tournament, pairing: Pairing): ByColor<string | null> {
  if (!isOnline(pairing)) return { white: null, black: null };
  const { links } = pairing.game;
  if (links) return { white: links.white || null, black: links.black || null };
  const deviceOf = (color: Color): string | null =>
    byId(state.players, pairing[pairing.game.host ?? color])?.device ?? null;
  return { white: deviceOf('white'), black: deviceOf('black') };
}

/** The boards that are being played with both players on one device. */
export const sharedBoards = boardsWhere((pairing) => guestOf(pairing) !== null);

/** The player who is playing this board on the opponent's device. */
export function guestOf(pairing: Pairing): number | null {
  return isLive(pairing) && pairing.game.host ? pairing[opposite(pairing.game.host)] : null;
}

export function newGame(id: string): OnlineGame {
  return { id, status: 'waiting', host: null, isOnWood: false };
}

/** The game that a new board has before anybody sits at it, if any. */
export function openingGame(state: Tournament, pairing: Pairing, newGameId: () => string): OnlineGame | null {
  const { boards } = state.settings;
  if (boards === 'wooden' || boardResultOf(pairing) !== null || pairing.postponed) return null;
  if (boards === 'online') return newGame(newGameId());
  const isFollowed = [pairing.white, pairing.black].some((id) => byId(state.players, id)?.isOnScreen);
  return isFollowed ? { ...newGame(newGameId()), isUnchosen: true } : null;
}

/** A wooden board whose moves are being sent, with the colours as they were paired. */
export function isRelayed(pairing: Pairing): boolean {
  return !isOnline(pairing) && pairing.relay?.white === pairing.white;
}
