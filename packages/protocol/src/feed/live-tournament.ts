import type { Uci, Variant } from '@pawnhall/engine';
import type { Clock } from '@pawnhall/engine/game';
import {
  applyPatch,
  byId,
  currentPairings,
  isOnline,
  isRelayed,
  type Pairing,
  type TournamentView,
  type ViewPatch,
} from '@pawnhall/tournament/tournament';

/** All that a small board needs. Each replaces the last, so one that is missed leaves no gap. */
export type LiveBoard = {
  /** Or, for a wooden board whose moves are relayed, an id that leads to no game. */
  readonly gameId: string;
  readonly fen: string;
  readonly lastMove: Uci | null;
  readonly ply: number;
  readonly clock: Clock | null;
  readonly status: 'waiting' | 'playing' | 'paused' | 'over';
  /** With `eventCount`, it says which of two is the later. */
  readonly sentMs: number;
  readonly eventCount: number;
  /** Only of a relayed board, which has no other place to get them from. */
  readonly relayed?: { readonly variant: Variant; readonly startFen: string; readonly moves: readonly Uci[] };
};

/** A tournament as viewers see it, with the online and relayed boards of its current round by `liveBoardId`. */
export type LiveTournament = { readonly view: TournamentView; readonly boards: Readonly<Record<string, LiveBoard>> };

/** `nowMs` is the server's time, less the broadcast delay. */
export type LiveSnapshot = LiveTournament & { readonly type: 'snapshot'; readonly nowMs: number };

export type LiveChange =
  { readonly type: 'patch'; readonly patch: ViewPatch } | { readonly type: 'board'; readonly board: LiveBoard };

export type LiveMessage = LiveSnapshot | LiveChange;

export function liveGameIds(view: TournamentView): string[] {
  return currentPairings(view).flatMap(({ game }) => (game && !game.isOnWood ? game.id : []));
}

export function liveBoardId(pairing: Pairing): string | null {
  if (isOnline(pairing)) return pairing.game.id;
  return isRelayed(pairing) ? `wood-${pairing.id}-${pairing.attempt}` : null;
}

export function liveBoardIds(view: TournamentView): string[] {
  return currentPairings(view).flatMap((pairing) => liveBoardId(pairing) ?? []);
}

/** Whether `liveBoardIds` is sure to be the same after the patch, as it is after a result. It looks at no other board. */
export function keepsLiveBoards(view: TournamentView, { rounds, pairings }: ViewPatch): boolean {
  if (rounds || pairings?.drop.length) return false;
  // In a rolling round, a result can take a board off the list.
  const isRolling = view.rounds.some((round) => round.isRolling);
  return (pairings?.put ?? []).every((pairing) => {
    const [old, id] = [byId(view.pairings, pairing.id), liveBoardId(pairing)];
    const isInPlace = old?.section === pairing.section && old.round === pairing.round;
    return isInPlace && liveBoardId(old) === id && !(isRolling && id !== null);
  });
}

/** The same object if it already has the change, and `null` if an earlier change has been missed. */
export function applyLiveChange(live: LiveTournament, change: LiveChange): LiveTournament | null {
  if (change.type === 'board') {
    const { board } = change;
    const known = live.boards[board.gameId];
    // A laptop's clock can be set back, so a board that has got further is never old.
    const isOld =
      known &&
      (known.sentMs - board.sentMs || known.eventCount - board.eventCount) > 0 &&
      board.eventCount <= known.eventCount;
    return isOld ? live : { ...live, boards: { ...live.boards, [board.gameId]: board } };
  }
  if (change.patch.from !== live.view.version) return change.patch.version <= live.view.version ? live : null;
  const view = applyPatch(live.view, change.patch);
  if (keepsLiveBoards(live.view, change.patch)) return { view, boards: live.boards };
  const gameIds = new Set(liveBoardIds(view));
  return { view, boards: Object.fromEntries(Object.entries(live.boards).filter(([id]) => gameIds.has(id))) };
}
