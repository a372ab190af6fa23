import { leftToRight } from '#lib/i18n/language.ts';
import type { ShownRating } from '@pawnhall/tournament/club';

/** A rating that is still a guess has a question mark. */
export function formatRating(rating: ShownRating | null): string {
  return rating ? leftToRight(`${rating.rating}${rating.isProvisional ? '?' : ''}`) : '–';
}
