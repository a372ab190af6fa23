import { ok, type Result } from '@pawnhall/engine';
import type { Refusal } from '../commands.ts';
import { applyChanges, byId } from '../evolve.ts';
import { formatOf } from '../formats/index.ts';
import type { Change } from '../log.ts';
import { personOf } from '../people.ts';
import type { Register, Tournament } from '../state.ts';
import { teamsAfter } from '../teams/membership.ts';
import { refuse } from './decision.ts';
import { holdsResult } from './rounds.ts';

/**
 * What follows from a command's changes and goes into the same entry, so that one undo takes back both. It is read off
 * the two states, so it holds for every command. Games with results are taken away only where that `canBeUndone`.
 */
export function followUps(
  before: Tournament,
  changes: readonly Change[],
  register: Register,
  { canBeUndone, isUndo }: { canBeUndone: boolean; isUndo: boolean },
): Result<Change[], Refusal> {
  const isConcerned = ({ sections, teams }: Tournament): boolean =>
    teams.length > 0 || sections.some((one) => one.teamPlay ?? formatOf(one).followUp);
  if (changes.length === 0 || (!isConcerned(before) && !changes.some(({ of }) => of === 'sections'))) return ok([]);
  const after = applyChanges(before, changes);
  const following = [
    // An undo puts players back in their teams by itself, or in none.
    ...teamsAfter(before, after, (player) => (isUndo ? null : personOf(register, player)?.school)),
    ...after.sections.flatMap((section) => formatOf(section).followUp?.(before, after, section) ?? []),
  ];
  const lost = following.flatMap(({ of, id, after: kept }) =>
    of === 'pairings' && !kept ? (byId(after.pairings, id) ?? []) : [],
  );
  const played = lost.filter(
    (pairing) => holdsResult(after, pairing) || (pairing.game && pairing.game.status !== 'waiting'),
  );
  return played.length > 0 && !canBeUndone
    ? refuse('later-matches', { pairings: played.map(({ id }) => id) })
    : ok(following);
}
