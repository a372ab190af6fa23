import { membersOf, only, setOf, span, type VertexSet } from './vertex-set.ts';

/** Stands for "no vertex". */
export const NONE = -1;

/** The cost of an edge, never negative. It is always asked with `first < second`. */
export type EdgeCost<W = number> = (first: number, second: number) => W;

/** An undirected graph as a set of neighbours for each vertex, since almost any two players may meet. */
export class Graph {
  readonly size: number;
  /** By vertex. They may still hold vertices that have been removed. */
  readonly rows: VertexSet[];
  /** The vertices that have not been removed. */
  remaining: VertexSet;

  static of(size: number, isJoined: (first: number, second: number) => boolean): Graph {
    const matrix = new Uint8Array(size * size);
    for (let second = 0; second < size; second++) {
      for (let first = 0; first < second; first++) {
        if (isJoined(first, second)) matrix[first * size + second] = matrix[second * size + first] = 1;
      }
    }
    const vertices = membersOf(span(0, size));
    return new Graph(vertices.map((a) => setOf(vertices.filter((b) => matrix[a * size + b] === 1))));
  }

  /** Each edge must be in the rows of both its ends. */
  constructor(rows: VertexSet[]) {
    this.size = rows.length;
    this.rows = rows;
    this.remaining = span(0, rows.length);
  }

  /** In increasing order. */
  vertices(): number[] {
    return membersOf(this.remaining);
  }

  neighbours(vertex: number): VertexSet {
    return this.rows[vertex]! & this.remaining;
  }

  has(a: number, b: number): boolean {
    return (this.rows[a]! & only(b)) !== 0n;
  }

  removeVertex(vertex: number): void {
    this.remaining ^= only(vertex);
  }

  removeEdgesBetween(few: VertexSet, many: VertexSet): void {
    this.#cut(this.#cut(few & this.remaining, many & this.remaining), few);
  }

  /** Removes the edges with a cost. `touching` holds at least one end of each. */
  removeCostlyEdges(cost: EdgeCost, touching: VertexSet = this.remaining): void {
    const { rows } = this;
    const others = this.remaining & ~touching;
    for (const a of membersOf(touching & this.remaining)) {
      const costly = setOf(membersOf(this.neighbours(a)).filter((b) => (a < b ? cost(a, b) : cost(b, a)) !== 0));
      rows[a]! ^= costly;
      for (const b of membersOf(costly & others)) rows[b]! ^= only(a);
    }
  }

  /** Takes `ends` out of the rows of `starts`, and returns those that were in any. */
  #cut(starts: VertexSet, ends: VertexSet): VertexSet {
    if (ends === 0n) return 0n;
    const { rows } = this;
    const vertices = membersOf(starts);
    let reached = 0n;
    for (let index = 0; index < vertices.length; index++) {
      const vertex = vertices[index]!;
      const lost = rows[vertex]! & ends;
      if (lost === 0n) continue;
      rows[vertex]! ^= lost;
      reached |= lost;
    }
    return reached;
  }
}
