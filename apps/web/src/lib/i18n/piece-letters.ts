import { LANGUAGE, leftToRight } from './language.ts';

export const STANDARD_LETTERS = 'KQRBN';

/** Standard notation in the piece letters of the page's language, for a field that a person goes on typing in. */
export function withOwnLetters(san: string, letters: string = LANGUAGE.pieceLetters): string {
  return san.replace(/[KQRBN]/g, (letter) => letters[STANDARD_LETTERS.indexOf(letter)]!);
}

/** A move or a line of moves, as it is shown. Files keep standard notation. */
export function showMoves(san: string): string {
  return leftToRight(withOwnLetters(san));
}
