import type { GameReader } from './game-reader.ts';
import { plainMoveOf, type PlainMove } from './plain-move.ts';

/** Each character is a digit of five bits, so that a word is looked up as a number and need not be cut out of its line. */
const ALPHABET = '.0123456789abcdefghNBRQKx+#O-';
const DIGITS = Uint8Array.from({ length: 128 }, (_, code) => ALPHABET.indexOf(String.fromCharCode(code)) + 1);
const MOST_CHARACTERS = 6;
const SPACE = 32;
const DOT = 46;

/** Not `1.`, which may begin another game. */
const MOVE_NUMBER = /^(?!1\.$)[1-9]\d*\.$/;

type Meaning = PlainMove | 'number' | null;

/** A hash table of the words met so far, since a few thousand spellings make up nearly every game. */
const HASH_BITS = 14;
const SLOTS = 1 << HASH_BITS;
const knownKeys = new Int32Array(SLOTS);
const knownMeanings = new Array<Meaning>(SLOTS).fill(null);
let knownCount = 0;

/** The slot that holds `key`, or else the free one where it belongs. */
function slotOf(key: number): number {
  let slot = Math.imul(key, 0x9e3779b1) >>> (32 - HASH_BITS);
  while (knownKeys[slot] !== key && knownKeys[slot] !== 0) slot = (slot + 1) % SLOTS;
  return slot;
}

function learn(key: number, word: string): Meaning {
  if (++knownCount > SLOTS / 2) {
    knownKeys.fill(0);
    knownCount = 1;
  }
  const slot = slotOf(key);
  knownKeys[slot] = key;
  return (knownMeanings[slot] = MOVE_NUMBER.test(word) ? 'number' : plainMoveOf(word));
}

/**
 * Hands `game` the plain moves and move numbers from `start` on, looking at each character once. Returns the index of
 * the first word that is neither, or the line's length.
 */
export function readPlainWords(line: string, start: number, game: GameReader, lineNumber: number): number {
  const { length } = line;
  let key = 0;
  for (let index = start; index <= length; index++) {
    const code = index < length ? line.charCodeAt(index) : SPACE;
    if (code !== SPACE) {
      const digit = code < 128 ? DIGITS[code]! : 0;
      if (digit === 0 || index - start === MOST_CHARACTERS) return start;
      key = (key << 5) | digit;
      // A move may follow its number with no space.
      if (code !== DOT) continue;
    }
    if (key !== 0) {
      const slot = slotOf(key);
      const meaning =
        knownKeys[slot] === key ? knownMeanings[slot] : learn(key, line.slice(start, index + 1).trimEnd());
      if (!meaning) return start;
      if (typeof meaning === 'string') game.addMoveNumber();
      else game.addPlainMove(meaning, lineNumber);
      key = 0;
    }
    start = index + 1;
  }
  return length;
}
