import { formatNumber } from '#lib/i18n/format.ts';
import { t } from '#lib/i18n/t.ts';
import { awardsOf, byId } from '@pawnhall/tournament/tournament';
import type { Award, PrizeList, Section, TournamentView } from '@pawnhall/tournament/tournament';

export function formatAmount(hundredths: number, currency: string): string {
  const digits = hundredths % 100 === 0 ? 0 : 2;
  const amount = formatNumber(hundredths / 100, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return t('prizes.amount', { amount, currency: /\p{L}$/u.test(currency) ? `${currency} ` : currency }).trim();
}

function describeRatings({ ratingFrom: from, ratingBelow: below }: PrizeList): string | false {
  if (below === 1) return t('prizes.unrated');
  if (below !== null)
    return (from ?? 0) > 1
      ? t('prizes.ratingBetween', { from: `${from}`, to: `${below - 1}` })
      : t('prizes.ratingBelow', { below: `${below}` });
  return !!from && (from === 1 ? t('prizes.rated') : t('prizes.ratingFrom', { from: `${from}` }));
}

function describeAges({ ageFrom: from, ageBelow: below }: PrizeList): string | false {
  if (below !== null) return from ? t('prizes.ageBetween', { from, below }) : t('prizes.ageBelow', { age: below });
  return !!from && t('prizes.ageFrom', { age: from });
}

/** Who a list of prizes is for, such as "Women · Under 18". */
export function prizeListName(list: PrizeList): string {
  const sex = list.sex && t(list.sex === 'w' ? 'prizes.women' : 'prizes.men');
  return [sex, describeAges(list), describeRatings(list)].filter(Boolean).join(' · ') || t('prizes.everybody');
}

/** The director can see at any time who would win. Anybody else has only what the server sends at the finish. */
export function awardsIn(view: TournamentView): readonly Award[] {
  if (view.role !== 'director' || view.settings.isFinished) return view.awards;
  return view.sections.flatMap((section) => awardsOf(view, section, (id) => byId(view.players, id)?.details));
}

export type AwardGroup = { readonly name: string; readonly awards: readonly Award[] };

/** A section's lists that have a winner. */
export function awardGroups(section: Section, awards: readonly Award[]): AwardGroup[] {
  return section.prizes
    .map((list, index) => ({
      name: prizeListName(list),
      awards: awards.filter((award) => award.section === section.id && award.list === index),
    }))
    .filter((group) => group.awards.length > 0);
}
