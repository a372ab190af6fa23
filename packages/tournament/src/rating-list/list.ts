import { parseFederation, parseFideId, parseTitle, type Sex, sexReader } from '../roster/fide-values.ts';
import { canBeName, parseRating } from '../roster/values.ts';
import { tidyCell } from '../text.ts';
import { KEPT } from './columns.ts';
import { hasWholeWord, keyWordsOf } from '../person/name-words.ts';
import type { ListedPlayer, ListedRating, RatingColumn } from './types.ts';

const BLOCK_SIZE = 256;
const [ENCODER, DECODER] = [new TextEncoder(), new TextDecoder()];
const [NAME, FIRST_NAME, FIDE_ID, SEX] = (['name', 'firstName', 'fideId', 'sex'] as const).map((field) =>
  KEPT.indexOf(field),
) as [number, number, number, number];

/**
 * Objects for a million players would take several hundred megabytes. So they are packed, and read when found.
 * Text is kept as bytes: strings that stay alive make the runtime set more memory aside for garbage.
 */
type Block = {
  /** The players' search keys, each followed by a line end, and where each starts. */
  readonly keys: Uint8Array;
  readonly keyStarts: Uint32Array;
  /** A line of cells for each player, as UTF-8, without the FIDE id. */
  readonly cells: Uint8Array;
  readonly fideIds: Float64Array;
  /** The first rating, by which namesakes are ranked. */
  readonly ratings: Uint16Array;
};

type Place = { readonly block: Block; readonly row: number };

/** The players of a rating list, to be found by name or by FIDE id. */
export class RatingList {
  readonly ratingColumns: readonly RatingColumn[];
  readonly #blocks: Block[] = [];
  #waiting: (readonly string[])[] = [];
  #size = 0;
  readonly #sexes = new Set<string>();

  constructor(ratingColumns: readonly RatingColumn[]) {
    this.ratingColumns = ratingColumns;
  }

  get size(): number {
    return this.#size;
  }

  /** Takes the cells of `KEPT`, and then each rating and K factor. It is false if they are not a player's. */
  add(cells: readonly string[]): boolean {
    if (!canBeName(cells[NAME]!)) return false;
    this.#waiting.push(cells);
    this.#size++;
    if (this.#waiting.length === BLOCK_SIZE) this.#pack();
    return true;
  }

  withId(fideId: string): ListedPlayer | null {
    this.#pack();
    const id = Number(parseFideId(fideId) ?? NaN);
    for (const block of this.#blocks) {
      const row = block.fideIds.indexOf(id);
      if (row >= 0) return this.#playerAt({ block, row });
    }
    return null;
  }

  /** Takes a FIDE id, or the starts of a name's words in any order. Whole words rank first, then surnames, then ratings. */
  search(query: string, most: number): ListedPlayer[] {
    if (parseFideId(query.trim())) return [this.withId(query.trim()) ?? []].flat();
    this.#pack();
    const words = [...new Set(keyWordsOf(query))];
    const longest = words.reduce((best, word) => (word.length > best.length ? word : best), '');
    if (!longest) return [];
    const best: (Place & { readonly score: number })[] = [];
    for (const block of this.#blocks) {
      const [keys, keyStarts] = [DECODER.decode(block.keys), block.keyStarts];
      let row = 0;
      for (let at = keys.indexOf(longest); at >= 0; at = keys.indexOf(longest, keyStarts[row + 1])) {
        while (keyStarts[row + 1]! <= at) row++;
        const score = scoreOf(keys.slice(keyStarts[row], keyStarts[row + 1]), words) + block.ratings[row]!;
        if (score < 0 || score <= (best[most - 1]?.score ?? -1)) continue;
        best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { block, row, score });
        best.length = Math.min(best.length, most);
      }
    }
    return best.map((place) => this.#playerAt(place));
  }

  #pack(): void {
    const rows = this.#waiting;
    if (rows.length === 0) return;
    this.#waiting = [];
    const keys = rows.map((cells) => `${keyWordsOf(`${cells[NAME]} ${cells[FIRST_NAME]}`).join('')}\n`);
    const keyStarts = new Uint32Array(rows.length + 1);
    keys.forEach(({ length }, row) => (keyStarts[row + 1] = keyStarts[row]! + length));
    if (this.#blocks.length === 0) for (const cells of rows) this.#sexes.add(cells[SEX]!);
    this.#blocks.push({
      keys: ENCODER.encode(keys.join('')),
      keyStarts,
      cells: ENCODER.encode(rows.map((cells) => cells.with(FIDE_ID, '').join('\x1f')).join('\x1e')),
      fideIds: Float64Array.from(rows, (cells) => Number(cells[FIDE_ID]) || Number(parseFideId(cells[FIDE_ID]!))),
      ratings: Uint16Array.from(rows, (cells) => Math.min(parseInt(cells[KEPT.length] ?? ''), RANK_STEP - 1)),
    });
  }

  #playerAt({ block, row }: Place): ListedPlayer {
    const line = DECODER.decode(block.cells).split('\x1e', row + 1)[row]!;
    return playerOf(
      line
        .split('\x1f')
        .map(tidyCell)
        .with(FIDE_ID, String(block.fideIds[row] || '')),
      sexReader([...this.#sexes]),
    );
  }
}

/** More than any rating, so that a better match always ranks first. */
const RANK_STEP = 10_000;

function scoreOf(key: string, words: readonly string[]): number {
  let score = 0;
  for (const word of words) {
    if (!key.includes(word)) return -Infinity;
    score += (hasWholeWord(key, word) ? 2 : 0) + (key.startsWith(word) ? 1 : 0);
  }
  return score * RANK_STEP;
}

function playerOf(cells: readonly string[], readSex: (text: string) => Sex | null): ListedPlayer {
  const cell = (field: (typeof KEPT)[number]): string => cells[KEPT.indexOf(field)]!;
  const ratings: (ListedRating | null)[] = [];
  for (let at = KEPT.length; at < cells.length; at += 2) {
    const [rating, kFactor] = [parseRating(cells[at]!), Number(cells[at + 1])];
    ratings.push(
      rating ? { rating, kFactor: Number.isInteger(kFactor) && kFactor > 0 && kFactor <= 40 ? kFactor : null } : null,
    );
  }
  return {
    name: [cell('name'), cell('firstName')].filter(Boolean).join(', ').replace(/ ?, ?/, ', ').replace(/, $/, ''),
    fideId: parseFideId(cell('fideId')),
    title: parseTitle(cell('title')) ?? parseTitle(cell('womanTitle')),
    federation: parseFederation(cell('federation')),
    sex: readSex(cell('sex')),
    born: /\b(?:19|20)\d\d\b/.exec(cell('born').replace(/^([12])\D(\d{3})$/, '$1$2'))?.[0] ?? null,
    ratings,
  };
}
