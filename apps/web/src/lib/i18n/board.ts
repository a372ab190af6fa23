import type { ByColor, Color, PieceRole, Variant } from '@pawnhall/engine';
import { t } from './t.ts';

/** "White", as a label or in place of a player's name. Inside a sentence, `select` on the colour instead. */
export function colorName(color: Color): string {
  return t(`board.color.${color}`);
}

export function colorNames(): ByColor<string> {
  return { white: colorName('white'), black: colorName('black') };
}

/** "knight", for a list. Inside a sentence, `select` on the role instead. */
export function roleName(role: PieceRole): string {
  return t(`board.role.${role}`);
}

export function variantName(variant: Variant): string {
  return t(`board.variant.${variant}`);
}
