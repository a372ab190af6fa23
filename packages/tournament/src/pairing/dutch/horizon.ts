import { Graph } from '../matching/graph.ts';
import { anyLargestMatching } from '../matching/group-matching.ts';
import { sizeOf, span } from '../matching/vertex-set.ts';
import type { Bracket } from './bracket.ts';
import { allowed, type Field } from './field.ts';
import type { Player } from './player.ts';
import { colorDemand } from './restrictions.ts';

/**
 * Whether `group` is sure to find opponents for any `count` of the `visitors`, to spare any two more of its own, and
 * still to pair among itself, all without a penalty. By Dirac's theorem, an even number of players can be paired if each
 * can meet at least half of them.
 */
export function canAbsorb(field: Field, group: readonly Player[], visitors: readonly Player[], count: number): boolean {
  const mayRuleOut = (group.length - count - 2) / 2 - 1;
  if (mayRuleOut < 0) return false;
  let [mustHaveWhite, mustHaveBlack] = [0, 0];
  for (let place = 0; place < group.length; place++) {
    const demand = colorDemand(group[place]!);
    if (demand === 1) mustHaveWhite++;
    if (demand === -1) mustHaveBlack++;
  }
  const mostAlike = Math.max(mustHaveWhite, mustHaveBlack);
  if (field.mostRestrictions + mostAlike <= mayRuleOut) return true;
  if (mostAlike - 1 > mayRuleOut) return false;

  // That bound is quick but loose, above all where there are large teams.
  const members = span(0, group.length);
  return field
    .obstaclesAmong([...group, ...visitors])
    .every((obstacles, place) => sizeOf(obstacles & members) - Number(place < group.length) <= mayRuleOut);
}

/** How many are left over when as many as possible meet freely. The `movedDown` do not meet each other. */
function leftOver(field: Field, residents: readonly Player[], movedDown: readonly Player[]): number {
  const players = [...movedDown, ...residents];
  if (canAbsorb(field, residents, movedDown, movedDown.length)) return players.length % 2;
  return anyLargestMatching(new Graph(allowed(field.obstaclesAmong(players), movedDown.length))).unmatchedCount;
}

/**
 * The same bracket with as few of the lower players as can matter. They count only for completion (C4, C5) and for the
 * next bracket (C8), so where those are sure to go equally well whoever floats down, a few stand-ins replace them.
 */
export function narrowHorizon(bracket: Bracket): Bracket {
  const { field, players, firstResident, end, endOfNextGroup, byeScore } = bracket;
  const nextGroup = players.slice(end, endOfNextGroup);
  const rest = players.slice(endOfNextGroup);
  const isByeSettledIn = (group: readonly Player[]): boolean =>
    byeScore === null || group.some((player) => player.score === byeScore && field.canHaveByeFreely(player));
  const cutAt = (cut: number, standIns: number): Bracket => ({
    ...bracket,
    players: players.slice(0, cut),
    endOfNextGroup: cut,
    byeScore: null,
    standIns,
  });

  const downfloaters = leftOver(field, players.slice(firstResident, end), players.slice(0, firstResident));
  if (
    (isByeSettledIn(nextGroup) || isByeSettledIn(rest)) &&
    canAbsorb(field, nextGroup, players.slice(0, end), downfloaters) &&
    (rest.length === 0 || canAbsorb(field, rest, nextGroup, 1))
  ) {
    return cutAt(end, downfloaters);
  }
  // The next bracket makes at least the pairs that its residents could make alone.
  const passedOn = downfloaters + leftOver(field, nextGroup, []);
  const isRestSafe = isByeSettledIn(rest) && canAbsorb(field, rest, players.slice(0, endOfNextGroup), passedOn);
  return isRestSafe ? cutAt(endOfNextGroup, passedOn) : bracket;
}
