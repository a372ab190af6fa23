import { KING_ATTACKS } from '../board/attacks.ts';
import { BLACK, Board, EMPTY, KING, PAWN, ROLE_LETTERS, ROOK, WHITE } from '../board/board.ts';
import { hasPiece, isPawnGame, kingOf, placePiece, roleAt, withTurnPassed } from '../board/board.ts';
import { countCheckers, isInCheck } from '../board/check.ts';
import { NO_SQUARE, contains, fileOf, parseSquare, rankOf } from '../board/squares.ts';
import { Position } from '../position.ts';
import { err, ok, type Result } from '../result.ts';
import { COLORS, type Color, type Variant } from '../types.ts';
import { outermostRookFile } from './format-fen.ts';

/** Ranks count from 1, and `value` is the text at fault. */
export type FenCause = Readonly<
  | { kind: 'empty' | 'empty-board' | 'both-on-far-rank' | 'kings-touch' }
  | { kind: 'too-long'; limit: number }
  | { kind: 'too-many-fields' | 'rank-count'; count: number }
  | { kind: 'bad-character'; rank: number; value: string }
  | { kind: 'rank-length'; rank: number; count: number }
  | { kind: 'bad-turn' | 'bad-counter' | 'bad-castling' | 'bad-en-passant' | 'no-double-step'; value: string }
  | { kind: 'not-only-pawns' | 'check-out-of-turn' | 'triple-check'; color: Color }
  | { kind: 'king-count' | 'too-many-pawns' | 'too-many-pieces'; color: Color; count: number }
  | { kind: 'stray-pawn'; color: Color; rank: number }
  | { kind: CastlingFault; color: Color; value: string }
>;

type CastlingFault = 'castling-king-moved' | 'castling-no-rook' | 'castling-needs-chess960' | 'castling-twice';

const MAX_FEN_LENGTH = 1000;

type PlacedPiece = { readonly square: number; readonly side: number; readonly role: number };

function readPlacement(text: string): PlacedPiece[] | FenCause {
  const rows = text.replace(/\/$/, '').split('/');
  if (rows.length !== 8) return { kind: 'rank-count', count: rows.length };
  const pieces: PlacedPiece[] = [];
  for (const [index, row] of rows.entries()) {
    const rank = 7 - index;
    let file = 0;
    for (const character of row) {
      const role = 'pnbrqkPNBRQK'.includes(character) ? ROLE_LETTERS.indexOf(character.toLowerCase()) : EMPTY;
      if (role !== EMPTY) pieces.push({ square: 8 * rank + file++, side: character < 'a' ? WHITE : BLACK, role });
      else if (character >= '1' && character <= '9') file += Number(character);
      else return { kind: 'bad-character', rank: rank + 1, value: character };
    }
    if (file !== 8) return { kind: 'rank-length', rank: rank + 1, count: file };
  }
  return pieces;
}

function checkArmy(pieces: PlacedPiece[], side: number, variant: Variant): FenCause | null {
  const color = COLORS[side]!;
  const army = pieces.filter((piece) => piece.side === side);
  const pawns = army.filter(({ role }) => role === PAWN);
  const kings = army.filter(({ role }) => role === KING).length;
  if (variant === 'pawns') {
    if (pawns.length < army.length) return { kind: 'not-only-pawns', color };
  } else if (kings !== 1) return { kind: 'king-count', color, count: kings };
  if (pawns.length > 8) return { kind: 'too-many-pawns', color, count: pawns.length };
  if (army.length > 16) return { kind: 'too-many-pieces', color, count: army.length };
  // A pawn on the far rank is how a Pawn Game ends.
  const barredRanks = variant === 'pawns' ? [7 * side] : [0, 7];
  const stray = pawns.find(({ square }) => barredRanks.includes(rankOf(square)));
  return stray ? { kind: 'stray-pawn', color, rank: rankOf(stray.square) + 1 } : null;
}

function grantCastling(board: Board, letter: string, variant: Variant): FenCause | null {
  if (!/[kqa-h]/i.test(letter)) return { kind: 'bad-castling', value: letter };
  const side = letter < 'a' ? WHITE : BLACK;
  const refuse = (kind: CastlingFault): FenCause => ({ kind, color: COLORS[side]!, value: letter });
  const king = kingOf(board, side);
  if (rankOf(king) !== 7 * side) return refuse('castling-king-moved');

  const lower = letter.toLowerCase();
  const file = 'kq'.includes(lower) ? outermostRookFile(board, side, lower === 'k') : lower.charCodeAt(0) - 97;
  if (file < 0 || !hasPiece(board, 56 * side + file, side, ROOK)) return refuse('castling-no-rook');
  if (variant === 'standard' && (fileOf(king) !== 4 || (file !== 0 && file !== 7))) {
    return refuse('castling-needs-chess960');
  }
  const belowKing = (1 << fileOf(king)) - 1;
  const wing = file < fileOf(king) ? belowKing : 255 & ~belowKing;
  if ((board.castling >> (8 * side)) & wing & ~(1 << file)) return refuse('castling-twice');
  board.castling |= 1 << (8 * side + file);
  return null;
}

function grantEnPassant(board: Board, text: string): FenCause | null {
  const square = text.length === 2 ? parseSquare(text.toLowerCase()) : NO_SQUARE;
  if (square === NO_SQUARE) return { kind: 'bad-en-passant', value: text };
  const origin = board.turn === WHITE ? square + 8 : square - 8;
  const hasJustPassed =
    rankOf(square) === (board.turn === WHITE ? 5 : 2) &&
    hasPiece(board, square ^ 8, board.turn ^ 1, PAWN) &&
    roleAt(board, square) === EMPTY &&
    roleAt(board, origin) === EMPTY;
  if (!hasJustPassed) return { kind: 'no-double-step', value: text };
  board.enPassant = square;
  return null;
}

/** Also takes the FEN out of quotes or a PGN tag, and drops the operations that follow it in EPD. */
function fieldsOf(text: string): string[] {
  const fields = text
    .trim()
    .replace(/^(?:\[?FEN:?\s*)?(?:["'“](.*)["'”]\]?$)?/i, '$1')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s*\/\s*(?![wb](\s|$))/g, '/')
    .trim()
    .split(/[\s_]+/);
  return /^[a-z]\w+$/.test(fields[4] ?? '') && fields.at(-1)!.endsWith(';') ? fields.slice(0, 4) : fields;
}

function checkChecks(board: Board): FenCause | null {
  if (isPawnGame(board)) return null;
  if (contains(KING_ATTACKS[2 * board.ourKing]!, KING_ATTACKS[2 * board.ourKing + 1]!, board.theirKing)) {
    return { kind: 'kings-touch' };
  }
  const passed = withTurnPassed(board);
  if (isInCheck(passed)) return { kind: 'check-out-of-turn', color: COLORS[passed.turn]! };
  if (!isInCheck(board)) return null;
  return countCheckers(board) > 2 ? { kind: 'triple-check', color: COLORS[board.turn]! } : null;
}

/**
 * `parseFen` without the English, which keeps it off pages that word a cause themselves or never show one.
 * With `dropsStaleRights`, a castling or en passant right that the board rules out is ignored instead of refused.
 */
export function readFen(text: string, variant: Variant, dropsStaleRights = false): Result<Position, FenCause> {
  if (text.length > MAX_FEN_LENGTH) return err({ kind: 'too-long', limit: MAX_FEN_LENGTH });
  const fields = fieldsOf(text);
  const [placement = '', turn = 'w', castling = '-', enPassant = '-', halfmoves = '0', fullmoves = '1'] = fields;
  if (placement === '') return err({ kind: 'empty' });
  const pieces = readPlacement(placement);
  if (!Array.isArray(pieces)) return err(pieces);
  if (fields.length > 6) return err({ kind: 'too-many-fields', count: fields.length });
  if (!/^[wb]$/i.test(turn)) return err({ kind: 'bad-turn', value: turn });
  const badCounter = [halfmoves, fullmoves].find((counter) => !/^\d{1,6}$/.test(counter));
  if (badCounter) return err({ kind: 'bad-counter', value: badCounter });
  const badArmy = checkArmy(pieces, WHITE, variant) ?? checkArmy(pieces, BLACK, variant);
  if (badArmy) return err(badArmy);

  const board = new Board();
  board.turn = turn.toLowerCase() === 'w' ? WHITE : BLACK;
  for (const { square, side, role } of pieces) placePiece(board, square, side, role);
  if (pieces.length === 0) return err({ kind: 'empty-board' });
  if ((board.pawnsLo & 0xff) !== 0 && board.pawnsHi >>> 24 !== 0) {
    return err({ kind: 'both-on-far-rank' });
  }
  const badCheck = checkChecks(board);
  if (badCheck) return err(badCheck);
  const badRights = [...castling.replaceAll('-', '')].map((letter) => grantCastling(board, letter, variant));
  if (enPassant !== '-') badRights.push(grantEnPassant(board, enPassant));
  const badRight = badRights.find((error) => error !== null);
  if (badRight && !dropsStaleRights) return err(badRight);
  return ok(new Position(variant, board, Number(halfmoves), Math.max(1, Number(fullmoves)), null));
}
