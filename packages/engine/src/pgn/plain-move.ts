// A short cut for the moves that make up nearly all of a file, such as `e4`, `Nbd7` and `Qxf7+`. Whatever it is unsure of,
// it leaves to `resolveSan`.
import { KING_ATTACKS, KNIGHT_ATTACKS, slide, slideBishop, slideRook } from '../board/attacks.ts';
import { BISHOP, KING, KNIGHT, PAWN, ROOK, isPawnGame, type Board } from '../board/board.ts';
import { castlingRook } from '../board/castling.ts';
import { isAttacked } from '../board/check.ts';
import { isLegalMove } from '../board/legal.ts';
import { NO_MOVE, encodeMove, type Move } from '../board/move.ts';
import { NO_SQUARE, bitHi, bitLo } from '../board/squares.ts';
import { UNSTATED, readingsOf, type WrittenMove } from '../notation/written-move.ts';

/** All that can be worked out from a word before the position is known. */
export type PlainMove = {
  readonly word: string;
  /** The one legal move that the word means, or `NO_MOVE` if that takes a closer look. */
  readonly resolve: (board: Board, plain: PlainMove) => Move;
  readonly role: number;
  readonly to: number;
  readonly toLo: number;
  readonly toHi: number;
  /** Where a piece may come from. For a pawn, the square in front of that. */
  readonly fromLo: number;
  readonly fromHi: number;
};

const PLAIN = /^(?:(?:[a-h]x)?[a-h][2-7]|Kx?[a-h][1-8]|[NBRQ][a-h1-8]?x?[a-h][1-8]|O-O(?:-O)?)[+#]?$/;

export function plainMoveOf(word: string): PlainMove | null {
  const written = PLAIN.test(word) ? readingsOf(word)[0] : undefined;
  const resolve = written && resolverFor(written);
  if (!resolve) return null;
  const to = written.castle ? 0 : 8 * written.toRank + written.toFile;
  const [fromLo, fromHi] = [originsIn(0, written, to), originsIn(1, written, to)];
  return { word, resolve, role: written.role, to, toLo: bitLo(to), toHi: bitHi(to), fromLo, fromHi };
}

function resolverFor({ castle, role, fromFile, toFile }: WrittenMove): PlainMove['resolve'] | null {
  if (castle) return castle === 'kingside' ? castleKingside : castleQueenside;
  if (role !== PAWN) return role === KING ? moveKing : role === KNIGHT ? moveKnight : moveSlider;
  if (fromFile === UNSTATED) return pushPawn;
  return Math.abs(fromFile - toFile) === 1 ? captureWithPawn : null;
}

/** In the low (0) or high (1) half of the board. */
function originsIn(half: number, { role, fromFile, fromRank, toRank }: WrittenMove, to: number): number {
  const rank = role === PAWN ? toRank : fromRank;
  const onFile = fromFile === UNSTATED ? -1 : 0x01010101 << fromFile;
  const onRank = rank === UNSTATED ? -1 : rank >> 2 === half ? 255 << (8 * (rank & 3)) : 0;
  const leaps = role === KING ? KING_ATTACKS : role === KNIGHT ? KNIGHT_ATTACKS : null;
  return onFile & onRank & (leaps ? leaps[2 * to + half]! : -1);
}

/** The move of our piece on these squares, if there is exactly one and the move is legal. */
function moveFrom(board: Board, plain: PlainMove, fromLo: number, fromHi: number, king: number): Move {
  const lo = fromLo & board.ourLo;
  const hi = fromHi & board.ourHi;
  const bit = lo | hi;
  const isUnsure = (bit & (bit - 1)) | (lo & hi) | (plain.toLo & board.ourLo) | (plain.toHi & board.ourHi);
  if (bit === 0 || isUnsure !== 0 || isPawnGame(board)) return NO_MOVE;
  // Which half holds the piece is a toss-up, so a branch on it would be slow.
  const from = 31 - Math.clz32(bit) + (32 & ~Math.clz32(hi));
  const move = encodeMove(from, plain.to);
  const occupiedLo = ((board.ourLo | board.theirLo) ^ lo) | plain.toLo;
  const occupiedHi = ((board.ourHi | board.theirHi) ^ hi) | plain.toHi;
  // A captured piece still counts as an attacker here, so the move generator has the last word.
  return !isAttacked(board, king, occupiedLo, occupiedHi) || isLegalMove(board, move) ? move : NO_MOVE;
}

/** The move of the pawn that stands behind one of these squares. */
function movePawn(board: Board, plain: PlainMove, aheadLo: number, aheadHi: number): Move {
  const lo = board.turn === 0 ? (aheadLo >>> 8) | (aheadHi << 24) : aheadLo << 8;
  const hi = board.turn === 0 ? aheadHi >>> 8 : (aheadHi << 8) | (aheadLo >>> 24);
  return moveFrom(board, plain, lo & board.pawnsLo, hi & board.pawnsHi, board.ourKing);
}

function pushPawn(board: Board, plain: PlainMove): Move {
  const { toLo, toHi } = plain;
  if ((toLo & board.theirLo) | (toHi & board.theirHi)) return NO_MOVE;
  // The empty square that a double step would cross.
  const crossedLo = board.turn === 0 ? (toLo >>> 8) & 0xff0000 & ~(board.ourLo | board.theirLo) : 0;
  const crossedHi = board.turn === 0 ? 0 : (toHi << 8) & 0xff00 & ~(board.ourHi | board.theirHi);
  return movePawn(board, plain, toLo | crossedLo, toHi | crossedHi);
}

function captureWithPawn(board: Board, plain: PlainMove): Move {
  const isCapture = (plain.toLo & board.theirLo) | (plain.toHi & board.theirHi);
  return isCapture ? movePawn(board, plain, plain.fromLo, plain.fromHi) : NO_MOVE;
}

function moveKnight(board: Board, plain: PlainMove): Move {
  return moveFrom(board, plain, plain.fromLo & board.knightsLo, plain.fromHi & board.knightsHi, board.ourKing);
}

function moveKing(board: Board, plain: PlainMove): Move {
  return moveFrom(board, plain, plain.fromLo & bitLo(board.ourKing), plain.fromHi & bitHi(board.ourKing), plain.to);
}

function moveSlider(board: Board, plain: PlainMove): Move {
  const { role, to } = plain;
  let lo = 0;
  let hi = 0;
  if (role !== ROOK) {
    slideBishop(to, board.ourLo | board.theirLo, board.ourHi | board.theirHi);
    lo = slide.lo & board.diagonalLo & (role === BISHOP ? ~board.straightLo : board.straightLo);
    hi = slide.hi & board.diagonalHi & (role === BISHOP ? ~board.straightHi : board.straightHi);
  }
  if (role !== BISHOP) {
    slideRook(to, board.ourLo | board.theirLo, board.ourHi | board.theirHi);
    lo |= slide.lo & board.straightLo & (role === ROOK ? ~board.diagonalLo : board.diagonalLo);
    hi |= slide.hi & board.straightHi & (role === ROOK ? ~board.diagonalHi : board.diagonalHi);
  }
  return moveFrom(board, plain, lo & plain.fromLo, hi & plain.fromHi, board.ourKing);
}

function castle(board: Board, rook: number): Move {
  const move = encodeMove(board.ourKing, rook);
  return rook !== NO_SQUARE && isLegalMove(board, move) ? move : NO_MOVE;
}

function castleKingside(board: Board): Move {
  return castle(board, castlingRook(board, true));
}

function castleQueenside(board: Board): Move {
  return castle(board, castlingRook(board, false));
}
