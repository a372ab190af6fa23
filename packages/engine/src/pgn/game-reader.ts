import type { Result } from '../result.ts';
import type { PgnCause, PgnError } from './error.ts';
import { GameBuilder } from './game-builder.ts';
import { PGN_LIMITS } from './limits.ts';
import { foreignLetterOf, letterSetsWith } from './piece-letters.ts';
import type { PlainMove } from './plain-move.ts';
import { resultInTag, type StatedResult } from './results.ts';
import { findTag } from './setup.ts';
import type { PgnGame } from './types.ts';

/** A word, a bracket, a comment after its `{`, or the number of the line that the parts after it are on. */
type Part = string | number;

/** A game with more than this is read only as English. */
const MOST_PARTS = 4 * PGN_LIMITS.moves;
const ZEROS = /^0[-‐-―−]0$/;

/** 1 for the first letters that English reads as a pawn's move, though `Pf3` or `Cc6` is more likely a knight's. */
const DOUBTFUL = Uint8Array.from({ length: 128 }, (_, code) => Number('ACDFGHP'.includes(String.fromCharCode(code))));

function isWord(part: Part): part is string {
  return typeof part === 'string' && !'{()'.includes(part[0]!);
}

/**
 * Reads one game as English while its text arrives, and keeps the text. Two things show only once the game is whole:
 * that its piece letters are another language's, and that its last `0-0` is the result. It is then read again.
 */
export class GameReader {
  readonly tags: Record<string, string> = {};
  readonly #number: number;
  readonly #line: number;
  readonly #english: GameBuilder;
  /** `null` after a fault that no other reading would mend. */
  #parts: Part[] | null = [];
  #partsLine = 0;
  /** How many parts came before the main line's latest move number. */
  #numberedAt = -1;
  #doubts = 0;
  #tagCount = 0;

  constructor(number: number, line: number) {
    this.#number = number;
    this.#line = line;
    this.#english = new GameBuilder(number, line, this.tags);
  }

  get depth(): number {
    return this.#english.depth;
  }

  get hasMovetext(): boolean {
    return this.#english.hasMovetext;
  }

  get hasFailed(): boolean {
    return this.#english.hasFailed;
  }

  get isPastFirstMove(): boolean {
    return this.#english.isPastFirstMove;
  }

  fail(line: number, cause: PgnCause): void {
    if (cause.kind === 'too-long') this.#english.hasMovetext = true;
    this.#english.fail(line, cause);
    this.#parts = null;
  }

  addTag(name: string, value: string, line: number): void {
    if (++this.#tagCount <= PGN_LIMITS.tags) this.tags[name] = value;
    else this.fail(line, { kind: 'too-many-tags', limit: PGN_LIMITS.tags });
  }

  addMoveNumber(): void {
    if (this.#parts && this.depth === 0) this.#numberedAt = this.#parts.length;
  }

  addComment(text: string): void {
    this.#keep(`{${text}`, this.#partsLine);
    this.#english.addComment(text);
  }

  openVariation(line: number): void {
    this.#keep('(', line);
    this.#english.openVariation(line);
  }

  closeVariation(line: number): void {
    this.#keep(')', line);
    this.#english.closeVariation(line);
  }

  addWord(word: string, line: number): void {
    this.#keep(word, line);
    if (DOUBTFUL[word.charCodeAt(0) & 127]) this.#doubts++;
    this.#english.addWord(word, line);
  }

  addPlainMove(plain: PlainMove, line: number): void {
    this.#keep(plain.word, line);
    this.#english.addPlainMove(plain, line);
  }

  /** `recentLetters` are those of the game before, which help where a game's own letters could be English. */
  finish(stated: StatedResult | undefined, recentLetters: string | undefined): Result<PgnGame, PgnError> {
    const parts = this.#parts;
    let english = this.#english;
    if (parts && !stated && this.#dropClosingZeros(parts)) {
      stated = { result: '*', arbiterResult: '0-0' };
      english = this.#readAgain(parts);
    }
    const isInDoubt = parts && (english.hasFailed || this.#doubts > 0);
    return (isInDoubt ? this.#bestReading(parts, english, recentLetters) : english).finish(stated);
  }

  #keep(part: string, line: number): void {
    const parts = this.#parts;
    if (!parts) return;
    if (line !== this.#partsLine) parts.push((this.#partsLine = line));
    if (parts.push(part) > MOST_PARTS) this.#parts = null;
  }

  /** Takes off a last `0-0` that is a loss for both players, and not castling. */
  #dropClosingZeros(parts: Part[]): boolean {
    const last = parts.findLastIndex(isWord);
    if (this.depth > 0 || !ZEROS.test(String(parts[last])) || parts.includes(')', last)) return false;
    let depth = 0;
    const sinceNumber = parts.slice(Math.max(0, this.#numberedAt), last).filter((part) => {
      depth += Number(part === '(') - Number(part === ')');
      return depth === 0 && isWord(part) && /[a-h][1-8]|^[O0].[O0]|^--/.test(part);
    }).length;
    const isNumbered = this.#numberedAt >= 0;
    if (isNumbered && sinceNumber === 0) return false;
    const tagged = resultInTag(findTag(this.tags, 'Result'));
    const isResult =
      tagged?.arbiterResult === '0-0' ||
      tagged?.arbiterResult === '-:-' ||
      // White's move would have had a number, as the one before had.
      (isNumbered && sinceNumber === 2) ||
      ((tagged?.result ?? '*') === '*' && parts.some((part) => part === 'O-O' || part === 'O-O-O'));
    if (isResult) parts.splice(last, 1);
    return isResult;
  }

  /** A reading in which every move is legal, or else the one that gets furthest. */
  #bestReading(parts: readonly Part[], english: GameBuilder, recentLetters: string | undefined): GameBuilder {
    const words = parts.filter(isWord);
    const letters = new Set(words.flatMap((word) => foreignLetterOf(word) ?? []));
    if (letters.size === 0 && !english.hasFailed) return english;
    let best: GameBuilder | null = null;
    for (const set of letterSetsWith(letters, recentLetters)) {
      const reading = this.#readAgain(parts, set);
      if (!reading.hasFailed) return reading;
      if (reading.progress > (best?.progress ?? -1)) best = reading;
    }
    if (!best) return english;
    if (english.hasFailed) return best.progress > english.progress ? best : english;
    // Somebody who writes `e4` does not also write `Pc3` and `Pf3` for pawns, so that is a Dutch game with a mistake.
    return best.piecesRead > 1 && !best.hasUnknownLetter && words.some((word) => /^[a-h][1-8]$/.test(word))
      ? best
      : english;
  }

  #readAgain(parts: readonly Part[], pieceLetters?: string): GameBuilder {
    const builder = new GameBuilder(this.#number, this.#line, this.tags, pieceLetters);
    let line = this.#line;
    for (const part of parts) {
      if (builder.hasFailed) break;
      if (typeof part === 'number') line = part;
      else if (part === '(') builder.openVariation(line);
      else if (part === ')') builder.closeVariation(line);
      else if (part.startsWith('{')) builder.addComment(part.slice(1));
      else builder.addWord(part, line);
    }
    return builder;
  }
}
