import { type EdgeCost, NONE } from './graph.ts';
import { firstOf, splitBy, type VertexSet } from './vertex-set.ts';

/** Vertices that a cost cannot tell apart, so that two of them can answer for all. */
export type Group = {
  readonly members: VertexSet;
  readonly first: number;
  /** `NONE` in a group of one. */
  readonly second: number;
};

/** The largest groups of `vertices` that none of the `sets` cuts through. Those in the first set come first. */
export function groupsOf(vertices: VertexSet, sets: readonly VertexSet[]): Group[] {
  return sets.reduce(splitBy, [vertices]).map((members) => {
    const others = members & (members - 1n);
    return { members, first: firstOf(members), second: others === 0n ? NONE : firstOf(others) };
  });
}

/** The cost of any edge between two groups, or within one. */
export function costBetween(a: Group, b: Group, cost: EdgeCost): number {
  if (a === b) return a.second === NONE ? 0 : cost(a.first, a.second);
  return a.first < b.first ? cost(a.first, b.first) : cost(b.first, a.first);
}
