import { parseTypedMove } from '#lib/i18n/typed-moves.ts';
import { describeMove, legalMoves, play, startingFen, type Position, type Uci } from '@pawnhall/engine';
import type { FindMove, Task, WriteMove } from '../course/exercise.ts';
import { positionFrom, replay } from '../positions.ts';

/** The positions shown before an exercise starts. The last is the one that the child works on. */
export function scenesOf({ fen = startingFen(), before = [] }: Task): Position[] {
  const positions = replay(positionFrom(fen), before);
  if (!positions) throw new Error(`${before.join(' ')} cannot be played from ${fen}.`);
  return positions;
}

export function meetsGoal({ goal }: FindMove, position: Position, move: Uci): boolean {
  const after = play(position, move);
  return after !== null && goal(describeMove(position, move)!, after, position, move);
}

export function solutionsOf(exercise: FindMove, position: Position): Uci[] {
  return legalMoves(position).filter((move) => meetsGoal(exercise, position, move));
}

export function isWrittenRight({ move }: WriteMove, position: Position, text: string): boolean {
  const read = parseTypedMove(position, text);
  return read.ok && read.value === move;
}
