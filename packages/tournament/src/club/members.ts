import { err, ok, type Result } from '@pawnhall/engine';
import { defined } from '../tournament/changes.ts';
import { TOURNAMENT_LIMITS } from '../tournament/limits.ts';
import { variantOfGroup } from '../tournament/people.ts';
import { ageOn } from '../person/ages.ts';
import { detailsOf, type PersonalDetails } from '../person/details.ts';
import { ERASED_NAME } from '../person/erasure.ts';
import { mergeRoster } from '../roster/merge.ts';
import { distinctNames, shortNames } from '../person/names.ts';
import { groupKey, tidy } from '../text.ts';
import type { ClubRefusal, NewMember } from './commands.ts';
import { CLUB_LIMITS, type Club, type Group, type Member, type MemberDetails, type Profile } from './state.ts';

export type KnownMember = Member & { readonly profile: Profile };

/** Groups, members and terms have the ids 1, 2, 3. */
export function withId<Item>(items: readonly Item[], id: number): Item | undefined {
  return items[id - 1];
}

export function isKnown(member: Member | undefined): member is KnownMember {
  return !!member?.profile;
}

/** Those who are entered for each meeting. */
export function rosterOf({ members }: Club): KnownMember[] {
  return members.filter(isKnown).filter(({ hasLeft }) => !hasLeft);
}

export function groupsInUse(groups: readonly Group[]): Group[] {
  return groups.filter(({ isRemoved }) => !isRemoved);
}

export function groupNamed(groups: readonly Group[], name: string): Group | undefined {
  return groupsInUse(groups).find((group) => groupKey(group.name) === groupKey(name));
}

/** A roster's cells may be longer than a tournament's fields. */
function clipped(text: string | null | undefined): string | null {
  const whole = tidy(text ?? '').slice(0, TOURNAMENT_LIMITS.nameLength);
  return whole.replace(/[\ud800-\udbff]$/, '').trim() || null;
}

function profileOf(given: NewMember, today: string): Profile {
  const details = detailsOf(given, clipped);
  const ageAsOf = details.age === null ? null : today;
  return { ...details, name: details.name || '?', rating: given.rating ?? null, ageAsOf };
}

/** An age that is given is the member's on the day `today`. */
export function editedProfile(profile: Profile, details: Partial<MemberDetails>, today: string): Profile {
  return profileOf({ ...profile, ...defined(details) }, details.age === undefined ? (profile.ageAsOf ?? today) : today);
}

export function erased(member: Member): Member {
  return { ...member, hasLeft: true, profile: null };
}

/** A member's personal fields, with the age that they have reached on a `YYYY-MM-DD` day. */
export function detailsOn(date: string, profile: Profile): PersonalDetails {
  return { ...detailsOf(profile), age: ageOn(date, profile) };
}

/** Adds every row. A row with no group goes into the first. */
export function enrol(club: Club, rows: readonly NewMember[], today: string): Result<Club, ClubRefusal> {
  if (club.members.length + rows.length > CLUB_LIMITS.members) return err('too-many-members');
  const groups = [...club.groups];
  const groupIds = new Map(groupsInUse(groups).map(({ name, id }) => [groupKey(name), id]));
  const members = [...club.members];
  for (const row of rows) {
    const name = clipped(row.group);
    if (name && !groupIds.has(groupKey(name))) {
      if (groups.length === CLUB_LIMITS.groups) return err('too-many-groups');
      groups.push({ id: groups.length + 1, name, variant: variantOfGroup(name) });
      groupIds.set(groupKey(name), groups.length);
    }
    const group = (name && groupIds.get(groupKey(name))) || 1;
    members.push({ id: members.length + 1, group, hasLeft: false, profile: profileOf(row, today) });
  }
  return ok({ ...club, groups, members });
}

/** For each row, the id of the one of `members` that it stands for, or `null` if it is somebody new. */
export function recognise(members: readonly Member[], rows: readonly NewMember[], today: string): (number | null)[] {
  const known = members.filter(isKnown).map(({ id, profile }) => ({ ...profile, id, age: ageOn(today, profile) }));
  const incoming = rows.map((row, index) => ({ ...profileOf(row, today), index }));
  const ids = new Map(mergeRoster(known, incoming).matched.map((match) => [match.incoming.index, match.known.id]));
  return rows.map((_, index) => ids.get(index) ?? null);
}

/** How members are named to each other, and to visitors. */
export function sharedNameStyle({ settings }: Club): 'full' | 'short' {
  return settings.isForAdults ? 'full' : 'short';
}

/** Each member's name by id, no two alike. */
export function memberNames({ members }: Club, style: 'full' | 'short'): (id: number) => string {
  const known = members.filter(isKnown);
  const written = known.map(({ profile }) => profile.name);
  const shown = style === 'short' ? shortNames(written) : distinctNames(written);
  const names = new Map(known.map(({ id }, index) => [id, shown[index]!]));
  return (id) => names.get(id) ?? ERASED_NAME;
}
