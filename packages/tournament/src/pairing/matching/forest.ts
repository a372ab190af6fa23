import type { Arithmetic, Weight } from './arithmetic.ts';
import { Blossom, type Edge, INNER, OUTER, reversed, UNREACHED } from './blossom.ts';
import { NONE } from './graph.ts';
import { membersOf, span, type VertexSet } from './vertex-set.ts';

/** A matching with its blossoms, and the alternating trees that grow from its unmatched vertices. */
export class Forest<W extends Weight> {
  readonly mates: Int32Array;
  readonly leaves: readonly Blossom<W>[];
  /** The outermost blossom around each vertex. */
  readonly tops: Blossom<W>[];
  /** Every outer vertex, in the order in which they became so. */
  outerVertices: number[] = [];
  /** The same vertices as a set, and those in no tree. */
  outer: VertexSet = 0n;
  unreached: VertexSet = 0n;
  readonly #zero: W;

  constructor(size: number, { zero }: Arithmetic<W>) {
    this.mates = new Int32Array(size).fill(NONE);
    this.tops = [];
    for (let vertex = 0; vertex < size; vertex++) this.tops.push(new Blossom(vertex, zero));
    this.leaves = this.tops.slice();
    this.#zero = zero;
  }

  match(a: number, b: number): void {
    this.mates[a] = b;
    this.mates[b] = a;
  }

  /** Starts afresh, with a tree for each of the `roots`. */
  plant(roots: readonly number[]): void {
    const { tops } = this;
    for (let vertex = 0; vertex < tops.length; vertex++) tops[vertex]!.label = UNREACHED;
    this.outer = 0n;
    this.unreached = span(0, tops.length);
    this.outerVertices = [];
    for (const root of roots) this.#labelOuter(this.tops[root]!, root);
  }

  /** Adds the blossom of `unreached`, and the one matched to it, to the tree of `outer`. */
  grow(outer: number, unreached: number): void {
    const { root } = this.tops[outer]!;
    const inner = this.tops[unreached]!;
    this.#labelInner(inner, root, [unreached, outer]);
    this.#labelOuter(this.tops[this.mates[inner.base]!]!, root);
  }

  /** Makes one blossom of the cycle that the edge between two outer vertices of one tree closes. */
  shrink(a: number, b: number): void {
    const [left, right] = [this.#pathToRoot(a), this.#pathToRoot(b)];
    let stem = left.at(-1)!;
    while (left.length > 0 && left.at(-1) === right.at(-1)) {
      stem = left.pop()!;
      right.pop();
    }
    left.reverse();
    const links: Edge[] = [
      ...left.map((child) => reversed(this.#edgeToParent(child))),
      [a, b],
      ...right.map((child) => this.#edgeToParent(child)),
    ];
    const blossom = new Blossom(stem.base, this.#zero, [stem, ...left, ...right], links);
    blossom.label = OUTER;
    blossom.root = stem.root;
    for (const child of blossom.children) {
      if (child.label === INNER) this.#labelOuter(child, stem.root);
    }
    this.#makeTop(blossom);
  }

  /** Dissolves an inner blossom. The children on the way from its entry to its base stay in the tree. */
  expand(blossom: Blossom<W>): void {
    const { children, links, root } = blossom;
    let place = blossom.placeOfChildHolding(this.leaves[blossom.entry[0]]!);
    for (const child of children) {
      child.parent = null;
      child.label = UNREACHED;
      this.#makeTop(child);
    }
    this.unreached |= blossom.members;
    this.#labelInner(children[place]!, root, blossom.entry);
    const isForward = place % 2 === 1;
    while (place !== 0) {
      const outer = isForward ? place + 1 : place - 1;
      place = isForward ? (place + 2) % children.length : place - 2;
      this.#labelOuter(children[outer]!, root);
      this.#labelInner(children[place]!, root, isForward ? reversed(links[outer]!) : links[place]!);
    }
  }

  /** Matches two outer vertices of different trees, and with them both roots. */
  augment(a: number, b: number): void {
    this.#flipPathToRoot(a, b);
    this.#flipPathToRoot(b, a);
  }

  #flipPathToRoot(start: number, startMate: number): void {
    const { leaves, mates, tops } = this;
    let [vertex, mate] = [start, startMate];
    for (;;) {
      const above = mates[tops[vertex]!.base]!;
      tops[vertex]!.moveBase(vertex, leaves, mates);
      mates[vertex] = mate;
      if (above === NONE) return;
      [mate, vertex] = tops[above]!.entry;
      tops[above]!.moveBase(mate, leaves, mates);
      mates[mate] = vertex;
    }
  }

  #edgeToParent(blossom: Blossom<W>): Edge {
    return blossom.label === INNER ? blossom.entry : [blossom.base, this.mates[blossom.base]!];
  }

  #pathToRoot(start: number): Blossom<W>[] {
    const path: Blossom<W>[] = [];
    for (let vertex = start; vertex !== NONE; vertex = this.#edgeToParent(path.at(-1)!)[1]) {
      path.push(this.tops[vertex]!);
    }
    return path;
  }

  #makeTop(blossom: Blossom<W>): void {
    const vertices = membersOf(blossom.members);
    for (let index = 0; index < vertices.length; index++) this.tops[vertices[index]!] = blossom;
  }

  #labelOuter(blossom: Blossom<W>, root: number): void {
    if (blossom.label === UNREACHED) this.unreached ^= blossom.members;
    this.outer |= blossom.members;
    blossom.label = OUTER;
    blossom.root = root;
    if (blossom.isVertex) this.outerVertices.push(blossom.base);
    else this.outerVertices.push(...membersOf(blossom.members));
  }

  #labelInner(blossom: Blossom<W>, root: number, entry: Edge): void {
    this.unreached ^= blossom.members;
    blossom.label = INNER;
    blossom.root = root;
    blossom.entry = entry;
  }
}
