import { type ImpossibleDetail, impossibleDetailOf } from '../person/dates.ts';
import { detailsOn, groupsInUse, isKnown, memberNames } from './members.ts';
import { wasHeld } from './record.ts';
import type { Club, ClubRole, ClubSettings, Group, Meeting, MeetingRecord, MemberDetails, Term } from './state.ts';

/** A meeting as a line of a list. */
export type Headline = Pick<MeetingRecord, 'date' | 'isFinished'> & {
  readonly attended: number;
  readonly games: number;
  readonly openGames: number;
};

export type MeetingView = Pick<Meeting, 'id' | 'term' | 'tournament'> & Headline;

export type MemberView = {
  readonly id: number;
  /** Different from every other member's. */
  readonly name: string;
  readonly group: number;
  readonly hasLeft: boolean;
  /** For the director only. `age` is today's. */
  readonly details?: MemberDetails;
  /** For the director only: a stored date of birth or age that cannot be true. */
  readonly impossible?: ImpossibleDetail;
};

/** All that one role may know. Devices and families get empty lists. */
export type ClubView = {
  readonly role: ClubRole;
  readonly settings: ClubSettings;
  /** The tournament of the last meeting, while it is unfinished. A family is not told. */
  readonly underWay: string | null;
  readonly groups: readonly Group[];
  readonly members: readonly MemberView[];
  readonly terms: readonly Term[];
  readonly meetings: readonly MeetingView[];
  /** Devices get those that are unfinished. */
  readonly seasons: readonly (MeetingView & { readonly name: string })[];
};

export function headlineOf({ date, isFinished, present, games }: MeetingRecord): Headline {
  const openGames = games.filter(({ result }) => result === null).length;
  return { date, isFinished, attended: present.length, games: games.length, openGames };
}

/** The last one that is no season. */
export function latestMeeting({ meetings }: Pick<Club, 'meetings'>): Meeting | undefined {
  return meetings.findLast(({ season }) => !season);
}

/** The last meeting, while it is unfinished. */
export function meetingUnderWay(
  club: Club,
  headline: (meeting: number) => Headline,
): (Meeting & { readonly date: string }) | null {
  const last = latestMeeting(club);
  if (!last) return null;
  const { date, isFinished } = headline(last.id);
  return isFinished ? null : { ...last, date };
}

/** What each role sees of a club's roster and lists. `rights.ts` says who may read the rest. */
export function clubView(club: Club, role: ClubRole, today: string, headline: (meeting: number) => Headline): ClubView {
  const { settings, terms } = club;
  const underWay = role === 'family' ? null : (meetingUnderWay(club, headline)?.tournament ?? null);
  const lineOf = ({ id, term, tournament }: Meeting): MeetingView => {
    const line = headline(id);
    return { id, term, tournament, ...line, attended: wasHeld(line.games, line.isFinished) ? line.attended : 0 };
  };
  const seasons = club.meetings.flatMap((one) => (one.season ? { ...lineOf(one), name: one.season.name } : []));
  if (role === 'device' || role === 'family') {
    const open = role === 'device' ? seasons.filter(({ isFinished }) => !isFinished) : [];
    return { role, settings, underWay, groups: [], members: [], terms: [], meetings: [], seasons: open };
  }
  const nameOf = memberNames(club, 'full');
  const members = club.members.filter(isKnown).map(({ id, group, hasLeft, profile }): MemberView => {
    const seen = { id, name: nameOf(id), group, hasLeft };
    if (role !== 'director') return seen;
    const details = { ...detailsOn(today, profile), rating: profile.rating };
    const impossible = impossibleDetailOf(profile, today);
    return { ...seen, details, ...(impossible && { impossible }) };
  });
  const meetings = club.meetings.filter(({ season }) => !season).map(lineOf);
  return { role, settings, underWay, groups: groupsInUse(club.groups), members, terms, meetings, seasons };
}
