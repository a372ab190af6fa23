import { impossibleDetailOf, isPossibleAge, yearsBetween } from './dates.ts';
import type { PersonalDetails } from './details.ts';

/** `ageAsOf` is the day on which `age` was given, so that a child known only by age still grows older. */
type Aged = Pick<PersonalDetails, 'born' | 'age'> & { readonly ageAsOf?: string | null };

/** The age that somebody is sure to have reached on a `YYYY-MM-DD` day. What is impossible gives no age. */
export function ageOn(date: string, person: Aged): number | null {
  if (impossibleDetailOf(person, date)) return null;
  const { born, age, ageAsOf } = person;
  if (born) return Math.max(0, yearsBetween(born, date));
  const grown = age !== null && ageAsOf ? age + Math.max(0, yearsBetween(ageAsOf, date)) : age;
  return grown !== null && isPossibleAge(grown) ? grown : null;
}

/** The age reached in the year of a day, which is what FIDE goes by. With no date of birth, it is the age as given. */
export function ageInYearOf(date: string, person: Aged | undefined): number | null {
  const age = person ? ageOn(date, person) : null;
  return age !== null && person?.born ? Number(date.slice(0, 4)) - Number(person.born.slice(0, 4)) : age;
}

type Entrant = { readonly details?: Pick<PersonalDetails, 'age' | 'ageGroup'> };

export type AgeGroup = { readonly has: (player: Entrant) => boolean } & (
  { readonly kind: 'named'; readonly name: string } | { readonly kind: 'under'; readonly age: number }
);

const AGE_LIMITS = [8, 10, 12, 14, 16, 18];

/**
 * The groups that the entries name, or else the usual ones by age, each of which includes the younger ones. Only the
 * director's view has either.
 */
export function ageGroupsOf(players: readonly Entrant[]): AgeGroup[] {
  const keyOf = ({ details }: Entrant): string => (details?.ageGroup ?? '').toLowerCase().replace(/[\s-]/g, '');
  const named = new Map(players.map((player) => [keyOf(player), player.details?.ageGroup ?? '']));
  named.delete('');
  if (named.size > 0) {
    return [...named]
      .sort(([, one], [, other]) => one.localeCompare(other, 'en', { numeric: true }))
      .map(([key, name]) => ({ kind: 'named', name, has: (player) => keyOf(player) === key }));
  }
  const isUnder = (limit: number, { details }: Entrant): boolean => (details?.age ?? Infinity) < limit;
  const used = new Set(players.map((player) => AGE_LIMITS.find((limit) => isUnder(limit, player))));
  return AGE_LIMITS.filter((age) => used.has(age)).map((age) => ({
    kind: 'under',
    age,
    has: (player) => isUnder(age, player),
  }));
}
