import { boardFrom, NO_PROGRESS } from '@pawnhall/tournament/teaching';
import { expect } from 'vitest';
import { api, soon } from './api.ts';
import type { TestClub } from './clubs.ts';
import type { TestTournament } from './tournaments.ts';

export const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';

export function lesson(key = '1', title = 'Back rank') {
  return { key, title, steps: boardFrom(MATE).steps, orientation: 'white' } as const;
}

export function homework(key = '1', group: number | null = null, title = 'Back rank') {
  const own = { kind: 'own', title, positions: [{ fen: MATE, moves: ['a1a8'], lastMove: null }] } as const;
  const tasks = [{ kind: 'lesson', lesson: 'one-step', exercises: ['step', 'march'] }, own] as const;
  return { key, group, date: '2027-01-07', due: null, tasks };
}

export function sendProgress(club: TestClub, member: number, secret: string, fields: object) {
  return api(`/clubs/${club.id}/members/${member}/progress`, { secret, body: { ...NO_PROGRESS, ...fields } });
}

/** Waits until the club has heard whose name the device has. */
export async function takeName(club: TestClub, meeting: TestTournament, secret: string, member: number) {
  await meeting.do({ type: 'claim', player: member }, secret);
  await soon(async () => expect((await club.snapshot(secret)).learner?.member).toBe(member));
  return secret;
}
