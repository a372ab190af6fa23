import type { Color } from '@pawnhall/engine';
import type { Pair } from '../../pairing/index.ts';

/** `balance` is Whites less Blacks, and `last` the colour of the latest game. */
export type ColorHistory = { readonly id: number; readonly balance: number; readonly last: Color | null };

export function colorHistoryOf(id: number, boards: readonly Pair[]): ColorHistory {
  const colors = boards.flatMap(({ white, black }): Color[] =>
    white === id ? ['white'] : black === id ? ['black'] : [],
  );
  const balance = colors.reduce((sum, color) => sum + (color === 'white' ? 1 : -1), 0);
  return { id, balance, last: colors.at(-1) ?? null };
}

/** White goes to whoever has had it less, or else had Black last. Failing both, `first` gets the colour that is given. */
export function withColors(first: ColorHistory, second: ColorHistory, otherwise: Color): Pair {
  const need = ({ balance, last }: ColorHistory): number =>
    -balance + (last === 'black' ? 0.25 : last === 'white' ? -0.25 : 0);
  const isWhite = need(first) === need(second) ? otherwise === 'white' : need(first) > need(second);
  return isWhite ? { white: first.id, black: second.id } : { white: second.id, black: first.id };
}
