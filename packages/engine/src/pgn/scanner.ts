import { UNSTATED, readingsOf } from '../notation/written-move.ts';
import type { Result } from '../result.ts';
import type { PgnError } from './error.ts';
import { GameReader } from './game-reader.ts';
import { PGN_LIMITS } from './limits.ts';
import { foreignLetterOf } from './piece-letters.ts';
import { readPlainWords } from './plain-words.ts';
import { scoresAt, signsAt, type StatedResult } from './results.ts';
import { tagAt } from './tags.ts';
import type { PgnGame } from './types.ts';

const SPACE = 1;
const PUNCTUATION = 2;
const ASCII_KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return code <= 32 || character === ',' ? SPACE : '{}();[$*'.includes(character) ? PUNCTUATION : 0;
});

function kindOf(code: number): number {
  if (code < 128) return ASCII_KINDS[code]!;
  return /[\s\u200b-\u200f]/.test(String.fromCharCode(code)) ? SPACE : 0;
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function isDot(code: number): boolean {
  return code === 46 || code === 0x2026;
}

function endOfWord(line: string, start: number): number {
  let end = start + 1;
  while (end < line.length && kindOf(line.charCodeAt(end)) === 0) end++;
  // `e8(Q)` is a promotion, not a variation.
  if (line.charCodeAt(end) !== 40 || !/^[18]\(\p{Lu}\)/u.test(line.slice(end - 1, end + 3))) return end;
  for (end += 3; end < line.length && '+#!?'.includes(line[end]!);) end++;
  return end;
}

/** Leaves out short pawn captures such as `ed`, which could as well be words. */
function looksLikeMove(word: string): boolean {
  if (/^\p{Lu}/u.test(word) && /^\D+[1-8]$/.test(word) && foreignLetterOf(word)) return true;
  return readingsOf(word).some(({ castle, toRank }) => castle !== null || toRank !== UNSTATED);
}

/** Takes a file's lines one at a time, finds where each game begins and ends, and hands its parts to its reader. */
export class Scanner {
  /** Finished games, for the caller to take away. */
  readonly games: Result<PgnGame, PgnError>[] = [];
  #game: GameReader | null = null;
  #gameCount = 0;
  #gameLength = 0;
  #lineNumber = 0;
  #isAfterBlankLine = false;
  /** Those of the last game that was read, unless they were English. */
  #pieceLetters: string | undefined;
  /** A `{` comment that is still open, or the last comment met between games. */
  #comment: { text: string; line: number; isOpen: boolean } | null = null;
  #firstProse: { word: string; line: number } | null = null;

  readLine(line: string): void {
    this.#lineNumber++;
    this.#gameLength += line.length + 1;
    if (line.length > PGN_LIMITS.characters) return this.#refuseLength(this.#openGame());
    if (this.#game && this.#gameLength > PGN_LIMITS.characters) this.#refuseLength(this.#game);

    // A missing } must not swallow the games that follow.
    if (this.#comment?.isOpen && /^\[Event ".*"\]\s*$/.test(line)) this.#abandonComment();
    let index = this.#comment?.isOpen ? this.#readComment(line, 0) : line.startsWith('%') ? line.length : 0;
    let isFirst = index === 0;
    while (index < line.length) {
      const code = line.charCodeAt(index);
      if (kindOf(code) === SPACE) index++;
      else {
        index = this.#readToken(line, index, code, isFirst);
        isFirst = false;
        this.#isAfterBlankLine = false;
      }
    }
    if (isFirst) this.#isAfterBlankLine = true;
  }

  end(): void {
    if (this.#comment?.isOpen) this.#abandonComment();
    if (this.#gameCount === 0 && this.#firstProse) {
      const { word, line } = this.#firstProse;
      this.#openGame().fail(line, { kind: 'not-pgn', value: word });
    }
    this.#closeGame();
  }

  /** Returns the index after the token. */
  #readToken(line: string, index: number, code: number, isFirst: boolean): number {
    if (code === 91) return this.#readTag(line, index);
    if (this.#game) {
      const end = readPlainWords(line, index, this.#game, this.#lineNumber);
      if (end > index) return end;
    }
    if (isDigit(code) || code === 42 || code === 189) {
      const end = this.#readNumber(line, index, isFirst);
      if (end > index) return end;
    } else if (code === 43 || code === 45 || code === 61 || code === 0x2013 || code === 0x2212) {
      const signs = signsAt(line, index);
      if (signs) return this.#takeResult(signs.stated, signs.end);
    }
    switch (line[index]) {
      case '{':
        this.#comment = { text: '', line: this.#lineNumber, isOpen: true };
        return this.#readComment(line, index + 1);
      case ';':
        this.#game?.addComment(line.slice(index + 1));
        return line.length;
      case '(':
        this.#game?.openVariation(this.#lineNumber);
        return index + 1;
      case ')':
        this.#game?.closeVariation(this.#lineNumber);
        return index + 1;
      default:
        return this.#readWord(line, index);
    }
  }

  /** A move number or a result. Returns `start` if it is neither, as with `0-0`. */
  #readNumber(line: string, start: number, isFirst: boolean): number {
    let end = start;
    while (isDigit(line.charCodeAt(end))) end++;
    const isZero = line.charCodeAt(start) === 48;
    if (isZero || line.charCodeAt(end) !== 46) {
      const scores = scoresAt(line, start);
      if (scores) return this.#takeResult(scores.stated, scores.end);
      if (isZero || end === start) return start;
    }
    const digitsEnd = end;
    while (end < line.length && isDot(line.charCodeAt(end))) end++;
    const isMoveOne = digitsEnd === start + 1 && end === start + 2 && line[start] === '1';
    if (isMoveOne && isFirst && this.#mustBeginNewGame(line.slice(end, end + 4))) this.#closeGame();
    if (isMoveOne) this.#openGame();
    this.#game?.addMoveNumber();
    return end;
  }

  #takeResult(stated: StatedResult, end: number): number {
    // Some programs end each variation with a result, too.
    if (this.#game?.depth === 0) this.#closeGame(stated);
    return end;
  }

  /** In a file with no tags or results, only a line that begins with `1.` shows where the next game begins. */
  #mustBeginNewGame(following: string): boolean {
    const game = this.#game;
    if (!game?.hasMovetext || game.depth > 0 || isDot(following.trimStart().charCodeAt(0))) return false;
    return this.#isAfterBlankLine || game.isPastFirstMove;
  }

  #readWord(line: string, start: number): number {
    if (isDot(line.charCodeAt(start))) return start + 1;
    const end = endOfWord(line, start);
    const word = line.slice(start, end);
    if (!this.#game && !looksLikeMove(word)) {
      // A title or a remark between games. A game may still begin later on its line.
      this.#firstProse ??= { word: word.slice(0, 32), line: this.#lineNumber };
      const firstMove = line.slice(end).search(/\b1\.\s?(?:[a-h][34]|[NSCP][a-h]3)\b|\[Event "/);
      return firstMove < 0 ? line.length : end + firstMove;
    }
    const game = this.#openGame();
    // A double forfeit.
    if (word === '0-0' && !game.hasMovetext && game.tags.Result === word) this.#closeGame();
    else game.addWord(word, this.#lineNumber);
    return end;
  }

  #readTag(line: string, index: number): number {
    const tag = tagAt(line, index);
    if (tag && this.#game) {
      // A game may have no moves at all; then only its tags coming round again show where it ends.
      const isRepeated = (this.#isAfterBlankLine || tag.name === 'Event') && Object.hasOwn(this.#game.tags, tag.name);
      if (this.#game.hasMovetext || isRepeated || (this.#game.hasFailed && this.#isAfterBlankLine)) this.#closeGame();
    }
    if (tag) {
      this.#comment = null;
      this.#openGame().addTag(tag.name, tag.value, this.#lineNumber);
      return tag.end;
    }
    if (this.#game?.hasMovetext && this.#isAfterBlankLine) this.#closeGame();
    const shown = line.slice(index, index + 40);
    if (line.length - index > PGN_LIMITS.tagCharacters) {
      this.#openGame().fail(this.#lineNumber, { kind: 'tag-too-long', limit: PGN_LIMITS.tagCharacters });
    } else this.#openGame().fail(this.#lineNumber, { kind: 'bad-tag', value: shown });
    return line.length;
  }

  #readComment(line: string, start: number): number {
    const comment = this.#comment!;
    const end = line.indexOf('}', start);
    if (comment.text.length <= PGN_LIMITS.characters)
      comment.text += `${line.slice(start, end < 0 ? undefined : end)} `;
    if (end < 0) return line.length;
    comment.isOpen = false;
    if (this.#game) {
      this.#game.addComment(comment.text);
      this.#comment = null;
    }
    return end + 1;
  }

  #abandonComment(): void {
    const { line } = this.#comment!;
    this.#comment = null;
    this.#openGame().fail(line, { kind: 'unclosed-comment' });
    this.#closeGame();
  }

  #refuseLength(game: GameReader): void {
    game.fail(this.#lineNumber, { kind: 'too-long', limit: PGN_LIMITS.characters });
  }

  #openGame(): GameReader {
    if (this.#game) return this.#game;
    this.#gameLength = 0;
    this.#game = new GameReader(++this.#gameCount, this.#lineNumber);
    // A game with no tags may open with a comment.
    if (this.#comment?.isOpen === false) this.#game.addComment(this.#comment.text);
    this.#comment = null;
    return this.#game;
  }

  #closeGame(stated?: StatedResult): void {
    const game = this.#game?.finish(stated, this.#pieceLetters);
    if (game) this.games.push(game);
    if (game?.ok) this.#pieceLetters = game.value.pieceLetters;
    this.#game = null;
  }
}
