import { describeMove, legalMoves, type Position, type Square, type Uci } from '@pawnhall/engine';

/** For each square that a piece can be picked up from, the squares it can be put on and the moves that this means. */
export type Gestures = ReadonlyMap<Square, ReadonlyMap<Square, readonly Uci[]>>;

export function squaresOf(uci: Uci): [from: Square, to: Square] {
  return [uci.slice(0, 2) as Square, uci.slice(2, 4) as Square];
}

/** A promotion is one gesture with four moves. */
export function gesturesFor(moves: readonly Uci[]): Map<Square, Map<Square, Uci[]>> {
  const gestures = new Map<Square, Map<Square, Uci[]>>();
  for (const uci of moves) {
    const [from, to] = squaresOf(uci);
    const targets = gestures.get(from) ?? new Map<Square, Uci[]>();
    gestures.set(from, targets.set(to, [...(targets.get(to) ?? []), uci]));
  }
  return gestures;
}

/** Castling is one move with two gestures: onto the rook, or to where the king lands. */
export function gesturesOf(position: Position): Gestures {
  const moves = legalMoves(position);
  const gestures = gesturesFor(moves);
  for (const uci of moves) {
    const move = describeMove(position, uci);
    if (!move?.castle) continue;
    const corner = `${move.castle === 'kingside' ? 'h' : 'a'}${move.from[1]}` as Square;
    const other = position.variant === 'chess960' ? move.to : corner;
    const targets = gestures.get(move.from)!;
    // In Chess960 the king may stay put, or land where a plain step would also take it.
    if (other !== move.from && !targets.has(other)) targets.set(other, [uci]);
  }
  return gestures;
}
