import { formatFen } from '@pawnhall/engine';
import { gameResultOf, type Game, type GameEvent, type GameView } from '@pawnhall/engine/game';
import type { GameSnapshot, MoveMessage } from '@pawnhall/protocol/game';

// A game and its feeds must tell their sockets the same things, so both use these.

/** The part of a snapshot that follows from its events, for scripts that do not replay them. */
export function summaryOf(game: Game): Pick<GameSnapshot, 'fen' | 'moves' | 'result' | 'reason'> {
  return {
    fen: formatFen(game.position),
    moves: game.moves.map(({ uci }) => uci),
    result: gameResultOf(game),
    reason: game.ruling ? 'ruling' : (game.ending?.kind ?? null),
  };
}

/**
 * How to bring a socket that has had `toldCount` events up to `shown`: a message for each move as long as only moves
 * follow, and then a snapshot if anything else happened. `whole` is the game as far as `shown` goes or further. Plies are
 * counted back from its end, so that a late move costs no more than an early one.
 */
export function updatesSince(
  shown: Pick<GameView, 'events' | 'nowMs'>,
  toldCount: number,
  whole: { readonly events: readonly GameEvent[]; readonly moves: readonly unknown[] },
): { moves: MoveMessage[]; needsSnapshot: boolean } {
  const moves: MoveMessage[] = [];
  let ply = whole.events.slice(toldCount).reduce((later, event) => later - pliesOf(event), whole.moves.length);
  for (let index = toldCount; index < shown.events.length; index++) {
    const event = shown.events[index]!;
    if (event.kind !== 'moved') return { moves, needsSnapshot: true };
    moves.push({
      type: 'move',
      ply: ++ply,
      uci: event.uci,
      events: [event],
      eventCount: index + 1,
      nowMs: shown.nowMs,
    });
  }
  return { moves, needsSnapshot: toldCount > shown.events.length };
}

function pliesOf(event: GameEvent): number {
  if (event.kind === 'took-back') return -event.plies;
  return event.kind === 'moved' ? 1 : 0;
}
