import { err, ok } from '@pawnhall/engine';
import type { ClubAccessCommand, ClubCommand, ClubLinks } from '@pawnhall/protocol/club';
import { errorFrom } from '@pawnhall/protocol/refusals';
import { CLUB_LIMITS, isKnown, mayCommandClub, withId, type Club, type ClubRole } from '@pawnhall/tournament/club';
import { isClassroomCommand, mayCommandClassroom } from '@pawnhall/tournament/teaching';
import { refuse, type Reply } from '../reply.ts';
import type { Removal } from '../tournament/access.ts';
import type { Facts } from './commands.ts';
import { memberOfDevice, type DeviceName } from './names.ts';
import type { Sample } from './sample/create.ts';
import type { ClubWithAccess } from './stored.ts';

/** Who may come in. `director`, `devices` and each `key` are secret hashes. None of this is in a backup. */
export type Access = {
  readonly id: string;
  readonly director: string;
  readonly assistants: readonly { readonly id: number; readonly label: string; readonly key: string }[];
  readonly lastAssistantId: number;
  readonly families: readonly { readonly member: number; readonly key: string }[];
  readonly devices: readonly string[];
  /** By device. */
  readonly names?: Readonly<Record<string, DeviceName>>;
  /** The secret is kept as it is, so that the link can be shown again. It opens the public page and has no role. */
  readonly publicLink?: { readonly secret: string; readonly key: string } | null;
  readonly joinCode: string;
  /** It goes up with every change, so that a meeting can tell a late copy from the newest. */
  readonly revision: number;
  /** The latest, for meetings to carry out. */
  readonly removals?: readonly Removal[];
  readonly sample?: Sample;
};

/** A meeting hears of each removal at once, so these are kept only for one that cannot be reached for a while. */
const MOST_REMOVALS = 200;

export function newAccess(id: string, director: string, joinCode: string): Access {
  return { id, director, assistants: [], lastAssistantId: 0, families: [], devices: [], joinCode, revision: 0 };
}

/** A field for whatever shows a sample without its snapshot. */
export function sampleExpiryOf({ sample }: Access): { sampleExpiresMs?: number } {
  return sample ? { sampleExpiresMs: sample.expiresMs } : {};
}

export function memberOfFamily({ families }: Access, secretHash: string | null): number | undefined {
  return families.find((family) => family.key === secretHash)?.member;
}

/** The member whose progress a secret shows: by their family's link, or on a device that has their name. */
export function ownMemberOf(access: Access, secretHash: string): number | null {
  return memberOfFamily(access, secretHash) ?? memberOfDevice(access, secretHash);
}

export function roleOf(access: Access, secretHash: string | null): ClubRole | null {
  if (secretHash === access.director) return 'director';
  if (access.assistants.some((assistant) => assistant.key === secretHash)) return 'assistant';
  if (memberOfFamily(access, secretHash)) return 'family';
  return secretHash !== null && access.devices.includes(secretHash) ? 'device' : null;
}

/** The club as it is, and who is asking. */
export type Caller = ClubWithAccess & { readonly secretHash: string; readonly role: ClubRole };

export const NOT_ALLOWED: Reply<never> = err(errorFrom('club', 'not-allowed'));

export function identify(current: ClubWithAccess | null, secretHash: string | null): Reply<Caller> {
  if (!current) return refuse('not-found');
  if (secretHash === null) return refuse('no-secret');
  const role = roleOf(current.access, secretHash);
  return role ? ok({ ...current, secretHash, role }) : refuse('unknown-link');
}

export function isPublicLink({ publicLink }: Access, secretHash: string): boolean {
  return secretHash === publicLink?.key;
}

export function authorise(current: ClubWithAccess | null, secretHash: string, command: ClubCommand): Reply<ClubRole> {
  const caller = identify(current, secretHash);
  if (!caller.ok) return caller;
  const { role } = caller.value;
  const isAllowed = isClassroomCommand(command)
    ? mayCommandClassroom(role, command)
    : mayCommandClub(role, command.type);
  return isAllowed ? ok(role) : NOT_ALLOWED;
}

export function linksFor(role: ClubRole, access: Access): ClubLinks | null {
  const { joinCode, devices, assistants, families, publicLink } = access;
  const shared = { joinCode, devices: devices.length, assistants: [], sharedMembers: [] };
  if (role !== 'director') return role === 'assistant' ? shared : null;
  return {
    ...shared,
    assistants: assistants.map(({ id, label }) => ({ id, label })),
    sharedMembers: families.map(({ member }) => member),
    ...(publicLink && { publicSecret: publicLink.secret }),
  };
}

/** When the list is full the oldest makes room, so that nobody can lock others out. */
export function admitting(access: Access, secretHash: string): Access {
  return { ...access, devices: [...access.devices, secretHash].slice(-CLUB_LIMITS.devices) };
}

/** Shuts out one device, or with `null` all of them, here and in every meeting. */
export function withoutDevice(access: Access, device: string | null): Access {
  const earlier = device === null ? [] : (access.removals ?? []);
  const [everyone, ones] = [earlier.filter((one) => !one.device), earlier.filter((one) => one.device)];
  const stays = (other: string): boolean => other !== (device ?? other);
  return {
    ...access,
    devices: access.devices.filter(stays),
    names: Object.fromEntries(Object.entries(access.names ?? {}).filter(([other]) => stays(other))),
    removals: [...everyone, ...ones.slice(-MOST_REMOVALS), { device, revision: access.revision + 1 }],
  };
}

export function withoutFamily(access: Access, member: number): Access {
  return { ...access, families: access.families.filter((family) => family.member !== member) };
}

export function changeAccess(
  access: Access,
  club: Club,
  command: ClubAccessCommand,
  facts: Partial<Facts>,
): Reply<Access> {
  const { newSecretHash = '', joinCode = access.joinCode } = facts;
  const isInUse = roleOf(access, newSecretHash) !== null || isPublicLink(access, newSecretHash);
  if (newSecretHash && isInUse) return err(errorFrom('club', 'secret-in-use'));
  switch (command.type) {
    case 'replace-link':
      return ok({ ...access, director: newSecretHash });
    case 'add-assistant': {
      if (access.assistants.length >= CLUB_LIMITS.assistants) return refuse('too-many-assistants');
      const id = access.lastAssistantId + 1;
      return ok({
        ...access,
        lastAssistantId: id,
        assistants: [...access.assistants, { id, label: command.label, key: newSecretHash }],
      });
    }
    case 'remove-assistant':
      return ok({ ...access, assistants: access.assistants.filter(({ id }) => id !== command.assistant) });
    case 'share-member': {
      const { member, secret } = command;
      if (!isKnown(withId(club.members, member))) return refuse('unknown-member');
      const others = withoutFamily(access, member);
      return ok(
        secret === null ? others : { ...others, families: [...others.families, { member, key: newSecretHash }] },
      );
    }
    case 'replace-public-link':
      return ok({
        ...access,
        publicLink: command.secret === null ? null : { secret: command.secret, key: newSecretHash },
      });
    case 'replace-join-code':
      return ok({ ...(command.forgetsDevices ? withoutDevice(access, null) : access), joinCode });
  }
}
