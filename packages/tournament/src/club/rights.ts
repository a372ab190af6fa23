import type { StaffRole } from '../tournament/state.ts';
import type { ClubRole } from './state.ts';

/**
 * What can be read of a club beside its view. `history` is the page of any member, and any board. `teaching` is its
 * lessons, its homework and everybody's progress.
 */
type ClubPart = 'table' | 'history' | 'teaching' | 'roster' | 'log' | 'backup';

const READERS: Readonly<Record<ClubPart, readonly ClubRole[]>> = {
  table: ['director', 'assistant'],
  history: ['director', 'assistant'],
  teaching: ['director', 'assistant'],
  roster: ['director'],
  log: ['director'],
  backup: ['director'],
};

/** An assistant may type in scoresheets. Every other change, such as `delete`, is the director's. */
export function mayCommandClub(role: ClubRole, type: string): role is StaffRole {
  return role === 'director' || (role === 'assistant' && type === 'save-scoresheet');
}

export function mayReadClub(role: ClubRole, part: ClubPart): boolean {
  return READERS[part].includes(role);
}

/**
 * How a page or a board that is about `members` names people to this reader, or `null` if they may not read it.
 * `ownMember` is the member whose family link the reader holds.
 */
export function historyNames(
  role: ClubRole,
  ownMember: number | undefined,
  members: readonly number[],
): 'full' | 'short' | null {
  if (mayReadClub(role, 'history')) return 'full';
  return role === 'family' && ownMember !== undefined && members.includes(ownMember) ? 'short' : null;
}
