import { isDate, looksLikeDate, parseBirthDate } from './dates.ts';
import { isFideTitle, isKnownFederation, parseFideId, parseTitle, sexReader } from './fide-values.ts';
import { fold, mostly } from '../text.ts';
import type { RosterField } from './types.ts';
import { canBeName, isAgeGroup, isUnrated, parseAge, parseRating } from './values.ts';

/** The values of a column, without those that say "nothing here". */
export type Column = readonly string[];

export function holdsText(column: Column): boolean {
  const isEmailOrCode = (value: string): boolean => /^\S+@\S+\.\S+$|^\S?\d{4}/.test(value);
  return mostly(column, (value) => canBeName(value) && /\p{L}|^[=+@]/u.test(value) && !isEmailOrCode(value));
}

/** Half is enough, so that in a short list one slip is a bad row and does not hide the column. */
export function holdsRatings(column: Column): boolean {
  const ratings = column.filter((value) => isUnrated(value) || value === '0' || (parseRating(value) ?? 0) >= 100);
  return ratings.length > 0 && ratings.length * 2 >= column.length;
}

/** Gains and losses: some have a sign, and few are as large as a rating. */
export function holdsChanges(column: Column): boolean {
  const signed = column.filter((value) => /^[-+−–] ?\d/.test(value));
  const small = column.filter((value) => /^[-+−–]? ?\d{1,2}(?:[.,]\d{1,2})?$/.test(value));
  return (
    signed.length * 2 > column.length || (signed.length > 0 && small.length * 2 > column.length && column.length > 1)
  );
}

/** Row numbers, or ids given out in turn. */
export function isCounter(column: Column): boolean {
  const first = parseInt(column[0] ?? '', 10);
  const isRun = column.every((value, index) => parseInt(value, 10) === first + index && !canBeName(value));
  return isRun && (first === 1 || column.length > 2);
}

/** Longer than any rating. A 0 is somebody who has none. */
export function holdsIds(column: Column): boolean {
  const numbers = column.filter((value) => value !== '0' && /\d/.test(value));
  return mostly(numbers, (value) => (parseFideId(value)?.length ?? 0) >= 5);
}

/** For a column with no heading, where single letters could be anything. */
export function holdsFideTitles(column: Column): boolean {
  const isTelling = (value: string): boolean => isFideTitle(value) || /^(?:g|[gmf]f|w[gmf]|К?МС)$/.test(value);
  return column.some(isTelling) && mostly(column, (value) => parseTitle(value) !== null);
}

export function holdsKnownFederations(column: Column): boolean {
  return mostly(column, isKnownFederation);
}

/** How much a column looks like people's names, from 0 to 1. */
export function nameLikeness(column: Column): number {
  if (!holdsText(column)) return 0;
  const share = (pattern: RegExp): number => column.filter((value) => pattern.test(value)).length / column.length;
  const variety = new Set(column.map(fold)).size / column.length;
  const isCode = /^(?:\p{Lu}{1,3}|[a-z]|yes|no|true|false)$/u;
  const isName = /^[\p{L}\p{M}'’., -]{2,45}$/u;
  return variety * (1 - share(isCode)) * (0.2 + 0.4 * share(isName) + 0.4 * share(/\p{L}[ ,]+\p{L}/u));
}

function holdsAges(column: Column): boolean {
  return mostly(column, (value) => parseAge(value) !== undefined);
}

/** Impossible dates count, so that they are named as bad rows and do not hide their column. */
export function holdsDates(column: Column): boolean {
  const isPossible = (value: string): boolean => !/^\d{1,4}([.,]\d+)?$/.test(value) && isDate(parseBirthDate(value));
  return mostly(column, (value) => looksLikeDate(value) || isPossible(value));
}

export function couldHoldYears(column: Column): boolean {
  return mostly(column, (value) => /^(19[3-9]|20[0-3])\d$/.test(value));
}

/** Whether the values agree with a heading that says, or hints, that they are this field's. */
export function fits(field: RosterField, column: Column): boolean {
  switch (field) {
    case 'name':
    case 'firstName':
    case 'middleName':
    case 'lastName':
    case 'group':
    case 'school':
      return holdsText(column) && !mostly(column, (value) => /^(?:yes|no|true|false|ja|nein|oui|non)$/i.test(value));
    case 'family':
      return column.length > 0;
    case 'rating':
      // Those with no rating say so in words of their own.
      return holdsRatings(column.filter((value) => /\d/.test(value))) && !holdsChanges(column);
    case 'born':
      return holdsDates(column) || couldHoldYears(column.filter((value) => !/^0+$/.test(value)));
    case 'age':
      return holdsAges(column);
    case 'ageGroup':
      return mostly(column, isAgeGroup);
    case 'fideId':
      return holdsIds(column);
    case 'title':
      return mostly(column, (value) => parseTitle(value) !== null);
    case 'federation':
      return mostly(column, (value) => /^[A-Z]{3}$/.test(value) || isKnownFederation(value.toUpperCase()));
    case 'sex': {
      const sexOf = sexReader(column);
      return mostly(column, (value) => sexOf(value) !== null) && !mostly(column, (value) => /^[yn]$/i.test(value));
    }
  }
}

export function isVaried(column: Column): boolean {
  return new Set(column.map(fold)).size * 2 > column.length;
}

export function holdsSingleWords(column: Column): boolean {
  return mostly(column, (value) => !value.includes(' '));
}
