import { play, type Position } from '../index.ts';
import { err, ok, type Result } from '../result.ts';
import type { Color } from '../types.ts';
import { faceAfterMove, stageBonusMs, startClock } from './clock.ts';
import type { GameRefusal, MoveAttempt } from './commands.ts';
import type { UntimedEvent } from './events.ts';
import { evolve } from './evolve.ts';
import { isOver, type Game } from './game.ts';

function dayAt(ms: number, utcOffsetMinutes: number): string {
  return new Date(ms + utcOffsetMinutes * 60_000).toISOString().slice(0, 10);
}

/** Whether the move may be made, and what making it means, short of whether it ends the game. */
export function admitMove(
  game: Game,
  by: Color,
  move: MoveAttempt,
  nowMs: number,
): Result<{ events: UntimedEvent[]; position: Position }, GameRefusal> {
  if (isOver(game)) return err('game-over');
  if (move.ply !== game.moves.length + 1) return err('stale-move');
  if (by !== game.position.turn) return err('not-your-turn');
  // A move is the plainest sign that the player of a friendly game is back after an outage.
  if (game.pause && game.setup.kind !== 'friendly') return err('paused');
  const position = play(game.position, move.uci);
  if (!position) return err('illegal-move');
  // A move that ends a pause costs no time, and earns its increment like any other.
  const clock = game.clock && game.pause && game.hasStarted ? startClock(game.clock, by, nowMs) : game.clock;
  const stopped = clock && faceAfterMove(clock, by, nowMs, move.thinkMs);
  if (clock && !stopped) return err('out-of-time');
  const face = stopped && { ...stopped, leftMs: stopped.leftMs + stageBonusMs(clock, by, Math.ceil(move.ply / 2)) };

  const day = !game.day && move.utcOffsetMinutes !== undefined && dayAt(nowMs, move.utcOffsetMinutes);
  const moved: UntimedEvent = { kind: 'moved', uci: move.uci, ...(face && { face }), ...(day && { day }) };
  return ok({ events: game.pause ? [moved, { kind: 'resumed' }] : [moved], position });
}

/**
 * The game as it will be if the side to move makes this move, judged as `decide` judges it, but never ended. A page
 * that shows moves ahead of its server leaves endings to the server, and so need not load the search for them.
 */
export function foreseeMove(game: Game, move: MoveAttempt, nowMs: number): Result<Game, GameRefusal> {
  const admitted = admitMove(game, game.position.turn, move, nowMs);
  if (!admitted.ok) return admitted;
  return ok(admitted.value.events.reduce((before, event) => evolve(before, { ...event, atMs: nowMs }), game));
}
