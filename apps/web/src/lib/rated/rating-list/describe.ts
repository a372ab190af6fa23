import { t } from '#lib/i18n/t.ts';
import { ratingIn, type ListedPlayer, type ListedRating } from '@pawnhall/tournament/rating-list';
import { openList } from './open-list.svelte.ts';

export function chosenRatingOf(listed: ListedPlayer): ListedRating | null {
  return ratingIn(listed, openList.summary?.columns ?? [], openList.column);
}

/** What tells namesakes apart: "2105 · FM · GER · 1987 · FIDE id 123". */
export function describeListed(listed: ListedPlayer): string {
  const { title, federation, born, fideId } = listed;
  return [
    chosenRatingOf(listed)?.rating ?? t('prizes.unrated'),
    title,
    federation,
    born,
    fideId && t('person.fideIdIs', { id: fideId }),
  ]
    .filter(Boolean)
    .join(' · ');
}
