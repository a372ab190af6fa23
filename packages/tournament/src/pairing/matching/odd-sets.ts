import type { Blossom } from './blossom.ts';
import type { VertexSet } from './vertex-set.ts';

type OddSet = { readonly parent: OddSet | null; readonly depth: number; readonly dualWithParents: number };

const WHOLE_GRAPH: OddSet = { parent: null, depth: 0, dualWithParents: 0 };

/** The blossoms of a solution that have a positive dual. A cheapest matching leaves each by exactly one edge. */
export class OddSets {
  readonly all: VertexSet[] = [];
  /** The smallest set around each vertex. */
  readonly #smallest: readonly OddSet[];

  constructor(leaves: readonly Blossom<number>[]) {
    const known = new Map<Blossom<number>, OddSet>();
    this.#smallest = leaves.map((leaf) => {
      if (!leaf.parent) return WHOLE_GRAPH;
      const unknown: Blossom<number>[] = [];
      let above: Blossom<number> | null = leaf.parent;
      for (; above && !known.has(above); above = above.parent) unknown.push(above);
      let set = above ? known.get(above)! : WHOLE_GRAPH;
      for (const blossom of unknown.reverse()) {
        const { dual } = blossom;
        if (dual > 0) {
          set = { parent: set, depth: set.depth + 1, dualWithParents: set.dualWithParents + dual };
          this.all.push(blossom.members);
        }
        known.set(blossom, set);
      }
      return set;
    });
  }

  /** How many sets hold one of the two vertices and not the other. */
  crossings(a: number, b: number): number {
    const first = this.#smallest[a]!;
    const second = this.#smallest[b]!;
    return first === second ? 0 : first.depth + second.depth - 2 * smallestAround(first, second).depth;
  }

  /** The sum of the duals of the sets that hold both. */
  sharedDual(a: number, b: number): number {
    return smallestAround(this.#smallest[a]!, this.#smallest[b]!).dualWithParents;
  }
}

function smallestAround(first: OddSet, second: OddSet): OddSet {
  while (first !== second) {
    if (first.depth >= second.depth) first = first.parent!;
    else second = second.parent!;
  }
  return first;
}
