import { DEFAULT_SYSTEM } from '../tournament/formats/index.ts';
import type { Entry, RecordingRule, Settings, Setup } from '../tournament/index.ts';
import { TOURNAMENT_LIMITS } from '../tournament/limits.ts';
import { isForfeit } from '../tournament/results.ts';
import { detailsOn, rosterOf, withId, type KnownMember } from './members.ts';
import { ladderOf, type Ratings } from './ratings.ts';
import type { Club, Group, Meeting, MeetingRecord } from './state.ts';

/** The groups that have members. A tournament always has a section, so failing any it is the first. */
export function groupsInPlay(club: Club): readonly Group[] {
  const peopled = new Set(rosterOf(club).map(({ group }) => group));
  return peopled.size > 0 ? club.groups.filter(({ id }) => peopled.has(id)) : club.groups.slice(0, 1);
}

export function recordingRuleOf({ settings }: Club): RecordingRule | null {
  return settings.isRecording ? settings.recording : null;
}

/** A member as a meeting takes them: ticked, since most come. */
export function entryFor(club: Club, meeting: Meeting, member: KnownMember, date: string): Entry {
  const details = { ...detailsOn(date, member.profile), rating: member.profile.rating };
  const section = meeting.groups.find(({ group }) => group === member.group)?.section;
  const place = section ? { section } : { group: withId(club.groups, member.group)?.name };
  return { ...details, ...place, member: String(member.id), attendance: 'present' };
}

type EarlierMeetings = {
  /** The last meeting at which anybody was paired. It counts where `term` is not given, or had no game. */
  readonly last: MeetingRecord | undefined;
  /** The earlier meetings of the same term. */
  readonly term?: readonly MeetingRecord[];
  readonly ratings: Ratings;
  /** As the last meeting's desk left them. */
  readonly settings?: Settings;
};

/** What the club has no setting for is remembered from one desk to the next. */
function remembered(settings: Settings): Partial<Settings> {
  const { organizer, points, lateEntryBye, tiebreaks, playersReport } = settings;
  const { viewerNames, broadcastDelayMs, showsEvaluation, keepsSchoolsApart, schoolTableSize } = settings;
  const forViewers = { viewerNames, broadcastDelayMs, showsEvaluation };
  return {
    organizer,
    points,
    lateEntryBye,
    tiebreaks,
    playersReport,
    keepsSchoolsApart,
    schoolTableSize,
    ...forViewers,
  };
}

export function meetingSetup(
  club: Club,
  meeting: Meeting,
  date: string,
  { last, term = [], ratings, settings }: EarlierMeetings,
): Setup {
  const { name, clock, boards, keepsFamiliesApart, rounds } = club.settings;
  const { season } = meeting;
  const entered = new Set(season?.members);
  const roster = rosterOf(club).filter(({ id }) => !season || entered.has(id));
  // Ratings from outside and the club's own are on different scales, so a group is seeded by one kind only.
  const seededFromOutside = new Set(roster.filter(({ profile }) => profile.rating).map(({ group }) => group));
  const entries = roster.map((member) => {
    const entry = { ...entryFor(club, meeting, member, date), ...(season && { section: 1 }) };
    const own = ratings[ladderOf(club, member.group)][member.id];
    const seed = own && Math.min(9999, Math.max(1, Math.round(own.rating)));
    return seededFromOutside.has(member.group) ? entry : { ...entry, rating: seed ?? null };
  });
  const sections = meeting.groups.map(({ group }) => {
    const { name, variant } = withId(club.groups, group)!;
    // The top seed would otherwise have White in the first round every week.
    const initialColor = meeting.id % 2 === 1 ? 'white' : 'black';
    return {
      name,
      variant,
      system: season?.system ?? DEFAULT_SYSTEM,
      totalRounds: season ? null : rounds,
      initialColor,
    } as const;
  });
  const earlier = season ? [] : term.some(({ games }) => games.length > 0) || !last ? term : [last];
  const met = earlier.flatMap(({ games }) => games.filter(({ result }) => result !== 'void' && !isForfeit(result)));
  const byes = earlier.flatMap((record) => record.byes.filter(({ kind }) => kind === 'pairing'));
  return {
    settings: {
      ...(club.settings.isForAdults && { viewerNames: 'full' }),
      ...(settings && remembered(settings)),
      ...(season ? { name: season.name, organizer: name, isSeason: true } : { name, ranksByesLast: true }),
      date,
      clock,
      boards,
      keepsFamiliesApart,
      recording: recordingRuleOf(club),
    },
    sections,
    entries,
    recentOpponents: met.slice(-TOURNAMENT_LIMITS.pairings).map(({ white, black }) => [String(white), String(black)]),
    recentByes: byes.slice(-TOURNAMENT_LIMITS.players).map(({ member }) => String(member)) ?? [],
  };
}
