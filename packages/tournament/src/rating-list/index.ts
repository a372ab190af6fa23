export type { RatingList } from './list.ts';
export { editFromList, entryFromList, matchInList, ratingIn, type EnteredPlayer, type ListMatch } from './match.ts';
export { readRatingList } from './read.ts';
export type { ListedPlayer, ListedRating, RatingColumn, RatingListError } from './types.ts';
