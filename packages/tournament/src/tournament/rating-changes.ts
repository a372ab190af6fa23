import { ageInYearOf } from '../person/ages.ts';
import { type FideRatingRow, fideRatingChanges } from '../rating/fide.ts';
import { byId } from './evolve.ts';
import { crosstableOf } from './formats/index.ts';
import type { TournamentView } from './view-types.ts';

/**
 * By player, the performance and the change of FIDE rating. The K factor can tell an age, so only the director's view
 * gives the right one: in any other, pass the `k` to work with.
 */
export function ratingChangesOf(
  view: TournamentView,
  section: number,
  { afterRound, k }: { readonly afterRound?: number; readonly k?: number } = {},
): Map<number, FideRatingRow> {
  const rows = fideRatingChanges(crosstableOf(view, section), {
    afterRound,
    ageOf: (id) => ageInYearOf(view.settings.date, byId(view.players, id)?.details),
    kOf: (id) => k ?? byId(view.players, id)?.kFactor,
  });
  return new Map(rows.map((row) => [row.id, row]));
}
