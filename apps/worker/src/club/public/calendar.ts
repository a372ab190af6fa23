import type { ClubSettings } from '@pawnhall/tournament/club';
import ical from 'ical-generator';

/** The club's dates as iCalendar. Times are floating, since a club meets by the clock on its own wall. */
export function calendarOf(clubId: string, { name, dates }: ClubSettings, nowMs: number): string {
  const text = (typed: string): string => typed.replace(/\p{Cc}/gu, ' ');
  const calendar = ical({ name: text(name), prodId: { company: 'Pawnhall', product: 'Pawnhall' }, ttl: 6 * 60 * 60 });
  const counts = new Map<string, number>();
  for (const { date, time, minutes, title } of dates) {
    // By the day, so that a calendar sees a changed time as the same event.
    counts.set(date, (counts.get(date) ?? 0) + 1);
    const start = new Date(`${date}T${time ?? '00:00'}Z`);
    calendar.createEvent({
      id: `${date}-${counts.get(date)}-${clubId}`,
      stamp: new Date(nowMs),
      summary: text(title),
      start,
      ...(time ? { floating: true, end: new Date(start.getTime() + minutes * 60_000) } : { allDay: true }),
    });
  }
  return `${calendar.toString()}\r\n`;
}
