import type { Piece, PieceRole, Square } from '../types.ts';

/** Any pieces on any squares. No rule of chess applies. */
export type Placement = Readonly<Partial<Record<Square, Piece>>>;

const LETTERS: Record<PieceRole, string> = { king: 'k', queen: 'q', rook: 'r', bishop: 'b', knight: 'n', pawn: 'p' };
const FILES = [...'abcdefgh'];
const RANKS_DOWN = [...'87654321'];

/** As in FEN, a capital letter is a white piece. */
export function pieceOfLetter(letter: string): Piece | null {
  const role = (Object.keys(LETTERS) as PieceRole[]).find((role) => LETTERS[role] === letter.toLowerCase());
  return role ? { color: letter === LETTERS[role] ? 'black' : 'white', role } : null;
}

/** `null` empties the square. */
export function withPiece(placement: Placement, square: Square, piece: Piece | null): Placement {
  const others = Object.entries(placement).filter(([taken]) => taken !== square);
  return Object.fromEntries(piece ? [...others, [square, piece]] : others);
}

/** Reads the first field of a FEN. */
export function parsePlacement(text: string): Placement | null {
  const rows = text.split('/').map((row) => row.replace(/[1-8]/g, (gap) => ' '.repeat(Number(gap))));
  if (rows.length !== 8 || !rows.every((row) => /^[kqrbnp ]{8}$/i.test(row))) return null;
  const placement: Partial<Record<Square, Piece>> = {};
  for (const [row, letters] of rows.entries()) {
    for (const [column, file] of FILES.entries()) {
      const piece = pieceOfLetter(letters[column]!);
      if (piece) placement[`${file}${RANKS_DOWN[row]}` as Square] = piece;
    }
  }
  return placement;
}

export function formatPlacement(placement: Placement): string {
  const letterOn = (square: string): string => {
    const piece = placement[square as Square];
    if (!piece) return ' ';
    return piece.color === 'white' ? LETTERS[piece.role].toUpperCase() : LETTERS[piece.role];
  };
  const rows = RANKS_DOWN.map((rank) => FILES.map((file) => letterOn(file + rank)).join(''));
  return rows.join('/').replace(/ +/g, (gap) => String(gap.length));
}
