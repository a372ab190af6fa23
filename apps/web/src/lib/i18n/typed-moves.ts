// Reads moves that are typed with the piece letters of the page's language.
import { parseSan, type Position, type Result, type SanError, type Uci } from '@pawnhall/engine';
import { withWesternDigits } from '@pawnhall/tournament/roster';
import { LANGUAGE } from './language.ts';
import { sanErrorText } from './notation-errors.ts';
import { STANDARD_LETTERS, withOwnLetters } from './piece-letters.ts';

/** A word's first letter, and the rest of a piece's move. */
const PIECE_MOVE = /(^|[^a-z])([a-z])(?=([a-h]?[1-8]?[-x×:]?[a-h][1-8]))/gi;
const PROMOTION = /([a-h][18][=/(]?)([a-z])(?![a-z\d])/gi;

/** A small letter may name a file as well as a piece, as in the Spanish `cxd4` and `c2c4`. */
function canBePawnMove(letter: string, rest: string): boolean {
  const file = /^[-x×:]?([a-h])[1-8]$/.exec(rest)?.[1];
  const isNextFile = file !== undefined && Math.abs(file.charCodeAt(0) - letter.charCodeAt(0)) === 1;
  return /[a-h]/.test(letter) && (isNextFile || /^\d/.test(rest));
}

/**
 * The same text with standard letters, each in its old place. A standard letter that the language has no use for stays,
 * so `Nf3` is a knight's move everywhere, but `Rf1` is the king's in Spanish and French.
 */
export function withStandardLetters(typed: string, letters: string = LANGUAGE.pieceLetters): string {
  const text = withWesternDigits(typed);
  if (letters === STANDARD_LETTERS) return text;
  const standard = (letter: string): string => STANDARD_LETTERS[letters.indexOf(letter.toUpperCase())] ?? letter;
  return text
    .replace(PIECE_MOVE, (start, before: string, letter: string, rest: string) =>
      // In `Tc1c4` and `e2e4`, no word starts after the digit.
      /\d/.test(before) || canBePawnMove(letter, rest) ? start : before + standard(letter),
    )
    .replace(PROMOTION, (end, square: string, letter: string) =>
      standard(letter) === 'K' ? end : square + standard(letter),
    );
}

export function parseTypedMove(
  position: Position,
  typed: string,
  letters: string = LANGUAGE.pieceLetters,
): Result<Uci, SanError> {
  const text = typed.trim();
  const move = parseSan(position, withStandardLetters(text, letters));
  const first = text.charAt(0).toUpperCase();
  if (move.ok || !/^[a-h]x?[a-h]/.test(text) || !letters.includes(first)) return move;
  // The small letter fits no pawn, so it may be a piece.
  const asPiece = parseSan(position, withStandardLetters(first + text.slice(1), letters));
  return asPiece.ok ? asPiece : move;
}

/** Why a move cannot be played, quoting it as it was typed. */
export function typedMoveErrorText({ cause }: SanError, typed: string): string {
  const choices = cause.kind === 'ambiguous' && { choices: cause.choices.map((san) => withOwnLetters(san)) };
  return sanErrorText({ cause: { ...cause, ...choices, move: typed.trim().slice(0, cause.move.length) } });
}
