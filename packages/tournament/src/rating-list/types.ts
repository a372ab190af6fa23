import type { PersonalDetails } from '../person/details.ts';

export const RATING_LIST_LIMITS = {
  /** About twice FIDE's whole list. */
  players: 4_000_000,
  unpackedBytes: 2_000_000_000,
} as const;

export type RatingKind = 'standard' | 'rapid' | 'blitz';

/** A list of one kind of rating heads it with a month, such as `JAN26`, and does not say which kind it is. */
export type RatingColumn = { readonly heading: string; readonly kind: RatingKind | null };

export type ListedRating = { readonly rating: number; readonly kFactor: number | null };

export type ListedPlayer = Pick<PersonalDetails, 'name' | 'fideId' | 'title' | 'federation' | 'sex' | 'born'> & {
  /** One for each of the list's rating columns, and `null` where the player is unrated. */
  readonly ratings: readonly (ListedRating | null)[];
};

export type RatingListError = {
  readonly kind: 'empty' | 'no-headings' | 'no-players' | 'workbook' | 'damaged-zip' | 'cut-short' | 'too-large';
};
