import type { Access } from './access.ts';

// A child takes a name at a meeting, and the meeting reports that. So the club knows whose progress a tablet shows, and
// who is answering in a lesson.

/** What a device has to do with the members. */
export type DeviceName = {
  /** `null` once it has given the name up. */
  readonly member: number | null;
  readonly meeting: number;
  /** Whose names it has had. What they did on it while it was offline may still be to come. */
  readonly former: readonly number[];
};

const MOST_FORMER_NAMES = 40;

/** `held` has every name that is taken at the latest meeting. A device that was not there keeps an earlier one. */
export function withNames(access: Access, meeting: number, held: ReadonlyMap<string, number>): Access {
  const names: Record<string, DeviceName> = {};
  for (const device of access.devices) {
    const before = access.names?.[device];
    const member = held.get(device) ?? null;
    if (member === null && before?.meeting !== meeting) {
      if (before) names[device] = before;
      continue;
    }
    const all = new Set([...(before?.former ?? []), ...(before?.member ? [before.member] : [])]);
    names[device] = { member, meeting, former: [...all].filter((one) => one !== member).slice(-MOST_FORMER_NAMES) };
  }
  return JSON.stringify(names) === JSON.stringify(access.names ?? {}) ? access : { ...access, names };
}

/** The member whose name a device has. With `meeting`, only a name that it took there counts. */
export function memberOfDevice({ names }: Access, device: string, meeting?: number | null): number | null {
  const name = names?.[device];
  return name && (meeting === undefined || name.meeting === meeting) ? name.member : null;
}

export function hasHadName({ names }: Access, device: string, member: number): boolean {
  return names?.[device]?.member === member || (names?.[device]?.former.includes(member) ?? false);
}
