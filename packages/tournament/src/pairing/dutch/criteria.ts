import type { EdgeCost } from '../matching/graph.ts';
import { membersOf, only, span, type VertexSet } from '../matching/vertex-set.ts';
import { type Bracket, downfloatersOf, placesOf, vertexCount } from './bracket.ts';
import { allocateColors, hasHadTwiceRunning, mustHaveSameColor, wantSameColor } from './colors.ts';
import type { Player } from './player.ts';

/** Something to keep as small as possible, as a sum over the edges of a bracket's graph. */
type Criterion = {
  readonly cost: EdgeCost;
  /** At least one end of every edge that has a cost. */
  readonly touching: VertexSet;
  /** If given, the cost depends only on which of these sets, and whether `touching`, each end is in. */
  readonly sets?: readonly VertexSet[];
};

/** Counts those of `vertices` who get a partner from `start` up to `end`. */
function countPartners(bracket: Bracket, vertices: VertexSet, start: number, end = vertexCount(bracket)): Criterion {
  const count: EdgeCost = (vertex, partner) => (partner >= start && partner < end && vertices & only(vertex) ? 1 : 0);
  return {
    touching: start < end ? vertices : 0n,
    sets: [span(start, end)],
    cost: (first, second) => count(first, second) + count(second, first),
  };
}

/**
 * Counts the pairs in the bracket that have a fault. Only those with one of the `suspects` can have it, and it depends
 * only on which of the `sets` the players are in.
 */
function countPairs(
  { players, end }: Bracket,
  suspects: VertexSet,
  sets: readonly VertexSet[],
  hasFault: (a: Player, b: Player) => boolean,
): Criterion {
  return {
    touching: suspects,
    sets: [span(0, end), ...sets],
    cost: (first, second) => (second < end && hasFault(players[first]!, players[second]!) ? 1 : 0),
  };
}

type Run = { readonly start: number; readonly end: number; readonly members: VertexSet };

/** The vertices before `last` in runs of equal score. Counting each run in turn compares lists of scores. */
function scoreRuns({ players }: Bracket, last: number): Run[] {
  const runs: Run[] = [];
  for (let start = 0, end = 1; end <= last; end++) {
    if (end < last && players[end]!.score === players[start]!.score) continue;
    runs.push({ start, end, members: span(start, end) });
    start = end;
  }
  return runs;
}

/** The field's penalties for exceptions and wishes. They hold for every edge, in the bracket or not. */
export function penaltyCriteria({
  field,
  players,
  standIns,
}: Pick<Bracket, 'field' | 'players' | 'standIns'>): Criterion[] {
  return field.penalties.map((penalty) => ({
    touching: span(0, players.length),
    cost(first, second) {
      if (second < players.length) return penalty(players[first]!, players[second]!);
      return standIns > 0 ? 0 : penalty(players[first]!, null);
    },
  }));
}

/** The penalties, then C6 to C8: how many float down, on which scores, and how the next bracket fares. */
export function downfloaterCriteria(bracket: Bracket): Criterion[] {
  const { firstResident, end, endOfNextGroup } = bracket;
  const criteria = [
    ...penaltyCriteria(bracket),
    countPartners(bracket, span(0, end), end),
    ...scoreRuns(bracket, firstResident).map((run) => countPartners(bracket, run.members, end)),
  ];
  if (endOfNextGroup === end) return criteria;
  return [
    ...criteria,
    countPartners(bracket, span(0, endOfNextGroup), endOfNextGroup),
    ...scoreRuns(bracket, end).map((run) => countPartners(bracket, run.members, endOfNextGroup)),
  ];
}

/** What the player who gets the bye costs. The bye is the vertex after the players. */
export function byeCriterion(players: readonly Player[], costOf: (player: Player) => number): Criterion {
  const bye = players.length;
  const costs = players.map(costOf);
  return {
    touching: only(bye),
    sets: [...new Set(costs)].map((cost) => placesOf(players, bye, (player) => costOf(player) === cost)),
    cost: (first, second) => (second === bye ? costs[first]! : 0),
  };
}

/** C9, if the bracket's only downfloater gets the bye. `mates` is a best candidate by the criteria before it. */
function byeCriteria(bracket: Bracket, mates: Int32Array): Criterion[] {
  const { players, firstResident, byeScore } = bracket;
  if (byeScore === null || byeScore < players[firstResident]!.score) return [];
  if (downfloatersOf(bracket, mates).length !== 1) return [];
  return [byeCriterion(players, ({ unplayedRounds }) => unplayedRounds)];
}

function isLopsided({ colorDifference }: Player): boolean {
  return Math.abs(colorDifference) > 1;
}

function hasStrongPreference({ preference }: Player): boolean {
  return preference?.strength === 'strong';
}

function givesThirdColorRunning(a: Player, b: Player): boolean {
  if (!mustHaveSameColor(a, b)) return false;
  const { white, black } = allocateColors(a, b, 'white');
  return a.preference!.color === 'white' ? hasHadTwiceRunning(black, 'black') : hasHadTwiceRunning(white, 'white');
}

function deniesStrongPreference(a: Player, b: Player): boolean {
  if (!wantSameColor(a, b) || a.preference!.strength === 'mild' || b.preference!.strength === 'mild') return false;
  return hasStrongPreference(a) || hasStrongPreference(b);
}

/** C10 to C13. */
function colorCriteria(bracket: Bracket): Criterion[] {
  const { field, players, end } = bracket;
  const those = (test: (player: Player) => boolean): VertexSet => placesOf(players, end, test);
  const wantWhite = those(({ preference }) => preference?.color === 'white');
  const wantBlack = those(({ preference }) => preference?.color === 'black');
  const absolute = those(({ preference }) => preference?.strength === 'absolute');
  const criteria = [
    countPairs(bracket, wantWhite | wantBlack, [wantWhite], wantSameColor),
    countPairs(bracket, those(hasStrongPreference), [wantWhite, absolute], deniesStrongPreference),
  ];
  // C10 and C11 are about two who must have the same colour, which C3 allows only to topscorers or by exception.
  if (field.penalties.length === 0 && those(({ isTopscorer }) => isTopscorer) === 0n) return criteria;
  return [
    countPairs(
      bracket,
      those(isLopsided),
      [wantWhite],
      (a, b) => isLopsided(a) && isLopsided(b) && wantSameColor(a, b),
    ),
    countPairs(bracket, absolute, membersOf(absolute).map(only), givesThirdColorRunning),
    ...criteria,
  ];
}

/** C14 to C21: floats that repeat those of the previous round, or of the one before it. */
function floatCriteria(bracket: Bracket): Criterion[] {
  const { players, firstResident, end } = bracket;
  const residents = span(firstResident, end);
  const movedDown = scoreRuns(bracket, firstResident);
  const counts: Criterion[] = [];
  const scoreDifferences: Criterion[] = [];
  for (const back of [0, 1]) {
    const wentDown = placesOf(players, end, ({ floats }) => floats[back] === 'down');
    const upfloaters = residents & placesOf(players, end, ({ floats }) => floats[back] === 'up');
    counts.push(countPartners(bracket, residents & wentDown, end));
    counts.push(countPartners(bracket, upfloaters, 0, firstResident));
    for (const run of movedDown) scoreDifferences.push(countPartners(bracket, run.members & wentDown, end));
    for (const run of movedDown) scoreDifferences.push(countPartners(bracket, upfloaters, run.start, run.end));
  }
  return [...counts, ...scoreDifferences];
}

/** C9 to C21. `mates` is a best candidate by the downfloater criteria. */
export function qualityCriteria(bracket: Bracket, mates: Int32Array): Criterion[] {
  return [...byeCriteria(bracket, mates), ...colorCriteria(bracket), ...floatCriteria(bracket)].filter(
    ({ touching }) => touching !== 0n,
  );
}
