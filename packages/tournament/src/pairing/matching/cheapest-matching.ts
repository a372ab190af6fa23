import { type Arithmetic, SMALL_INTEGERS, type Weight } from './arithmetic.ts';
import { type Blossom, INNER, OUTER, UNREACHED } from './blossom.ts';
import { Forest } from './forest.ts';
import { type EdgeCost, type Graph, NONE } from './graph.ts';
import { membersOf } from './vertex-set.ts';

/** A matching, and the dual solution that proves it cheapest. The duals are those of doubled costs. */
export type Solution<W> = {
  readonly mates: Int32Array;
  readonly unmatchedCount: number;
  readonly potentials: readonly W[];
  /** The blossom of each single vertex. Their parents are the rest of the dual solution. */
  readonly leaves: readonly Blossom<W>[];
};

/**
 * The perfect matching of least cost, which is the one of greatest weight if weights are a constant less the cost.
 * This is Edmonds' primal-dual blossom algorithm. If there is no perfect matching, some vertices stay unmatched.
 * Edges of `hint`, an earlier perfect matching, are the starting point as far as they cost nothing.
 */
export function cheapestMatching<W extends Weight>(
  graph: Graph,
  cost: EdgeCost<W>,
  arithmetic: Arithmetic<W>,
  hint?: Int32Array,
): Solution<W> {
  return new Matcher(graph, cost, arithmetic).solve(hint);
}

/** A matching with as many edges as possible. */
export function largestMatching(graph: Graph): Solution<number> {
  return cheapestMatching(graph, costsNothing, SMALL_INTEGERS);
}

function costsNothing(): number {
  return 0;
}

class Matcher<W extends Weight> {
  readonly #graph: Graph;
  readonly #vertices: readonly number[];
  readonly #cost: EdgeCost<W>;
  readonly #math: Arithmetic<W>;
  readonly #forest: Forest<W>;
  readonly #potentials: W[];
  /** For each vertex, the outer vertex in another blossom to which its edge has the least slack, and that slack. */
  readonly #nearest: Int32Array;
  readonly #slacks: W[];

  constructor(graph: Graph, cost: EdgeCost<W>, math: Arithmetic<W>) {
    this.#graph = graph;
    this.#vertices = graph.vertices();
    this.#cost = cost;
    this.#math = math;
    this.#forest = new Forest(graph.size, math);
    this.#potentials = new Array<W>(graph.size).fill(math.zero);
    this.#nearest = new Int32Array(graph.size);
    this.#slacks = new Array<W>(graph.size).fill(math.zero);
  }

  solve(hint: Int32Array | undefined): Solution<W> {
    const { mates, leaves } = this.#forest;
    const vertices = this.#vertices;
    const isUnmatched = (vertex: number): boolean => mates[vertex] === NONE;
    if (hint) {
      for (const vertex of vertices) {
        if (this.#slack(vertex, hint[vertex]!) === this.#math.zero) mates[vertex] = hint[vertex]!;
      }
    }
    for (const vertex of vertices) if (isUnmatched(vertex)) this.#matchGreedily(vertex);

    let roots = vertices.filter(isUnmatched);
    while (roots.length > 1 && this.#augmentFrom(roots)) roots = roots.filter(isUnmatched);
    return { mates, unmatchedCount: roots.length, potentials: this.#potentials, leaves };
  }

  /** Between two outermost blossoms. Costs are doubled, so that the slack between outer vertices is always even. */
  #slack(a: number, b: number): W {
    const math = this.#math;
    const cost = a < b ? this.#cost(a, b) : this.#cost(b, a);
    return math.subtract(math.add(cost, cost), math.add(this.#potentials[a]!, this.#potentials[b]!));
  }

  /** Raises the vertex's potential until an edge has no slack, and takes such an edge if its other end is free. */
  #matchGreedily(vertex: number): void {
    const neighbours = membersOf(this.#graph.neighbours(vertex));
    const { mates } = this.#forest;
    const { zero } = this.#math;
    let least: W | null = null;
    let choice = NONE;
    for (let index = 0; index < neighbours.length; index++) {
      const other = neighbours[index]!;
      const isFree = mates[other] === NONE;
      if (least === zero && !isFree) continue;
      const slack = this.#slack(vertex, other);
      if (least === null || slack < least) {
        least = slack;
        choice = NONE;
      }
      if (isFree && slack === least && choice === NONE) choice = other;
      if (choice !== NONE && least === zero) break;
    }
    this.#potentials[vertex] = least ?? zero;
    if (choice !== NONE) this.#forest.match(vertex, choice);
  }

  /** Grows trees from the `roots` until two of them meet. False if they never can. */
  #augmentFrom(roots: readonly number[]): boolean {
    const forest = this.#forest;
    const { tops } = forest;
    forest.plant(roots);
    this.#nearest.fill(NONE);
    for (let scanned = 0; ;) {
      while (scanned < forest.outerVertices.length) {
        if (this.#scan(forest.outerVertices[scanned++]!)) return true;
      }
      const vertex = this.#mostUrgentVertex();
      if (vertex === NONE) return false;
      const top = tops[vertex]!;
      const nearest = this.#nearest[vertex]!;
      if (top.label === OUTER && tops[nearest] === top) {
        // The two have ended up in one blossom since this edge was noted.
        if (this.#scan(vertex)) return true;
        continue;
      }
      this.#shiftDuals(this.#room(vertex)!);
      if (top.label === INNER) forest.expand(top);
      else if (top.label === UNREACHED) forest.grow(nearest, vertex);
      else if (top.root === tops[nearest]!.root) forest.shrink(vertex, nearest);
      else {
        forest.augment(vertex, nearest);
        return true;
      }
    }
  }

  /**
   * Follows the edges of an outer vertex, and tells whether one of them augmented the matching. Cycles are only noted:
   * in a dense graph the trees usually meet before any blossom is needed.
   */
  #scan(vertex: number): boolean {
    const neighbours = membersOf(this.#graph.neighbours(vertex));
    const forest = this.#forest;
    const own = forest.tops[vertex]!;
    this.#nearest[vertex] = NONE;
    for (let index = 0; index < neighbours.length; index++) {
      const other = neighbours[index]!;
      const top = forest.tops[other]!;
      if (top === own) continue;
      const slack = this.#slack(vertex, other);
      const isTight = slack === this.#math.zero;
      if (top.label !== OUTER) {
        if (isTight && top.label === UNREACHED) forest.grow(vertex, other);
        else this.#note(other, vertex, slack);
      } else if (isTight && top.root !== own.root) {
        forest.augment(vertex, other);
        return true;
      } else {
        this.#note(vertex, other, slack);
      }
    }
    return false;
  }

  #note(vertex: number, outer: number, slack: W): void {
    if (this.#nearest[vertex] !== NONE && this.#slacks[vertex]! <= slack) return;
    this.#nearest[vertex] = outer;
    this.#slacks[vertex] = slack;
  }

  /** How far the duals can shift before something happens at this vertex, or `null` for any distance. */
  #room(vertex: number): W | null {
    const top = this.#forest.tops[vertex]!;
    if (top.label === INNER) return top.isVertex ? null : top.dual;
    if (this.#nearest[vertex] === NONE) return null;
    return top.label === OUTER ? this.#math.half(this.#slacks[vertex]!) : this.#slacks[vertex]!;
  }

  #mostUrgentVertex(): number {
    const vertices = this.#vertices;
    let least: W | null = null;
    let found = NONE;
    for (let index = 0; index < vertices.length && least !== this.#math.zero; index++) {
      const room = this.#room(vertices[index]!);
      if (room === null || (least !== null && least <= room)) continue;
      least = room;
      found = vertices[index]!;
    }
    return found;
  }

  #shiftDuals(amount: W): void {
    const math = this.#math;
    if (amount === math.zero) return;
    const opposite = math.subtract(math.zero, amount);
    for (const vertex of this.#vertices) {
      const top = this.#forest.tops[vertex]!;
      const change = top.label === OUTER ? amount : top.label === INNER ? opposite : math.zero;
      this.#potentials[vertex] = math.add(this.#potentials[vertex]!, change);
      this.#slacks[vertex] = math.subtract(this.#slacks[vertex]!, math.add(amount, change));
      if (top.base === vertex && !top.isVertex) top.dual = math.add(top.dual, change);
    }
  }
}
