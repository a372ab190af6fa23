import type { Piece, PieceRole } from '@pawnhall/engine';

export const ROLES: readonly PieceRole[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
export const LINES = [0, 1, 2, 3, 4, 5, 6, 7] as const;

export function isSamePiece(a: Piece | null | undefined, b: Piece): boolean {
  return a?.color === b.color && a.role === b.role;
}
