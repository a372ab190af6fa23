import { err, ok, type Result } from '@pawnhall/engine';
import { isNewImpossibleBirth } from '../person/dates.ts';
import { withoutName } from '../person/erasure.ts';
import { defined } from '../tournament/changes.ts';
import { TOURNAMENT_LIMITS } from '../tournament/limits.ts';
import type { ClubChange, ClubRefusal, MessageToMeeting } from './commands.ts';
import { groupsInPlay } from './meeting-setup.ts';
import { editedProfile, enrol, erased, groupNamed, isKnown, recognise, rosterOf, withId } from './members.ts';
import { CLUB_LIMITS, type Club, type ClubSettings, type Group, type Meeting, type Member } from './state.ts';

type ClubContext = {
  readonly club: Club;
  /** `YYYY-MM-DD`. */
  readonly today: string;
  /** The last meeting, while it is unfinished. */
  readonly underWay: (Meeting & { readonly date: string }) | null;
  readonly newTournamentId: () => string;
};

type ClubStep = {
  readonly club: Club;
  readonly messages: readonly MessageToMeeting[];
  /** @deprecated Use `messages`. */
  readonly errands: readonly MessageToMeeting[];
};

type Outcome = Result<ClubStep, ClubRefusal>;
type ChangeOf<Type> = Extract<ClubChange, { type: Type }>;

export function decideClub(context: ClubContext, change: ClubChange): Outcome {
  const { club } = context;
  switch (change.type) {
    case 'configure':
      return configure(context, change);
    case 'add-members':
      return addMembers(context, change);
    case 'edit-member':
      return editMember(context, change);
    case 'erase-member':
      return eraseMember(club, change);
    case 'add-group':
      return addGroup(club, change);
    case 'edit-group':
      return editGroup(club, change);
    case 'start-term':
      return startTerm(club, change);
    case 'edit-term':
      return editTerm(club, change);
    case 'start-season':
      return startSeason(context, change);
    case 'start-meeting':
      return startMeeting(context, change);
    case 'move-meeting':
    case 'delete-meeting':
      return changeMeeting(club, change);
  }
}

function became(club: Club, messages: readonly MessageToMeeting[] = []): Outcome {
  return ok({ club, messages, errands: messages });
}

function replacing<Item extends { id: number }>(items: readonly Item[], item: Item): Item[] {
  return items.map((other) => (other.id === item.id ? item : other));
}

function groupInUse({ groups }: Club, id: number): Group | undefined {
  const group = withId(groups, id);
  return group?.isRemoved ? undefined : group;
}

/** The rule on recording takes effect at once. Everything else waits for the next meeting. */
function configure({ club, underWay }: ClubContext, { settings }: ChangeOf<'configure'>): Outcome {
  const isFollowed = underWay && (settings.isRecording !== undefined || settings.recording !== undefined);
  return became(
    { ...club, settings: { ...club.settings, ...defined(settings) } },
    isFollowed ? [{ kind: 'follow-recording', tournament: underWay.tournament }] : [],
  );
}

function addMembers({ club, today, underWay }: ClubContext, { members, areAllNew }: ChangeOf<'add-members'>): Outcome {
  const knownIds = areAllNew ? [] : recognise(club.members, members, today);
  const newcomers = members.filter((_, index) => !knownIds[index]);
  const grown = enrol(club, newcomers, today);
  if (!grown.ok) return grown;
  const ids = grown.value.members.slice(club.members.length).map(({ id }) => id);
  const isEntered = underWay && ids.length > 0;
  return became(grown.value, isEntered ? [{ kind: 'enter', tournament: underWay.tournament, members: ids }] : []);
}

function editMember({ club, today, underWay }: ClubContext, change: ChangeOf<'edit-member'>): Outcome {
  const member = withId(club.members, change.member);
  if (!member) return err('unknown-member');
  if (!isKnown(member)) return err('member-erased');
  const { group = member.group, hasLeft = member.hasLeft, details = {} } = change;
  if (!groupInUse(club, group)) return err('unknown-group');
  if (isNewImpossibleBirth(details.born, member.profile.born, today)) return err('impossible-birth');
  const profile = editedProfile(member.profile, details, today);
  const kind = member.hasLeft && !hasLeft ? 'enter' : 'update';
  return became({ ...club, members: replacing(club.members, { ...member, group, hasLeft, profile }) }, [
    ...(underWay ? [{ kind, tournament: underWay.tournament, members: [member.id] } as const] : []),
    ...club.meetings.flatMap(({ season, tournament }) =>
      season && change.details ? ({ kind: 'update-details', tournament, members: [member.id] } as const) : [],
    ),
  ]);
}

function settingsWithout(settings: ClubSettings, { profile }: Member): ClubSettings {
  if (!profile) return settings;
  // A program written against the first release may bring settings that lack these.
  const { notices = [], dates = [] } = settings;
  return {
    ...settings,
    notices: notices.map((notice) => withoutName(notice, profile.name)),
    dates: dates.map((date) => ({ ...date, title: withoutName(date.title, profile.name) })),
  };
}

/** Every meeting is told, since each had the whole roster on its tick-list. */
function eraseMember(club: Club, { member: id }: ChangeOf<'erase-member'>): Outcome {
  const member = withId(club.members, id);
  if (!member) return err('unknown-member');
  return became(
    { ...club, settings: settingsWithout(club.settings, member), members: replacing(club.members, erased(member)) },
    club.meetings.map(({ tournament }) => ({ kind: 'erase', tournament, member: id })),
  );
}

function addGroup(club: Club, { name, variant }: ChangeOf<'add-group'>): Outcome {
  if (club.groups.length >= CLUB_LIMITS.groups) return err('too-many-groups');
  if (groupNamed(club.groups, name)) return err('group-name-taken');
  return became({ ...club, groups: [...club.groups, { id: club.groups.length + 1, name, variant }] });
}

function editGroup(club: Club, change: ChangeOf<'edit-group'>): Outcome {
  const group = groupInUse(club, change.group);
  if (!group) return err('unknown-group');
  const { name = group.name, variant = group.variant } = change;
  if ((groupNamed(club.groups, name) ?? group) !== group) return err('group-name-taken');
  // Old games would change their rules, and count towards the wrong rating.
  const hasPlayed = club.meetings.some(({ groups }) => groups.some((tie) => tie.group === group.id));
  if (variant !== group.variant && hasPlayed) return err('group-has-played');
  return became({ ...club, groups: replacing(club.groups, { ...group, name, variant }) });
}

function startTerm(club: Club, { name }: ChangeOf<'start-term'>): Outcome {
  if (club.terms.length >= CLUB_LIMITS.terms) return err('too-many-terms');
  const last = club.terms.at(-1)!;
  return became({ ...club, terms: [...club.terms, { ...last, id: last.id + 1, name }] });
}

function editTerm(club: Club, { term: id, name, scoring }: ChangeOf<'edit-term'>): Outcome {
  const term = withId(club.terms, id);
  if (!term) return err('unknown-term');
  return became({ ...club, terms: replacing(club.terms, { ...term, ...defined({ name, scoring }) }) });
}

function startMeeting({ club, underWay, newTournamentId }: ClubContext, change: ChangeOf<'start-meeting'>): Outcome {
  // Pressed twice, or on two devices, it makes one meeting.
  if (underWay?.date === change.date) return became(club);
  if (club.meetings.length >= CLUB_LIMITS.meetings) return err('too-many-meetings');
  const groups = groupsInPlay(club).map(({ id }, index) => ({ section: index + 1, group: id }));
  const isTooLarge = groups.length > TOURNAMENT_LIMITS.sections || rosterOf(club).length > TOURNAMENT_LIMITS.players;
  if (isTooLarge) return err('meeting-too-large');
  const tournament = newTournamentId();
  const meeting = { id: club.lastMeetingId + 1, term: club.terms.length, tournament, groups, walkIns: [] };
  const settings = { ...club.settings, ...defined({ clock: change.clock }) };
  const meetings = [...club.meetings, meeting];
  return became({ ...club, settings, meetings, lastMeetingId: meeting.id }, [{ kind: 'open', tournament }]);
}

function startSeason({ club, newTournamentId }: ClubContext, change: ChangeOf<'start-season'>): Outcome {
  const { name, system, group } = change;
  const members = [...new Set(change.members)];
  if (club.meetings.length >= CLUB_LIMITS.meetings) return err('too-many-meetings');
  if (!withId(club.groups, group)) return err('unknown-group');
  if (members.some((id) => !isKnown(withId(club.members, id)))) return err('unknown-member');
  if (members.length > TOURNAMENT_LIMITS.players) return err('meeting-too-large');
  const [id, tournament] = [club.lastMeetingId + 1, newTournamentId()];
  const ties = { id, term: club.terms.length, tournament, groups: [{ section: 1, group }], walkIns: [] };
  const meetings = [...club.meetings, { ...ties, season: { name, system, members } }];
  return became({ ...club, meetings, lastMeetingId: id }, [{ kind: 'open', tournament }]);
}

function changeMeeting(club: Club, change: ChangeOf<'move-meeting' | 'delete-meeting'>): Outcome {
  const meeting = club.meetings.find(({ id }) => id === change.meeting);
  if (!meeting) return err('unknown-meeting');
  if (change.type === 'delete-meeting') {
    const meetings = club.meetings.filter((other) => other !== meeting);
    return became({ ...club, meetings }, [{ kind: 'remove', tournament: meeting.tournament }]);
  }
  if (!withId(club.terms, change.term)) return err('unknown-term');
  return became({ ...club, meetings: replacing(club.meetings, { ...meeting, term: change.term }) });
}
