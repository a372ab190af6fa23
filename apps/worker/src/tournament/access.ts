import { err, ok } from '@pawnhall/engine';
import { tournamentError } from '@pawnhall/protocol/refusals';
import type { AccessCommand } from '@pawnhall/protocol/tournament';
import { byId, deviceToRemove, mayCommand } from '@pawnhall/tournament/tournament';
import type { Links, LogEntry, ServerCommand, Tournament, TournamentRole } from '@pawnhall/tournament/tournament';
import { refuse, type Reply } from '../reply.ts';
import type { Command, Facts } from './commands.ts';

/** It stands for a secret hash when a club reads or commands its meetings. No secret has it as its hash. */
export const FROM_CLUB = 'club';

export const SEAT_CODE_MS = 10 * 60_000;

const MOST_DEVICES = 5000;

/** What a club shares with its meetings. The lists hold secret hashes. */
export type SharedAccess = {
  readonly directors: readonly string[];
  readonly assistants: readonly string[];
  readonly joinCode: string | null;
  /** Those that have joined. */
  readonly devices: readonly string[];
  /** The watch secret is kept as it is, so that the desk can show the parents' link again. `key` is its hash. */
  readonly watch: { readonly secret: string; readonly key: string } | null;
  /** The club has started another meeting since. */
  readonly hasLaterMeeting?: boolean;
  readonly sampleExpiresMs?: number;
  /** It goes up with each change, since a call that the club gave up on can arrive after a later one. */
  readonly revision?: number;
  /** The club's latest removals. A meeting carries out those that are newer than its own `revision`. */
  readonly removals?: readonly Removal[];
};

/** `device` is `null` where every device had to join again. */
export type Removal = { readonly device: string | null; readonly revision: number };

/** `usedBy` lets the device whose answer was lost ask again. */
type SeatCode = {
  readonly code: string;
  readonly player: number;
  readonly expiresMs: number;
  readonly usedBy?: string;
};

/** Who may come in. It is stored beside the log, and is in no backup. */
export type Access = Omit<SharedAccess, 'removals'> & {
  readonly id: string;
  readonly club: string | null;
  readonly seatCodes: readonly SeatCode[];
  /** The secret hash of the link that may send wooden boards' moves, and nothing else. */
  readonly relay?: string;
  readonly signUpCode?: string;
  /** By team, the secret hash of its captain's link. */
  readonly captains?: Readonly<Record<number, string>>;
};

export function newAccess(id: string, { removals, ...shared }: Partial<Access & SharedAccess>): Access {
  return {
    id,
    directors: [],
    assistants: [],
    devices: [],
    watch: null,
    club: null,
    joinCode: null,
    seatCodes: [],
    ...shared,
  };
}

/** `null` for a stranger, once the id alone no longer lets one watch. */
export function roleOf(
  { directors, assistants, devices, watch }: Access,
  secretHash: string | null,
): TournamentRole | null {
  if (secretHash !== null && directors.includes(secretHash)) return 'director';
  if (secretHash !== null && assistants.includes(secretHash)) return 'assistant';
  if (secretHash !== null && devices.includes(secretHash)) return 'player';
  return watch === null || watch.key === secretHash ? 'viewer' : null;
}

/** Whether a secret, or the id alone, let one watch before and no longer does. */
export function isAnyoneShutOut(before: Access, after: Access): boolean {
  if (before === after || after.watch === null) return false;
  const hashes = [before.watch?.key ?? null, ...before.directors, ...before.assistants, ...before.devices];
  return hashes.some((secretHash) => roleOf(after, secretHash) === null);
}

export function isStaff(role: TournamentRole | null): role is 'director' | 'assistant' {
  return role === 'director' || role === 'assistant';
}

export function teamOfCaptain({ captains = {} }: Access, secretHash: string): number | null {
  return Number(Object.entries(captains).find(([, hash]) => hash === secretHash)?.[0]) || null;
}

export function mayRelay(access: Access, secretHash: string): boolean {
  return secretHash === access.relay || roleOf(access, secretHash) === 'director';
}

export function linksOf(access: Access): Links {
  const { joinCode, watch, assistants, club, hasLaterMeeting, sampleExpiresMs, relay, signUpCode } = access;
  const links = { joinCode, watchKey: watch?.secret ?? null, hasAssistant: assistants.length > 0, club };
  return {
    ...links,
    ...(hasLaterMeeting && { hasLaterMeeting }),
    ...(sampleExpiresMs && { sampleExpiresMs }),
    ...(relay && { hasRelay: true }),
    ...(signUpCode && { signUpCode }),
  };
}

/**
 * A meeting's access once it has the club's, and the devices that are to lose their names. Any other device that holds a
 * name stays in, though the club may not know it: it may have come by a seat code.
 */
export function withSharedAccess(
  access: Access,
  { players }: Tournament,
  { removals = [], ...shared }: Partial<SharedAccess>,
): { access: Access; removed: string[] } {
  const known = access.revision ?? 0;
  if ((shared.revision ?? Infinity) < known) return { access, removed: [] };
  const news = removals.filter(({ revision }) => revision > known);
  const isRemoved = (device: string): boolean => news.some((removal) => (removal.device ?? device) === device);
  const named = players.flatMap(({ device }) => device ?? []);
  const former = players.flatMap(({ formerDevice }) => formerDevice?.device ?? []);
  const devices = [...new Set([...(shared.devices ?? access.devices), ...named.filter((one) => !isRemoved(one))])];
  return { access: { ...access, ...shared, devices }, removed: [...named, ...former].filter(isRemoved) };
}

/** An undo must not give a name back to a device that has been shut out since. */
export function isStrangerNamed({ devices }: Access, { changes }: LogEntry): boolean {
  const named = changes.flatMap((change) => (change.of === 'players' ? (change.after?.device ?? []) : []));
  return named.some((device) => !devices.includes(device));
}

/** When the list is full, the oldest device without a name makes room, so that nobody can lock others out. */
function admitting(access: Access, { players }: Tournament, secretHash: string): Access {
  if (access.devices.includes(secretHash)) return access;
  const named = new Set(players.map(({ device }) => device));
  const dropped = access.devices.length < MOST_DEVICES ? null : access.devices.find((device) => !named.has(device));
  return { ...access, devices: [...access.devices.filter((device) => device !== dropped), secretHash] };
}

/** The device that a command shuts out. An erased player's goes with the name, but a club's is the club's to keep. */
export function deviceShutOut(
  { state, access }: { state: Tournament; access: Access },
  command: Command | ServerCommand,
): string | null {
  if (command.type === 'remove-device') return deviceToRemove(state, command.player);
  return command.type === 'erase-player' && !access.club ? (byId(state.players, command.player)?.device ?? null) : null;
}

export function withoutDevice(access: Access, device: string | null): Access {
  return device === null ? access : { ...access, devices: access.devices.filter((other) => other !== device) };
}

export function isAccessCommand(command: Command): command is AccessCommand {
  return ['replace-link', 'replace-join-code', 'replace-sign-up-code', 'seat-code'].includes(command.type);
}

export function authorise(access: Access, secretHash: string, command: Command): Reply<TournamentRole> {
  if (secretHash === FROM_CLUB) return ok('director');
  const role = roleOf(access, secretHash) ?? 'viewer';
  const isAllowed =
    isAccessCommand(command) || command.type === 'play-by-link' ? role === 'director' : mayCommand(role, command.type);
  if (!isAllowed) return refuse('not-allowed');
  return access.club !== null && isForTheClub(command) ? refuse('belongs-to-club') : ok(role);
}

/** These would leave a meeting at odds with its club. */
function isForTheClub(command: Command): boolean {
  if (command.type === 'replace-link') return command.link === 'director' || command.link === 'assistant';
  return ['replace-join-code', 'replace-sign-up-code', 'erase-player'].includes(command.type);
}

export function changeAccess(
  { state, access }: { state: Tournament; access: Access },
  command: AccessCommand,
  { code, newSecretHash }: Partial<Facts>,
  nowMs: number,
): Reply<Access> {
  switch (command.type) {
    case 'seat-code': {
      const { player } = command;
      if (!code || !byId(state.players, player)) return err(tournamentError({ code: 'unknown-player' }));
      const others = access.seatCodes.filter((seat) => seat.player !== player && seat.expiresMs > nowMs);
      return ok({ ...access, seatCodes: [...others, { code, player, expiresMs: nowMs + SEAT_CODE_MS }] });
    }
    case 'replace-join-code':
      return ok({ ...access, joinCode: code ?? null });
    case 'replace-sign-up-code':
      return ok({ ...access, signUpCode: code });
    case 'replace-link': {
      const { secret } = command;
      // The watch secret is shown to assistants, so one secret must never serve two roles.
      if (newSecretHash && isInUse(access, newSecretHash)) return refuse('secret-in-use');
      if (command.link === 'captain') {
        if (!byId(state.teams, command.team)) return err(tournamentError({ code: 'unknown-team' }));
        const { [command.team]: _, ...others } = access.captains ?? {};
        return ok({ ...access, captains: newSecretHash ? { ...others, [command.team]: newSecretHash } : others });
      }
      const hashes = newSecretHash ? [newSecretHash] : [];
      const watch = secret !== null && newSecretHash ? { secret, key: newSecretHash } : null;
      const change = {
        director: { directors: hashes },
        assistant: { assistants: hashes },
        watch: { watch },
        relay: { relay: newSecretHash },
      }[command.link];
      return ok({ ...access, ...change });
    }
  }
}

/** The secret of a link that gives no more of a role than a stranger's might. */
function isLinkOnly(access: Access, secretHash: string): boolean {
  return secretHash === access.watch?.key || secretHash === access.relay || teamOfCaptain(access, secretHash) !== null;
}

function isInUse(access: Access, secretHash: string): boolean {
  return isLinkOnly(access, secretHash) || (roleOf(access, secretHash) ?? 'viewer') !== 'viewer';
}

/** `player` is set for a seat code. `movesSeat` is false when the same device asks again. */
type Admission = { readonly access: Access; readonly player?: number; readonly movesSeat: boolean };

/** Lets a device in by the join code, or into a player's seat by a seat code, which no other device can then use. */
export function admit(
  { state, access }: { state: Tournament; access: Access },
  secretHash: string,
  code: string,
  nowMs: number,
): Reply<Admission> {
  const seat = access.seatCodes.find((one) => one.code === code && one.expiresMs > nowMs);
  if (seat ? (seat.usedBy ?? secretHash) !== secretHash : code !== access.joinCode) return refuse('unknown-code');
  if (isStaff(roleOf(access, secretHash)) || isLinkOnly(access, secretHash)) return refuse('not-allowed');
  if (seat?.usedBy) return ok({ access, player: seat.player, movesSeat: false });
  const admitted = admitting(access, state, secretHash);
  if (!seat) return ok({ access: admitted, movesSeat: false });
  const seatCodes = access.seatCodes.map((one) => (one === seat ? { ...one, usedBy: secretHash } : one));
  return ok({ access: { ...admitted, seatCodes }, player: seat.player, movesSeat: true });
}
