import { formatDay, formatTime } from '#lib/i18n/format.ts';
import { localDay } from '#lib/ui/local-day.ts';
import type { ClubDate } from '@pawnhall/tournament/club';

const WEEK_MS = 7 * 24 * 60 * 60_000;

/** From today on, the soonest first. */
export function comingDates(dates: readonly ClubDate[]): ClubDate[] {
  const startOf = ({ date, time }: ClubDate): number => Date.parse(`${date}T${time ?? '00:00'}Z`);
  return dates.filter(({ date }) => date >= localDay()).sort((one, other) => startOf(one) - startOf(other));
}

export function weekly(first: ClubDate, weeks: number): ClubDate[] {
  return Array.from({ length: weeks }, (_, week) => {
    return { ...first, date: new Date(Date.parse(first.date) + week * WEEK_MS).toISOString().slice(0, 10) };
  });
}

export function describeDate({ date, time }: ClubDate): string {
  const day = formatDay(date, { weekday: 'short', day: 'numeric', month: 'long' });
  // It is the club's own time, and the same wherever it is read.
  return time ? `${day}, ${formatTime(Date.parse(`${date}T${time}Z`), { timeStyle: 'short', timeZone: 'UTC' })}` : day;
}
