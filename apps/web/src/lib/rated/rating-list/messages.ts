import type { Result } from '@pawnhall/engine';
import type {
  EnteredPlayer,
  ListedPlayer,
  ListMatch,
  RatingColumn,
  RatingListError,
} from '@pawnhall/tournament/rating-list';

export type ListSummary = {
  readonly size: number;
  readonly skipped: number;
  readonly columns: readonly RatingColumn[];
};
export type ListProblem = RatingListError['kind'] | 'unreadable';

/** What the page may ask of the worker that holds the list, and the answer to each. */
export type Questions = {
  read: [question: Blob, answer: Result<ListSummary, ListProblem>];
  search: [question: string, answer: readonly ListedPlayer[]];
  match: [question: readonly EnteredPlayer[], answer: readonly ListMatch[]];
};

export type Question = {
  [Type in keyof Questions]: { readonly type: Type; readonly value: Questions[Type][0] };
}[keyof Questions];
