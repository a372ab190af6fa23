import { memberNames, sharedNameStyle } from './members.ts';
import type { Club, ClubSettings, MeetingRecord, Term } from './state.ts';
import { termTable, type TermRow } from './term-table.ts';
import { meetingUnderWay, type Headline } from './view.ts';

type PublicRow = Omit<TermRow, 'member' | 'byMeeting' | 'attended'>;
type PublicMeeting = Pick<Headline, 'date' | 'isFinished' | 'games'> & { readonly id: number };

/** All that the club's public link shows at first. It has no id that opens anything by itself. */
export type PublicPage = Pick<ClubSettings, 'name' | 'isForAdults' | 'notices' | 'dates'> & {
  readonly terms: readonly Pick<Term, 'id' | 'name'>[];
  /** The term that `groups` and `meetings` are of. */
  readonly term: Term;
  readonly groups: readonly { readonly name: string; readonly rows: readonly PublicRow[] }[];
  readonly meetings: readonly PublicMeeting[];
  /** Those that are going on, and the term's finished ones. */
  readonly seasons: readonly (PublicMeeting & { readonly name: string })[];
  /** The meeting that is being played now. It is not in the table, which would give away a delayed result. */
  readonly live: PublicMeeting | null;
  /** The server adds it for a sample club: when that is deleted. */
  readonly sampleExpiresMs?: number;
};

type Results = {
  headline(meeting: number): Headline;
  records(meetings: Club['meetings']): Iterable<MeetingRecord>;
};

const DAY_MS = 24 * 60 * 60_000;

export function publicPage(club: Club, term: Term, results: Results, today: string): PublicPage {
  // The club's own day may be a day off the server's.
  const isOver = (date: string): boolean => Date.parse(today) - Date.parse(date) > DAY_MS;
  const lineOf = ({ id }: { id: number }): PublicMeeting => {
    const { date, isFinished, games } = results.headline(id);
    return { id, date, isFinished, games };
  };
  const underWay = meetingUnderWay(club, (meeting) => results.headline(meeting));
  const live = underWay && !isOver(underWay.date) ? lineOf(underWay) : null;
  const past = club.meetings.filter(({ id }) => id !== live?.id);
  const table = termTable({ ...club, meetings: past }, term, results.records(past));
  const nameOf = memberNames(club, sharedNameStyle(club));
  const { name, isForAdults, notices, dates } = club.settings;
  return {
    ...{ name, isForAdults, notices, term },
    dates: dates.filter(({ date }) => !isOver(date)),
    terms: club.terms.map(({ id, name }) => ({ id, name })),
    groups: table.groups.map(({ name, rows }) => ({
      name,
      rows: rows.map(({ member, byMeeting: _, attended: __, ...row }) => ({ ...row, name: nameOf(member) })),
    })),
    meetings: past
      .filter((one) => !one.season && one.term === term.id)
      .map(lineOf)
      .filter(({ games }) => games > 0),
    seasons: past.flatMap((one) => {
      const line = one.season && { ...lineOf(one), name: one.season.name };
      return line && (one.term === term.id || !line.isFinished) ? line : [];
    }),
    live: live && live.games > 0 ? live : null,
  };
}
