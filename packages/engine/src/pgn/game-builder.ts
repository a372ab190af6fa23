import { resolveSan } from '../notation/parse-san.ts';
import { formatUci } from '../notation/uci.ts';
import { isCheck, positionAfter, type Position } from '../position.ts';
import { err, ok, type Result } from '../result.ts';
import { extractClock } from './clock.ts';
import { pgnError, type MoveAt, type PgnCause, type PgnError } from './error.ts';
import { PGN_LIMITS } from './limits.ts';
import { NULL_MOVE, afterNullMove } from './null-move.ts';
import { foreignLetterOf, translatorFor } from './piece-letters.ts';
import type { PlainMove } from './plain-move.ts';
import { Replay } from './replay.ts';
import { resultInTag, type StatedResult } from './results.ts';
import { findTag, startFromTags } from './setup.ts';
import type { PgnGame, PgnMove, PgnTags } from './types.ts';
import { glyphOf, isFiller, isNullMove, splitGlyphs } from './words.ts';

type Variation = {
  readonly moves: PgnMove[];
  readonly parent: Variation | null;
  readonly replay: Replay;
  readonly line: number;
  openingComment?: string;
};

function joined(earlier: string | undefined, later: string): string {
  return earlier ? `${earlier} ${later}` : later;
}

function moveAt(word: string, { turn, fullmoves }: Position): MoveAt {
  return { move: word.slice(0, 32), color: turn, number: fullmoves };
}

/** Puts one game together from its parts, playing each move as it comes. After the first fault it keeps nothing. */
export class GameBuilder {
  /** Open variations. Counted even after a fault, to find where the game ends. */
  depth = 0;
  hasMovetext = false;
  /** How many moves had a piece letter that was put into English. */
  piecesRead = 0;
  readonly #number: number;
  readonly #line: number;
  readonly #tags: PgnTags;
  readonly #pieceLetters: string | undefined;
  readonly #translate: ((word: string) => string | null) | null;
  #start: Position | null = null;
  #variation: Variation | null = null;
  #comment: string | undefined;
  #error: { line: number; cause: PgnCause } | null = null;
  #moveCount = 0;

  constructor(number: number, line: number, tags: PgnTags, pieceLetters?: string) {
    this.#number = number;
    this.#line = line;
    this.#tags = tags;
    this.#pieceLetters = pieceLetters;
    this.#translate = pieceLetters ? translatorFor(pieceLetters) : null;
  }

  get hasUnknownLetter(): boolean {
    return this.#error?.cause.kind === 'unknown-letter';
  }

  /** How far it got, in moves. A move whose letter is known, but which is not legal, counts half. */
  get progress(): number {
    return this.#moveCount + (this.hasUnknownLetter ? 0 : 0.5);
  }

  get hasFailed(): boolean {
    return this.#error !== null;
  }

  get isPastFirstMove(): boolean {
    return (this.#variation?.replay.position.fullmoves ?? Infinity) > 1;
  }

  fail(line: number, cause: PgnCause): void {
    if (this.#error) return;
    this.#error = { line, cause };
    this.#variation = null;
  }

  addComment(text: string): void {
    if (this.#error) return;
    let comment = text.replace(/\s+/g, ' ').trim();
    const variation = this.#variation;
    const last = variation?.moves.at(-1);
    const clock = last && extractClock(comment);
    if (clock) ({ clockMs: last.clockMs, rest: comment } = clock);
    if (comment === '') return;
    if (last) last.comment = joined(last.comment, comment);
    else if (variation?.parent) variation.openingComment = joined(variation.openingComment, comment);
    else this.#comment = joined(this.#comment, comment);
  }

  openVariation(line: number): void {
    const parent = this.#current();
    if (++this.depth > PGN_LIMITS.nesting) {
      return this.fail(line, { kind: 'too-deep', limit: PGN_LIMITS.nesting });
    }
    if (!parent) return;
    if (parent.moves.length === 0) return this.fail(line, { kind: 'early-variation' });
    this.#variation = { moves: [], parent, line, replay: new Replay(parent.replay.beforeLast) };
  }

  closeVariation(line: number): void {
    if (this.depth === 0) return this.fail(line, { kind: 'unopened-variation' });
    this.depth--;
    if (!this.#variation) return;
    const { moves, parent, openingComment } = this.#variation;
    this.#variation = parent;
    if (moves.length > 0) (parent!.moves.at(-1)!.variations ??= []).push(moves);
    else if (openingComment) this.addComment(openingComment);
  }

  /** `addWord`, but faster. Only for English. */
  addPlainMove(plain: PlainMove, line: number): void {
    const variation = this.#variation ?? this.#current();
    if (!variation) return;
    const uci = variation.replay.tryToPlay(plain);
    if (uci === null) this.addWord(plain.word, line);
    else this.#addMove(variation, uci, line);
  }

  /** A move, or a mark that follows one. */
  addWord(written: string, line: number): void {
    const variation = this.#current();
    if (!variation) return;
    const { position } = variation.replay;
    const word = this.#translate ? this.#translate(written) : written;
    if (word === null) return this.fail(line, { kind: 'unknown-letter', ...moveAt(written, position) });
    const lastCode = word.charCodeAt(word.length - 1);
    const isPlain = (lastCode >= 49 && lastCode <= 56) || (lastCode === 43 && word.length > 3 && !word.includes('='));
    const marked = isPlain ? null : splitGlyphs(word);
    const move = resolveSan(position, marked?.san ?? word);
    if (move.ok) {
      variation.replay.advanceTo(positionAfter(position, move.value));
      this.#addMove(variation, formatUci(position, move.value), line);
      if (this.#translate && /^[KQRBN]/.test(word)) this.piecesRead++;
      if (marked) for (const nag of marked.nags) this.#addGlyph(variation, nag);
      return;
    }

    const glyph = glyphOf(word);
    if (glyph !== undefined) return this.#addGlyph(variation, glyph);
    if (isFiller(word)) return;
    const at = moveAt(written, position);
    if (isNullMove(word)) {
      if (isCheck(position)) return this.fail(line, { kind: 'pass', ...at });
      variation.replay.advanceTo(afterNullMove(position));
      this.#addMove(variation, NULL_MOVE, line);
    } else if (!this.#translate && (foreignLetterOf(word) ?? 'P') !== 'P') {
      this.fail(line, { kind: 'unknown-letter', ...at });
    } else {
      this.fail(line, {
        kind: 'bad-move',
        san: word === written ? move.error : { ...move.error, move: at.move },
        ...at,
      });
    }
  }

  finish(stated: StatedResult | undefined): Result<PgnGame, PgnError> {
    if (this.#variation?.parent) this.fail(this.#variation.line, { kind: 'unclosed-variation' });
    const tags = this.#tags;
    const mainLine = this.#current();
    if (!mainLine) return err(pgnError(this.#error!.cause, this.#number, this.#error!.line, tags));
    const tagged = findTag(tags, 'Result');
    // The tag says more than a closing `*`, and may call a `1-0` a forfeit.
    const inTag = tagged === stated?.result ? stated : resultInTag(tagged);
    const isTagBetter = !stated || (!stated.arbiterResult && [inTag?.result, '*'].includes(stated.result));
    const { result = '*', arbiterResult } = (isTagBetter && inTag) || stated || {};
    return ok({
      number: this.#number,
      line: this.#line,
      tags,
      start: this.#start!,
      comment: this.#comment,
      moves: mainLine.moves,
      end: mainLine.replay.position,
      result,
      ...(arbiterResult && { arbiterResult }),
      ...(this.#pieceLetters && { pieceLetters: this.#pieceLetters }),
    });
  }

  /** The variation being read, or `null` after a fault. The first call sets up the board, as the tags are then known. */
  #current(): Variation | null {
    this.hasMovetext = true;
    if (this.#variation || this.#error) return this.#variation;
    const start = startFromTags(this.#tags);
    if (start.ok) {
      this.#start = start.value;
      this.#variation = { moves: [], parent: null, line: this.#line, replay: new Replay(start.value) };
    } else this.fail(this.#line, start.error);
    return this.#variation;
  }

  #addMove(variation: Variation, uci: string, line: number): void {
    const commentBefore = variation.moves.length === 0 ? variation.openingComment : undefined;
    variation.moves.push(commentBefore ? { uci, commentBefore } : { uci });
    if (++this.#moveCount > PGN_LIMITS.moves) {
      this.fail(line, { kind: 'too-many-moves', limit: PGN_LIMITS.moves });
    }
  }

  #addGlyph(variation: Variation, nag: number): void {
    const last = variation.moves.at(-1);
    if (last) (last.nags ??= []).push(nag);
  }
}
