import { NONE } from './graph.ts';
import { only, type VertexSet } from './vertex-set.ts';

export type Edge = readonly [from: number, to: number];

/** A place in the forest of alternating trees: an even number of edges from a root, an odd number, or not in it. */
export const OUTER = 0;
export const INNER = 1;
export const UNREACHED = 2;

const NO_EDGE: Edge = [NONE, NONE];
const NOTHING: readonly never[] = [];

/** One vertex, or an odd cycle of blossoms in which every vertex but the base is matched. */
export class Blossom<W> {
  parent: Blossom<W> | null = null;
  /** Around the cycle, starting with the one that holds the base. */
  children: readonly Blossom<W>[];
  /** `links[i]` leads from `children[i]` to the next child. Those at odd places are matched. */
  links: readonly Edge[];
  readonly members: VertexSet;
  readonly isVertex: boolean;
  base: number;
  /** What this blossom has added to the potential of each of its vertices. */
  dual: W;
  label: typeof OUTER | typeof INNER | typeof UNREACHED = UNREACHED;
  /** The unmatched vertex whose tree this blossom is in. */
  root = NONE;
  /** For an inner blossom, the edge from it to its parent in the tree. */
  entry = NO_EDGE;

  constructor(base: number, dual: W, children: readonly Blossom<W>[] = NOTHING, links: readonly Edge[] = NOTHING) {
    this.base = base;
    this.dual = dual;
    this.children = children;
    this.links = links;
    this.isVertex = children.length === 0;
    this.members = only(base);
    for (let place = 0; place < children.length; place++) {
      children[place]!.parent = this;
      this.members |= children[place]!.members;
    }
  }

  placeOfChildHolding(leaf: Blossom<W>): number {
    let child = leaf;
    while (child.parent !== this) child = child.parent!;
    return this.children.indexOf(child);
  }

  /** Matches the inside anew so that `vertex` is the base. The caller gives `vertex` its mate. */
  moveBase(vertex: number, leaves: readonly Blossom<W>[], mates: Int32Array): void {
    if (this.base === vertex) return;
    // Blossoms can nest thousands deep, so this does not recurse.
    const pending: [Blossom<W>, number][] = [[this, vertex]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [blossom, base] = next;
      if (blossom.base === base) continue;
      const { children, links } = blossom;
      const place = blossom.placeOfChildHolding(leaves[base]!);
      pending.push([children[place]!, base]);
      // Of the two ways round to the old base, the one of even length alternates.
      const [start, end] = place % 2 === 0 ? [0, place] : [place + 1, links.length];
      for (let index = start; index < end; index += 2) {
        const [from, to] = links[index]!;
        mates[from] = to;
        mates[to] = from;
        pending.push([children[index]!, from], [children[(index + 1) % children.length]!, to]);
      }
      blossom.children = [...children.slice(place), ...children.slice(0, place)];
      blossom.links = [...links.slice(place), ...links.slice(0, place)];
      blossom.base = base;
    }
  }
}

export function reversed([from, to]: Edge): Edge {
  return [to, from];
}
