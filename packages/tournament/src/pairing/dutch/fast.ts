import { preferInTurn } from '../matching/prefer-in-turn.ts';
import { Shortlist } from '../matching/shortlist.ts';
import { membersOf, only, setOf, span } from '../matching/vertex-set.ts';
import { type Bracket, graphOf, leads, range, remainderOf } from './bracket.ts';
import { downfloaterCriteria, qualityCriteria } from './criteria.ts';
import { narrowHorizon } from './horizon.ts';

/** Keeps the candidates of the earliest exchange between the remainder's upper part (S1) and its lower part (S2). */
function chooseExchange(bracket: Bracket, shortlist: Shortlist, remainder: readonly number[], pairCount: number): void {
  const { mates } = shortlist;
  const [upper, lower] = [remainder.slice(0, pairCount), remainder.slice(pairCount)];
  const firstLower = lower[0]!;
  const isLeader = (vertex: number): boolean => leads(bracket, vertex, mates[vertex]!);

  shortlist.keepCheapest((a, b) => (a >= firstLower && b < bracket.end ? 1 : 0), span(firstLower, bracket.end), []);
  if (upper.every(isLeader)) return;

  // As many enter S1 as leave it, so the sum of its numbers is least when both kinds are closest to its edge.
  const distances = new Int32Array(mates.length);
  remainder.forEach((vertex, place) => (distances[vertex] = Math.abs(place - pairCount)));
  const move = (vertex: number, partner: number): number =>
    leads(bracket, vertex, partner) === vertex < firstLower ? 0 : distances[vertex]!;
  shortlist.keepCheapest((a, b) => move(a, b) + move(b, a));

  // The number exchanged is fixed by now, so once all have been found the others need no look.
  const leaves = (vertex: number, partner: number): boolean => !leads(bracket, vertex, partner);
  preferInTurn(shortlist, upper.toReversed(), leaves, (undecided) => undecided.every(isLeader));
  const enters = (vertex: number, partner: number): boolean => leads(bracket, vertex, partner);
  preferInTurn(shortlist, lower, enters, (undecided) => !undecided.some(isLeader));
}

/** Gives each of the `leaders`, in turn, the highest-ranked opponent possible: the earliest transposition. */
function chooseOpponents(bracket: Bracket, shortlist: Shortlist, leaders: readonly number[]): void {
  // Every candidate left has these leaders, so edges that say otherwise are dead ends.
  if (leaders.length === 0) return;
  const all = setOf(leaders);
  shortlist.dropUnused(all, all | span(bracket.end, shortlist.mates.length));
  for (const above of membersOf(span(0, leaders.at(-1)!) & ~all))
    shortlist.dropUnused(only(above), all & ~span(0, above));
  for (const leader of leaders) shortlist.settle(leader);
}

/** Applies the criteria and then the order of candidates one step at a time, to the few players who can matter. */
export function pairBracketFast(whole: Bracket): Int32Array {
  const bracket = narrowHorizon(whole);
  const shortlist = Shortlist.of(graphOf(bracket));
  if (!shortlist) throw new Error('An earlier bracket left players who cannot be paired.');
  const { mates } = shortlist;
  const isLeader = (vertex: number): boolean => leads(bracket, vertex, mates[vertex]!);

  for (const { cost, touching, sets } of downfloaterCriteria(bracket)) shortlist.keepCheapest(cost, touching, sets);
  for (const { cost, touching, sets } of qualityCriteria(bracket, mates)) shortlist.keepCheapest(cost, touching, sets);

  const movedDown = range(0, bracket.firstResident);
  for (const vertex of movedDown) {
    shortlist.keepCheapest((a, b) => Number(a === vertex && b >= bracket.end), only(vertex), [span(0, bracket.end)]);
  }
  chooseOpponents(bracket, shortlist, movedDown.filter(isLeader));

  const remainder = remainderOf(bracket, mates);
  const pairCount = remainder.filter(isLeader).length;
  if (pairCount > 0) {
    chooseExchange(bracket, shortlist, remainder, pairCount);
    chooseOpponents(bracket, shortlist, remainder.filter(isLeader));
  }
  return mates;
}
