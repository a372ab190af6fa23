import {
  BISHOP_RAYS,
  KING_ATTACKS,
  KNIGHT_ATTACKS,
  PAWN_ATTACKS,
  ROOK_RAYS,
  slide,
  slideBishop,
  slideRook,
} from './attacks.ts';
import { isPawnGame, type Board } from './board.ts';
import { SQUARE_NAMES, bitHi, bitLo, contains } from './squares.ts';

/** Whether the side not to move attacks `square`, were only the given squares occupied. */
export function isAttacked(board: Board, square: number, occupiedLo: number, occupiedHi: number): boolean {
  const lo = board.theirLo & occupiedLo;
  const hi = board.theirHi & occupiedHi;
  const at = 2 * square;
  const pawnAt = 128 * board.turn + at;
  if (lo & ((KNIGHT_ATTACKS[at]! & board.knightsLo) | (PAWN_ATTACKS[pawnAt]! & board.pawnsLo))) return true;
  if (hi & ((KNIGHT_ATTACKS[at + 1]! & board.knightsHi) | (PAWN_ATTACKS[pawnAt + 1]! & board.pawnsHi))) return true;
  if ((lo & board.diagonalLo & BISHOP_RAYS[at]!) | (hi & board.diagonalHi & BISHOP_RAYS[at + 1]!)) {
    slideBishop(square, occupiedLo, occupiedHi);
    if ((lo & board.diagonalLo & slide.lo) | (hi & board.diagonalHi & slide.hi)) return true;
  }
  if ((lo & board.straightLo & ROOK_RAYS[at]!) | (hi & board.straightHi & ROOK_RAYS[at + 1]!)) {
    slideRook(square, occupiedLo, occupiedHi);
    if ((lo & board.straightLo & slide.lo) | (hi & board.straightHi & slide.hi)) return true;
  }
  return contains(KING_ATTACKS[at]!, KING_ATTACKS[at + 1]!, board.theirKing);
}

export function isInCheck(board: Board): boolean {
  if (isPawnGame(board)) return false;
  return isAttacked(board, board.ourKing, board.ourLo | board.theirLo, board.ourHi | board.theirHi);
}

export function countCheckers(board: Board): number {
  const { ourKing, theirLo, theirHi } = board;
  const [at, occupiedLo, occupiedHi] = [2 * ourKing, board.ourLo | theirLo, board.ourHi | theirHi];
  const pawnAt = 128 * board.turn + at;
  let lo = (KNIGHT_ATTACKS[at]! & board.knightsLo) | (PAWN_ATTACKS[pawnAt]! & board.pawnsLo);
  let hi = (KNIGHT_ATTACKS[at + 1]! & board.knightsHi) | (PAWN_ATTACKS[pawnAt + 1]! & board.pawnsHi);
  slideBishop(ourKing, occupiedLo, occupiedHi);
  lo |= slide.lo & board.diagonalLo;
  hi |= slide.hi & board.diagonalHi;
  slideRook(ourKing, occupiedLo, occupiedHi);
  lo |= slide.lo & board.straightLo;
  hi |= slide.hi & board.straightHi;
  return SQUARE_NAMES.filter((_, square) => contains(lo & theirLo, hi & theirHi, square)).length;
}

/** En passant empties two squares at once, so the usual test for pins is not enough. */
export function isSafeEnPassant(board: Board, from: number): boolean {
  if (isPawnGame(board)) return true;
  const to = board.enPassant;
  const captured = to ^ 8;
  const occupiedLo = (board.ourLo | board.theirLo) ^ bitLo(from) ^ bitLo(to) ^ bitLo(captured);
  const occupiedHi = (board.ourHi | board.theirHi) ^ bitHi(from) ^ bitHi(to) ^ bitHi(captured);
  return !isAttacked(board, board.ourKing, occupiedLo, occupiedHi);
}

export function canCaptureEnPassant(board: Board): boolean {
  if (board.enPassant < 0) return false;
  const captured = board.enPassant ^ 8;
  const canCaptureFrom = (from: number): boolean =>
    from >> 3 === captured >> 3 &&
    contains(board.ourLo & board.pawnsLo, board.ourHi & board.pawnsHi, from) &&
    isSafeEnPassant(board, from);
  return canCaptureFrom(captured - 1) || canCaptureFrom(captured + 1);
}
