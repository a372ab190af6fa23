import { parseHeading, plainWords } from '../roster/headings.ts';
import type { RatingColumn, RatingKind } from './types.ts';

/** The cells that are kept of each player, in the order in which they are stored. Ratings and K factors follow. */
export const KEPT = ['name', 'firstName', 'fideId', 'title', 'womanTitle', 'federation', 'sex', 'born'] as const;
type Kept = (typeof KEPT)[number];

export type Columns = {
  /** For each kept cell, and then each rating and its K factor: the column that has it, or -1. */
  readonly sources: readonly number[];
  readonly ratings: readonly RatingColumn[];
};

const MOST_RATINGS = 6;
const MONTH = /^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\d\d(?:\d\d)?$/;
const KIND = /^(?:revised|fide)?(s|std|standard|r|rpd|rapid|b|blz|blitz)(?:rtng|rating|elo)?$/;
const K_FACTOR = /^(?:[srb]|rapid|blitz)?k(?:factor)?$/;
const KINDS: Readonly<Record<string, RatingKind>> = { s: 'standard', r: 'rapid', b: 'blitz' };

function lettersOf(heading: string): string {
  return plainWords(heading).replace(/[^\p{L}\d]/gu, '');
}

function kindOf(heading: string): RatingKind | null {
  const letters = lettersOf(heading);
  return (letters.length > 1 && KINDS[KIND.exec(letters)?.[1]?.[0] ?? '']) || null;
}

function isRating(heading: string): boolean {
  return kindOf(heading) !== null || MONTH.test(lettersOf(heading)) || parseHeading(heading)?.field === 'rating';
}

function keptColumns(headings: readonly string[]): Record<Kept, number> {
  const parsed = headings.map(parseHeading);
  const named = (pattern: RegExp): number => headings.findIndex((heading) => pattern.test(lettersOf(heading)));
  const best = (field: string): number => {
    const ranks = parsed.map((heading) => (heading?.field === field ? heading.rank : Infinity));
    return ranks.some(Number.isFinite) ? ranks.indexOf(Math.min(...ranks)) : -1;
  };
  const either = (column: number, other: number): number => (column < 0 ? other : column);
  const federation = either(best('federation'), named(/^fideland$/));
  const [name, firstName] = [best('name'), best('firstName')];
  return {
    name: firstName < 0 ? either(name, best('lastName')) : either(best('lastName'), name),
    firstName,
    // A national list's own number is no FIDE id. Only FIDE's list has this heading beside a federation.
    fideId: either(best('fideId'), federation < 0 ? -1 : named(/^idnumber$/)),
    title: best('title'),
    womanTitle: named(/^wtit(?:le)?$/),
    federation,
    sex: best('sex'),
    born: best('born'),
  };
}

/** `null` unless the headings name the players, and their ratings or FIDE ids. */
export function columnsOf(headings: readonly string[]): Columns | null {
  const kept = keptColumns(headings);
  const rated = [...headings.keys()].filter((column) => isRating(headings[column]!)).slice(0, MOST_RATINGS);
  if (kept.name < 0 || (rated.length === 0 && kept.fideId < 0)) return null;
  const kFactorAfter = (column: number, next = headings.length): number =>
    headings.findIndex(
      (heading, at) => (rated.length === 1 || (at > column && at < next)) && K_FACTOR.test(lettersOf(heading)),
    );
  const hasKinds = rated.some((column) => kindOf(headings[column]!));
  return {
    sources: [
      ...KEPT.map((field) => kept[field]),
      ...rated.flatMap((column, index) => [column, kFactorAfter(column, rated[index + 1])]),
    ],
    ratings: rated.map((column) => {
      const heading = headings[column]!;
      return { heading, kind: kindOf(heading) ?? (hasKinds && lettersOf(heading) === 'rating' ? 'standard' : null) };
    }),
  };
}
