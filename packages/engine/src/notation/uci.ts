import { KNIGHT, QUEEN, ROLE_LETTERS, isOurs } from '../board/board.ts';
import { castledKingSquare, castlingRook } from '../board/castling.ts';
import { isLegalMove } from '../board/legal.ts';
import { NO_MOVE, encodeMove, isCastling, originOf, promotionOf, targetOf, type Move } from '../board/move.ts';
import { NO_SQUARE, SQUARE_NAMES, parseSquare } from '../board/squares.ts';
import type { Position } from '../position.ts';
import type { Uci } from '../types.ts';

/** The squares and promotion as they are written, or `NO_MOVE` if the text is not UCI. */
export function readUci(uci: Uci): Move {
  if (uci.length !== 4 && uci.length !== 5) return NO_MOVE;
  const from = parseSquare(uci, 0);
  const to = parseSquare(uci, 2);
  if (from === NO_SQUARE || to === NO_SQUARE || from === to) return NO_MOVE;
  if (uci.length === 4) return encodeMove(from, to);
  const promotion = ROLE_LETTERS.indexOf(uci[4]!);
  return promotion >= KNIGHT && promotion <= QUEEN ? encodeMove(from, to, promotion) : NO_MOVE;
}

function findLegalMove({ board, variant }: Position, uci: Uci): Move {
  let move = readUci(uci);
  if (move === NO_MOVE) return NO_MOVE;
  const from = originOf(move);
  if (variant === 'standard' && from === board.ourKing) {
    const to = targetOf(move);
    if (isOurs(board, to)) return NO_MOVE;
    const rook = Math.abs(to - from) === 2 ? castlingRook(board, to > from) : NO_SQUARE;
    if (rook !== NO_SQUARE) move = encodeMove(from, rook, promotionOf(move));
  }
  return isLegalMove(board, move) ? move : NO_MOVE;
}

/** Callers tend to ask several things about one move in a row: is it legal, how is it written, what follows. */
const latest = { position: null as Position | null, uci: '', move: NO_MOVE };

/** The legal move that `uci` names, or `NO_MOVE`. Each move has exactly one spelling. */
export function legalMoveFromUci(position: Position, uci: Uci): Move {
  if (position !== latest.position || uci !== latest.uci) {
    latest.move = findLegalMove(position, uci);
    latest.position = position;
    latest.uci = uci;
  }
  return latest.move;
}

/** Filled as moves are met, so that a long file of games shares a few thousand strings. */
const plainMoveNames = new Array<Uci | undefined>(64 * 64);

export function formatUci({ board, variant }: Pick<Position, 'board' | 'variant'>, move: Move): Uci {
  const from = originOf(move);
  const isKingStep = from === board.ourKing && variant === 'standard' && isCastling(board, move);
  const to = isKingStep ? castledKingSquare(from, targetOf(move)) : targetOf(move);
  const squares = (plainMoveNames[64 * from + to] ??= SQUARE_NAMES[from]! + SQUARE_NAMES[to]!);
  return promotionOf(move) ? squares + ROLE_LETTERS[promotionOf(move)]! : squares;
}
