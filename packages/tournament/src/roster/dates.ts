import { dayAt, isPossibleBirth } from '../person/dates.ts';
import { fold } from '../text.ts';
import type { DateOrder } from './types.ts';

/** What a date means under each order: the same twice if its spelling leaves no doubt, `null` if no such day exists. */
export type DateReadings = Readonly<Record<DateOrder, string | null>>;

/** English, German, French, Spanish, Italian, Portuguese, Dutch, Arabic and the Scandinavian languages, without accents. */
const MONTHS = [
  /^(jan|ene|gen|يناير)/,
  /^(feb|fev|فبراير)/,
  /^(mar(s|s?ch|z|zo|co|ts)?|mrz|maart|mrt|maerz|مارس)$/,
  /^(apr|avr|abr|ابريل)/,
  /^(may|mai|mag|mei|maj|مايو)/,
  /^(jun|juin|giu|يونيو)/,
  /^(jul|juil|lug|يوليو)/,
  /^(aug|aou|ago|اغسطس)/,
  /^(sep|set|سبتمبر)/,
  /^(oct|okt|ott|out|اكتوبر)/,
  /^(nov|نوفمبر)/,
  /^(dec|dez|dic|des|ديسمبر)/,
];
const FILLER = /^(st|nd|rd|th|er|of|the|de|del|b|born|[年月日년월일]|(mon|tue|wed|thu|fri|sat|sun)[a-z]*)$/;
const TIME = /(?:t|,? )\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?(?: ?(?:z|utc|gmt))?(?: ?[+-]\d\d:?\d\d)?$/;

const EARLIEST_YEAR = 1900;
/** Stands in for today when the caller gives no date. */
const LATEST_DAY = '2039-12-31';
const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH_MS = Date.UTC(1899, 11, 30);

function certain(date: string | null): DateReadings {
  return { 'day-first': date, 'month-first': date };
}

function fullYear(digits: string, thisYear: number): number {
  if (digits.length !== 2) return digits.length === 4 ? Number(digits) : NaN;
  return 2000 + Number(digits) <= thisYear ? 2000 + Number(digits) : 1900 + Number(digits);
}

function isoDate(year: number, month: number, day: number): string | null {
  if (!(year >= EARLIEST_YEAR && year <= 2100)) return null;
  // Rating lists write an unknown month and day as 00.
  if (month === 0 && day === 0) return String(year);
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : null;
}

function fromNumbers([first = '', second = '', third = '']: readonly string[], thisYear: number): DateReadings {
  if (first.length === 4) return certain(isoDate(Number(first), Number(second), Number(third)));
  const year = fullYear(third, thisYear);
  return {
    'day-first': isoDate(year, Number(second), Number(first)),
    'month-first': isoDate(year, Number(first), Number(second)),
  };
}

function fromOneNumber(digits: string, thisYear: number): DateReadings {
  if (digits.length === 4) return fromNumbers([digits], thisYear);
  // A spreadsheet shows a date that lost its format as the days since 1899.
  if (digits.length === 5) {
    return certain(dayAt(SPREADSHEET_EPOCH_MS + Number(digits) * DAY_MS));
  }
  if (digits.length !== 8) return certain(null);
  const yearFirst = fromNumbers([digits.slice(0, 4), digits.slice(4, 6), digits.slice(6)], thisYear);
  if (yearFirst['day-first']) return yearFirst;
  return fromNumbers([digits.slice(0, 2), digits.slice(2, 4), digits.slice(4)], thisYear);
}

function fromMonthName(word: string, numbers: readonly string[], thisYear: number): DateReadings {
  const month = MONTHS.findIndex((pattern) => pattern.test(word)) + 1;
  if (month === 0 || numbers.length > 2) return certain(null);
  if (numbers.length < 2) return fromNumbers([numbers[0]?.length === 4 ? numbers[0] : ''], thisYear);
  const [day, year] = numbers[0]!.length === 4 ? numbers.toReversed() : numbers;
  return certain(isoDate(fullYear(year!, thisYear), month, Number(day)));
}

function readingsOf(text: string, thisYear: number): DateReadings {
  const plain = fold(text)
    .normalize()
    .replace(TIME, '')
    .replace(/^(\d{4,5}|\d{8})[.,]0+$|^(\d{5})[.,]\d+$/, '$1$2');
  const numbers = plain.match(/\d+/g) ?? [];
  const words = (plain.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.test(word));
  if (words.length > 0) return words.length === 1 ? fromMonthName(words[0]!, numbers, thisYear) : certain(null);
  if (numbers.length === 1) return fromOneNumber(numbers[0]!, thisYear);
  if (numbers.length === 3) return fromNumbers(numbers, thisYear);
  const [month, year] = numbers.toSorted((a, b) => a.length - b.length);
  const isMonthAndYear = numbers.length === 2 && Number(month) <= 12 && month!.length <= 2 && year!.length === 4;
  return isMonthAndYear ? fromNumbers([year!], thisYear) : certain(null);
}

/** Reads a date of birth in any usual spelling. A month and year with no day give the year alone. */
export function parseBirthDate(text: string, today = LATEST_DAY): DateReadings {
  const readings = readingsOf(text, Number(today.slice(0, 4)));
  // The two readings of one text stand or fall together, so that the calendar never settles the order by accident.
  return Object.values(readings).some((date) => date !== null && isPossibleBirth(date, today))
    ? readings
    : certain(null);
}

/** Three numbers as dates are written, whether or not there is such a day. */
export function looksLikeDate(text: string): boolean {
  return /^(\d{4}([./-])\d\d?\2\d\d?|\d\d?([./-])\d\d?\3\d{4})$/.test(text);
}

export function isDate(readings: DateReadings): boolean {
  return readings['day-first'] !== null || readings['month-first'] !== null;
}

/** The order that a column shows, through dates that can be read only one way. `undefined` if it shows none, or both. */
export function dateOrderOf(column: readonly DateReadings[]): DateOrder | undefined {
  const isDayFirst = column.some((date) => date['day-first'] && !date['month-first']);
  const isMonthFirst = column.some((date) => date['month-first'] && !date['day-first']);
  if (isDayFirst === isMonthFirst) return undefined;
  return isDayFirst ? 'day-first' : 'month-first';
}

/** The order that a heading such as `DOB (dd/mm/yyyy)` announces. */
export function dateOrderNamedBy(heading: string): DateOrder | undefined {
  if (/\b(dd?|tt|jj)[./ -]mm?[./ -][yja]/i.test(heading)) return 'day-first';
  return /\bmm?[./ -]dd?[./ -]y/i.test(heading) ? 'month-first' : undefined;
}
