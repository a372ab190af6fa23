import { SMALL_INTEGERS } from './arithmetic.ts';
import { INNER, OUTER, UNREACHED } from './blossom.ts';
import type { Solution } from './cheapest-matching.ts';
import { Forest } from './forest.ts';
import { type EdgeCost, type Graph, NONE } from './graph.ts';
import { costBetween, type Group, groupsOf } from './groups.ts';
import { firstOf, membersOf, only, type VertexSet } from './vertex-set.ts';

/** `sets` are those that the solve was given, and more: vertices that are alike in all of them have one potential. */
type GroupSolution = Solution<number> & { readonly sets: readonly VertexSet[] };

/**
 * `cheapestMatching` for a cost that depends only on which of a few `sets` each end is in. It asks for the cost once for
 * two whole groups of vertices, and follows a vertex's edges as a set, so it never looks at edges one by one.
 */
export function cheapestByGroups(
  graph: Graph,
  cost: EdgeCost,
  sets: readonly VertexSet[],
  hint?: Int32Array,
): GroupSolution {
  return new GroupMatcher(graph, cost, sets).solve(hint);
}

/** Any matching with as many edges as possible. */
export function anyLargestMatching(graph: Graph): Solution<number> {
  return cheapestByGroups(graph, () => 0, []);
}

class GroupMatcher {
  readonly #graph: Graph;
  readonly #vertices: readonly number[];
  readonly #cost: EdgeCost;
  readonly #sets: VertexSet[];
  readonly #forest: Forest<number>;
  readonly #potentials: number[];
  /** For each vertex, those to which an edge would have no slack. */
  readonly #tight: VertexSet[];
  #unmatched: VertexSet;

  constructor(graph: Graph, cost: EdgeCost, sets: readonly VertexSet[]) {
    this.#graph = graph;
    this.#vertices = graph.vertices();
    this.#cost = cost;
    this.#sets = [...sets];
    this.#forest = new Forest(graph.size, SMALL_INTEGERS);
    this.#potentials = new Array<number>(graph.size).fill(0);
    this.#tight = new Array<VertexSet>(graph.size).fill(graph.remaining);
    this.#unmatched = graph.remaining;
  }

  solve(hint: Int32Array | undefined): GroupSolution {
    const { mates, leaves } = this.#forest;
    if (this.#unmatched !== 0n) this.#findTight(groupsOf(this.#unmatched, this.#sets));
    if (hint) this.#takeOver(hint);
    this.#matchGreedily();
    let roots = membersOf(this.#unmatched);
    while (roots.length > 1 && this.#augmentFrom(roots)) roots = roots.filter((vertex) => mates[vertex] === NONE);
    return { mates, unmatchedCount: roots.length, potentials: this.#potentials, leaves, sets: this.#sets };
  }

  /** Between two outermost blossoms. Costs are doubled, so that the slack between outer vertices is always even. */
  #slack(a: Group, b: Group): number {
    return 2 * costBetween(a, b, this.#cost) - this.#potentials[a.first]! - this.#potentials[b.first]!;
  }

  #findTight(groups: readonly Group[]): void {
    for (const group of groups) {
      let tight = 0n;
      for (const other of groups) if (this.#slack(group, other) === 0) tight |= other.members;
      const members = membersOf(group.members);
      for (let index = 0; index < members.length; index++) this.#tight[members[index]!] = tight;
    }
  }

  #tightNeighbours(vertex: number): VertexSet {
    return this.#graph.rows[vertex]! & this.#tight[vertex]!;
  }

  #takeOver(hint: Int32Array): void {
    const vertices = this.#vertices;
    this.#unmatched = 0n;
    for (let index = 0; index < vertices.length; index++) {
      const vertex = vertices[index]!;
      const mate = hint[vertex]!;
      if (mate < vertex) continue;
      if ((this.#tight[vertex]! & only(mate)) !== 0n) this.#forest.match(vertex, mate);
      else this.#unmatched |= only(vertex) | only(mate);
    }
  }

  /** Takes the augmenting paths of one edge and of three, which are most of them and need no forest. */
  #matchGreedily(): void {
    const forest = this.#forest;
    const vertices = membersOf(this.#unmatched);
    let untried = this.#graph.remaining;
    for (let index = 0; index < vertices.length; index++) {
      const vertex = vertices[index]!;
      if (forest.mates[vertex] !== NONE) continue;
      this.#unmatched ^= only(vertex);
      let isMatched = this.#takeFreeNeighbour(vertex);
      for (let taken = this.#tightNeighbours(vertex); !isMatched && (taken &= untried) !== 0n;) {
        const other = firstOf(taken);
        untried ^= only(other);
        isMatched = this.#takeFreeNeighbour(forest.mates[other]!);
        if (isMatched) forest.match(vertex, other);
      }
      if (!isMatched) this.#unmatched |= only(vertex);
    }
  }

  #takeFreeNeighbour(vertex: number): boolean {
    const free = this.#tightNeighbours(vertex) & this.#unmatched;
    if (free === 0n) return false;
    const mate = firstOf(free);
    this.#forest.match(vertex, mate);
    this.#unmatched ^= only(mate);
    return true;
  }

  /** Grows trees from the `roots` until two of them meet. False if they never can. */
  #augmentFrom(roots: readonly number[]): boolean {
    const forest = this.#forest;
    forest.plant(roots);
    do {
      const { outerVertices } = forest;
      // Growing comes first, since in a dense graph the trees usually meet before any blossom is needed.
      for (let grown = 0, joined = 0; joined < outerVertices.length;) {
        const isGrowing = grown < outerVertices.length;
        if (isGrowing ? this.#growFrom(outerVertices[grown++]!) : this.#joinFrom(outerVertices[joined++]!)) return true;
      }
    } while (this.#expandSpentBlossoms() || this.#shiftDuals());
    return false;
  }

  /** Adds what an outer vertex reaches to its tree, and tells whether that augmented the matching. */
  #growFrom(vertex: number): boolean {
    const forest = this.#forest;
    if (this.#reachRoot(vertex)) return true;
    let unreached = this.#tightNeighbours(vertex);
    while ((unreached &= forest.unreached) !== 0n) {
      const next = firstOf(unreached);
      forest.grow(vertex, next);
      if (this.#reachRoot(forest.mates[forest.tops[next]!.base]!)) return true;
    }
    return false;
  }

  /** Augments the matching if an outer vertex has a tight edge to the root of another tree. */
  #reachRoot(vertex: number): boolean {
    const roots = this.#tightNeighbours(vertex) & (this.#unmatched ^ only(this.#forest.tops[vertex]!.root));
    if (roots !== 0n) this.#augment(vertex, firstOf(roots));
    return roots !== 0n;
  }

  /** Follows an outer vertex's tight edges to other outer vertices, and tells whether one augmented the matching. */
  #joinFrom(vertex: number): boolean {
    const forest = this.#forest;
    const { tops } = forest;
    for (;;) {
      const others = this.#tightNeighbours(vertex) & (forest.outer ^ tops[vertex]!.members);
      if (others === 0n) return false;
      const other = firstOf(others);
      if (tops[other]!.root !== tops[vertex]!.root) {
        this.#augment(vertex, other);
        return true;
      }
      forest.shrink(vertex, other);
    }
  }

  #augment(a: number, b: number): void {
    const { tops } = this.#forest;
    this.#unmatched ^= only(tops[a]!.root) | only(tops[b]!.root);
    this.#forest.augment(a, b);
  }

  /** Dissolves the inner blossoms whose dual has run out, and tells whether there were any. */
  #expandSpentBlossoms(): boolean {
    const forest = this.#forest;
    let hasExpanded = false;
    for (const vertex of membersOf(this.#graph.remaining & ~(forest.outer | forest.unreached))) {
      const top = forest.tops[vertex]!;
      if (top.label !== INNER || top.isVertex || top.dual > 0) continue;
      forest.expand(top);
      hasExpanded = true;
    }
    return hasExpanded;
  }

  /** How far the duals can shift before an edge from this outer group loses its slack. */
  #room(group: Group, groups: readonly Group[]): number {
    const { tops, outer } = this.#forest;
    const members = membersOf(group.members);
    let reached = 0n;
    for (let index = 0; index < members.length; index++) {
      const row = this.#graph.rows[members[index]!]!;
      reached |= row ^ (row & tops[members[index]!]!.members);
    }
    let room = Infinity;
    for (const other of groups) {
      if ((reached & other.members) === 0n || tops[other.first]!.label === INNER) continue;
      room = Math.min(room, this.#slack(group, other) / ((other.members & outer) === 0n ? 1 : 2));
    }
    return room;
  }

  /** Shifts the duals until something can happen in the forest. False if nothing ever can. */
  #shiftDuals(): boolean {
    const { tops, outer, unreached } = this.#forest;
    const vertices = this.#vertices;
    this.#sets.push(outer, unreached);
    const groups = groupsOf(this.#graph.remaining, this.#sets);
    let amount = Infinity;
    for (const group of groups) {
      if (tops[group.first]!.label === OUTER) amount = Math.min(amount, this.#room(group, groups));
    }
    for (let index = 0; index < vertices.length; index++) {
      const top = tops[vertices[index]!]!;
      if (top.label === INNER && !top.isVertex) amount = Math.min(amount, top.dual);
    }
    if (amount === Infinity) return false;

    for (let index = 0; index < vertices.length; index++) {
      const vertex = vertices[index]!;
      const top = tops[vertex]!;
      if (top.label === UNREACHED) continue;
      const change = top.label === OUTER ? amount : -amount;
      this.#potentials[vertex]! += change;
      if (top.base === vertex && !top.isVertex) top.dual += change;
    }
    this.#findTight(groups);
    return true;
  }
}
