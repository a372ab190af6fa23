import { ok } from '@pawnhall/engine';
import type { NewSample, SampleNote } from '@pawnhall/protocol/club';
import { createClub, decideClub, type Club, type ClubChange } from '@pawnhall/tournament/club';
import { newId } from '../../ids.ts';
import { refuse, type Reply } from '../../reply.ts';
import { Arrivals, type NewState } from '../restore.ts';
import type { ClubWithAccess, StoredClub } from '../stored.ts';
import { SAMPLE_MEMBERS } from './members.ts';
import { SampleTerm } from './term.ts';

const LIFE_MS = 24 * 60 * 60_000;

/** About what a sample's objects store, for the quota. */
export const SAMPLE_BYTES = 400_000;

/** It is part of the club's access, which no command can give it and no backup holds. */
export type Sample = Omit<SampleNote, 'isUsed'>;

function namedClub({ name, term, groups, houseRules, date }: NewSample): Reply<Club> {
  const changes: ClubChange[] = [
    { type: 'edit-group', group: 1, name: groups.chess },
    { type: 'edit-group', group: 2, name: groups.pawns },
    { type: 'edit-term', term: 1, name: term },
  ];
  let made = createClub({ name, houseRules }, SAMPLE_MEMBERS, date);
  for (const change of changes) {
    if (!made.ok) break;
    const step = decideClub({ club: made.value, today: date, underWay: null, newTournamentId: newId }, change);
    made = step.ok ? ok(step.value.club) : step;
  }
  return made.ok ? made : refuse(made.error);
}

/** Puts the meetings aside in storage, as a restore does. */
export function createSample(stored: StoredClub, request: NewSample, nowMs: number): Reply<NewState> {
  const named = namedClub(request);
  if (!named.ok) return named;
  const { club, game } = new SampleTerm(new Arrivals(stored), nowMs).play(named.value, request.date);
  return ok({ club, sample: { expiresMs: nowMs + LIFE_MS, game } });
}

/** A child who is added at a meeting's desk leaves no line in the club's log. */
export function sampleNoteOf({ club, access }: ClubWithAccess, logLines: number): SampleNote | undefined {
  return access.sample && { ...access.sample, isUsed: logLines > 0 || club.members.length > SAMPLE_MEMBERS.length };
}
