import { ok } from '@pawnhall/engine';
import { captainPage, type CaptainPage, type Lineup } from '@pawnhall/tournament/tournament';
import { refuse, type Reply } from '../reply.ts';
import { teamOfCaptain } from './access.ts';
import { askRules } from './commands.ts';
import type { TournamentWithAccess } from './stored.ts';

export type GivenLineup = { readonly match?: number; readonly lineup: Lineup };

export function captainPageFor(current: TournamentWithAccess, secretHash: string): Reply<CaptainPage> {
  const page = captainPage(current, teamOfCaptain(current.access, secretHash) ?? 0);
  return page ? ok(page) : refuse('not-allowed');
}

/** The team is the link's own, whatever the request says. */
export function decideLineup(
  current: TournamentWithAccess,
  secretHash: string,
  given: GivenLineup,
  nowMs: number,
): ReturnType<typeof askRules> {
  const team = teamOfCaptain(current.access, secretHash);
  return team === null
    ? refuse('not-allowed')
    : askRules(current, { ...given, type: 'set-lineup', team }, { by: 'captain', nowMs });
}
