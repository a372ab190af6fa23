import { SMALL_INTEGERS } from './arithmetic.ts';
import { cheapestMatching, type Solution } from './cheapest-matching.ts';
import { type EdgeCost, type Graph, NONE } from './graph.ts';
import { anyLargestMatching, cheapestByGroups } from './group-matching.ts';
import { costBetween, groupsOf } from './groups.ts';
import { OddSets } from './odd-sets.ts';
import { firstOf, membersOf, only, span, type VertexSet } from './vertex-set.ts';

/**
 * All the perfect matchings of a graph that are still in the running, narrowed by one criterion at a time.
 *
 * By linear programming duality, the cheapest perfect matchings are exactly those that use only edges without slack and
 * leave each odd set with a positive dual just once. So a pruned graph and a few sets remember every earlier criterion,
 * and no weight has to hold more than one.
 */
export class Shortlist {
  readonly #graph: Graph;
  #oddSets: OddSets;
  /** One matching that is on the list. */
  readonly mates: Int32Array;

  /** `null` if the graph has no perfect matching. The shortlist takes the graph over and prunes it. */
  static of(graph: Graph): Shortlist | null {
    const solution = anyLargestMatching(graph);
    return solution.unmatchedCount === 0 ? new Shortlist(graph, solution) : null;
  }

  private constructor(graph: Graph, { mates, leaves }: Solution<number>) {
    this.#graph = graph;
    this.#oddSets = new OddSets(leaves);
    this.mates = mates;
  }

  /**
   * Keeps the matchings of least cost. `touching` holds at least one end of each edge with a cost. It is far faster with
   * `sets`, which promise that the cost depends only on which of them, and whether `touching`, each end is in.
   */
  keepCheapest(cost: EdgeCost, touching = this.#graph.remaining, sets?: readonly VertexSet[]): void {
    const graph = this.#graph;
    if ((touching & graph.remaining) === 0n) return;
    const present = this.#presentCost(cost, touching & graph.remaining);
    if (present === 0) return this.#removeCostlyEdges(cost, touching, sets);

    // Leaving an odd set more often than needed costs more than can be saved.
    const earlier = this.#oddSets;
    const total: EdgeCost = (first, second) => cost(first, second) + present * earlier.crossings(first, second);
    const grouped = sets && cheapestByGroups(graph, total, [touching, ...sets, ...earlier.all], this.mates);
    const { mates, potentials, leaves } = grouped ?? cheapestMatching(graph, total, SMALL_INTEGERS, this.mates);
    const oddSets = new OddSets(leaves);
    const slack: EdgeCost = (a, b) => 2 * (total(a, b) + oddSets.sharedDual(a, b)) - potentials[a]! - potentials[b]!;
    this.#removeCostlyEdges(slack, graph.remaining, grouped && [...grouped.sets, ...oddSets.all]);
    this.#oddSets = oddSets;
    for (let vertex = 0; vertex < mates.length; vertex++)
      if (mates[vertex] !== NONE) this.mates[vertex] = mates[vertex]!;
  }

  /** Forgets edges that no listed matching uses, so that no search is led into them. */
  dropUnused(few: VertexSet, many: VertexSet): void {
    this.#graph.removeEdgesBetween(few, many);
  }

  /** Gives `vertex` the lowest-numbered partner that it has in any listed matching, for good. */
  settle(vertex: number): void {
    const graph = this.#graph;
    // Each solve asks whether any of the next `count` vertices can be the partner. It doubles while none can.
    for (let count = 1; ;) {
      const first = firstOf(graph.neighbours(vertex));
      if (first === this.mates[vertex] || this.#tryToMatch(vertex, first)) break;
      const end = Math.min(first + count, this.mates[vertex]!);
      const early = span(0, end);
      const isLate: EdgeCost = (a, b) => Number((a === vertex && b >= end) || (b === vertex && a >= end));
      this.keepCheapest(isLate, only(vertex), [early]);
      const isFound = this.mates[vertex]! < end;
      if (!isFound) this.dropUnused(only(vertex), early);
      count = isFound ? 1 : 2 * count;
    }
    graph.removeVertex(vertex);
    graph.removeVertex(this.mates[vertex]!);
  }

  /** The cost of the matching in hand, or up to twice that. */
  #presentCost(cost: EdgeCost, touching: VertexSet): number {
    const vertices = membersOf(touching);
    let sum = 0;
    for (let index = 0; index < vertices.length; index++) {
      const vertex = vertices[index]!;
      const mate = this.mates[vertex]!;
      sum += vertex < mate ? cost(vertex, mate) : cost(mate, vertex);
    }
    return sum;
  }

  #removeCostlyEdges(cost: EdgeCost, touching: VertexSet, sets: readonly VertexSet[] | undefined): void {
    const graph = this.#graph;
    if (!sets) return graph.removeCostlyEdges(cost, touching);
    const groups = groupsOf(graph.remaining, [touching, ...sets]);
    for (let index = 0; index < groups.length && (groups[index]!.members & touching) !== 0n; index++) {
      let costly = 0n;
      for (let other = index; other < groups.length; other++) {
        if (costBetween(groups[index]!, groups[other]!, cost) !== 0) costly |= groups[other]!.members;
      }
      graph.removeEdgesBetween(groups[index]!.members, costly);
    }
  }

  /**
   * Looks for a listed matching with this edge by a plain search for an alternating path between the two partners left
   * behind. It ignores blossoms, so a failure proves nothing.
   */
  #tryToMatch(a: number, b: number): boolean {
    const graph = this.#graph;
    const { mates } = this;
    const start = mates[a]!;
    const goal = mates[b]!;
    if (graph.has(start, goal) && this.#tryToAdopt([a, b, start, goal])) return true;

    // Whoever is in the queue has lost their partner to `takenBy`, and needs another.
    const queue = [start];
    const takenBy = new Map<number, number>();
    let unseen = graph.remaining ^ (only(a) | only(b) | only(start) | only(goal));
    for (let next = 0; next < queue.length; next++) {
      for (let open = graph.rows[queue[next]!]!; (open &= unseen) !== 0n;) {
        const other = firstOf(open);
        const deserted = mates[other]!;
        unseen ^= only(other) | only(deserted);
        takenBy.set(deserted, queue[next]!);
        queue.push(deserted);
        if (!graph.has(deserted, goal)) continue;
        const pairs = [a, b, deserted, goal];
        for (let last = deserted; last !== start; last = takenBy.get(last)!)
          pairs.push(takenBy.get(last)!, mates[last]!);
        if (this.#tryToAdopt(pairs)) return true;
      }
    }
    return false;
  }

  /**
   * Switches to the new edges of an alternating cycle, given as their ends two by two, unless that would leave an odd set
   * more than once.
   */
  #tryToAdopt(ends: readonly number[]): boolean {
    const { mates } = this;
    const sets = this.#oddSets;
    let change = 0;
    for (let index = 0; index < ends.length; index++) {
      const end = ends[index]!;
      change += sets.crossings(end, ends[index ^ 1]!) - sets.crossings(end, mates[end]!);
    }
    if (change !== 0) return false;
    for (let index = 0; index < ends.length; index++) mates[ends[index]!] = ends[index ^ 1]!;
    return true;
  }
}
