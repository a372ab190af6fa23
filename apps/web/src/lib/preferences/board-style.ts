import { stored } from '#lib/ui/stored.ts';

export const BOARDS = ['green', 'brown', 'blue', 'purple'] as const;
export const PIECE_SETS = ['classic', 'bold', 'wooden'] as const;

export type PieceSet = (typeof PIECE_SETS)[number];

/**
 * Each field becomes a `data-` attribute of `<html>`, and CSS does the rest. A script in `app.html` sets them, since a
 * module would run only after the page's background had been painted.
 */
export type BoardStyle = {
  readonly board: (typeof BOARDS)[number];
  readonly pieces: PieceSet;
  readonly coordinates: boolean;
  /** Left out, it follows the device's `prefers-contrast`. */
  readonly contrast?: boolean;
};

const DEFAULT: BoardStyle = { board: 'green', pieces: 'classic', coordinates: true };

/** `app.html` reads this key too. */
const kept = stored('board-style', 1, DEFAULT);

export function readBoardStyle(): BoardStyle {
  return { ...DEFAULT, ...kept.read() };
}

export function saveBoardStyle(style: BoardStyle): void {
  kept.write(style);
  // Only other tabs get a storage event. This one goes through JSON as they do, which drops what is `undefined`.
  dispatchEvent(new CustomEvent('board-style', { detail: kept.read() }));
}

/** Hears of choices in other tabs. Returns the function that stops listening. */
export function watchBoardStyle(listener: (style: BoardStyle) => void): () => void {
  return kept.watch(() => listener(readBoardStyle()));
}
