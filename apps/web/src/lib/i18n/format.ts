import { LANGUAGE } from './language.ts';
import { t } from './t.ts';

const DECIMAL_MARK = (0.5).toLocaleString(LANGUAGE.locale)[1]!;

/** "Ann, Ben and Cy". A list longer than `most` ends with a count of the rest. */
export function formatList(items: readonly string[], most = 6): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), t('ui.andMore', { count: items.length - most + 1 })] : items;
  return new Intl.ListFormat(LANGUAGE.locale).format(shown);
}

/** A day such as `2026-03-14`, the same in every time zone. Text that is not a day comes back as it is. */
export function formatDay(isoDay: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'long' }): string {
  const day = new Date(`${isoDay}T00:00Z`);
  // Some browsers read 31 February as a day in March.
  return day.getUTCDate() !== Number(isoDay.slice(8))
    ? isoDay
    : day.toLocaleDateString(LANGUAGE.locale, { ...options, timeZone: 'UTC' });
}

/** A moment, in the device's time zone. */
export function formatTime(
  ms: number,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string {
  return new Date(ms).toLocaleString(LANGUAGE.locale, options);
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(LANGUAGE.locale, options);
}

/** With no mark between thousands, as ratings and scores are written. `places` fixes the number of decimals. */
export function formatDecimal(value: number, places?: number): string {
  const text = places === undefined ? String(value) : value.toFixed(places);
  return text.replace('.', DECIMAL_MARK);
}

/** Alphabetical order, with "Year 9" before "Year 10". */
export const compareText: (a: string, b: string) => number = new Intl.Collator(LANGUAGE.locale, { numeric: true })
  .compare;
