import { byId } from '../tournament/evolve.ts';
import type { Tournament } from '../tournament/index.ts';
import type { MessageToMeeting } from './commands.ts';
import { erased, isKnown, withId } from './members.ts';
import type { MeetingSheet } from './record.ts';
import type { Club, Group, Meeting, MeetingRecord, Member, WalkIn } from './state.ts';
import { latestMeeting } from './view.ts';

/** By `lastIds`, what has been taken off a list is told from what a late report does not have yet. */
type Lists = Pick<MeetingSheet, 'sections' | 'players'> & Pick<Tournament, 'lastIds'>;

type TakenBack = {
  readonly club: Club;
  readonly erasedMembers: readonly number[];
  readonly messages: readonly MessageToMeeting[];
};

/**
 * Puts back what `takeInNewcomers` did for the players and sections that the desk has undone. A new member is erased, one
 * who had returned has left again, and a new group is removed. Whatever another meeting has come to rely on stays.
 */
export function takeBackNewcomers(
  club: Club,
  meetingId: number,
  lists: Lists,
  recordsOf: (meetings: readonly Meeting[]) => Iterable<MeetingRecord>,
): TakenBack {
  const isGone = (list: 'sections' | 'players', id: number): boolean =>
    id <= lists.lastIds[list] && !byId<{ id: number }>(lists[list], id);
  const before = club.meetings.find(({ id }) => id === meetingId);
  const undone = before?.walkIns.filter(({ player }) => isGone('players', player)) ?? [];
  const unmade = before?.groups.filter(({ section, isNew }) => isNew && isGone('sections', section)) ?? [];
  if (!before || undone.length + unmade.length === 0) return { club, erasedMembers: [], messages: [] };

  const meeting = {
    ...before,
    walkIns: before.walkIns.filter((one) => !undone.includes(one)),
    groups: before.groups.filter((tie) => !unmade.includes(tie)),
  };
  const meetings = club.meetings.map((other) => (other === before ? meeting : other));
  const others = meetings.filter((other) => other !== meeting);
  const membersWho = (effect: WalkIn['effect'], unlessAt: readonly Meeting[]): Set<number> => {
    const ids = undone.filter((one) => one.effect === effect).map(({ member }) => member);
    return absentFrom(
      recordsOf(unlessAt),
      ids.filter((id) => isKnown(withId(club.members, id))),
    );
  };
  const joined = membersWho('joined', others);
  // They were at earlier meetings before they left, so only the latest shows that they are back.
  const latest = latestMeeting({ meetings });
  const returned = membersWho('returned', !latest || meeting === latest ? [] : [latest]);
  const members = club.members.map((member) =>
    joined.has(member.id) ? erased(member) : returned.has(member.id) ? { ...member, hasLeft: true } : member,
  );
  const groups = club.groups.map((group) =>
    unmade.some((tie) => tie.group === group.id) && isUnused(group, members, meetings)
      ? { ...group, isRemoved: true }
      : group,
  );
  // The meeting that undid the entry has forgotten the name by itself.
  const messages = [...joined].flatMap((member) =>
    others
      .filter((other) => mayList(other, meeting, member))
      .map(({ tournament }): MessageToMeeting => ({ kind: 'erase', tournament, member })),
  );
  return { club: { ...club, members, groups, meetings }, erasedMembers: [...joined], messages };
}

function absentFrom(records: Iterable<MeetingRecord>, members: readonly number[]): Set<number> {
  const absent = new Set(members);
  for (const { present, games, byes } of records) {
    if (absent.size === 0) break;
    for (const { member } of [...present, ...byes]) absent.delete(member);
    for (const member of games.flatMap(({ white, black }) => [white, black])) absent.delete(member);
  }
  return absent;
}

function isUnused({ id }: Group, members: readonly Member[], meetings: readonly Meeting[]): boolean {
  const hasMembers = members.some((member) => isKnown(member) && member.group === id);
  return !hasMembers && !meetings.some(({ groups }) => groups.some(({ group }) => group === id));
}

/** Whether a meeting's tick-list may have somebody who joined the club at another. */
function mayList(meeting: Meeting, joinedAt: Meeting, member: number): boolean {
  return meeting.id > joinedAt.id || meeting.walkIns.some((one) => one.member === member);
}
