import { parseTypedMove, typedMoveErrorText } from '#lib/i18n/typed-moves.ts';
import { err, type Position, type Result, type Uci } from '@pawnhall/engine';

/**
 * A typed move, or why it is not one. This is a module of its own so that it can load on demand: importing the engine
 * itself that way would keep all of it in the bundle.
 */
export function readMove(position: Position, typed: string): Result<Uci, string> {
  const move = parseTypedMove(position, typed);
  return move.ok ? move : err(typedMoveErrorText(move.error, typed));
}
