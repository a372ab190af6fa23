/**
 * Bit `v` is set for each vertex `v`. One operation on a `bigint` does the work of a loop over the vertices, and is fast
 * before the JavaScript compiler has warmed up, which in a command that pairs one round it never does.
 */
export type VertexSet = bigint;

const singles: VertexSet[] = [1n];

export function only(vertex: number): VertexSet {
  while (singles.length <= vertex) singles.push(singles.at(-1)! << 1n);
  return singles[vertex]!;
}

/** The vertices from `start` up to, but without, `end`. */
export function span(start: number, end: number): VertexSet {
  return only(end) - only(start);
}

/** Sets are taken apart and put together in words of this many bits, which fit the engine's small integers. */
const WORD = 30;
const WORD_SHIFT = BigInt(WORD);
const WORD_MASK = (1n << WORD_SHIFT) - 1n;

/** Fastest if `vertices` are in order. */
export function setOf(vertices: readonly number[]): VertexSet {
  let set = 0n;
  for (let index = 0; index < vertices.length;) {
    const base = vertices[index]!;
    let word = 0;
    for (let offset = 0; offset >= 0 && offset < WORD; offset = (vertices[++index] ?? -1) - base) word |= 1 << offset;
    set |= word === 1 ? only(base) : BigInt(word) << BigInt(base);
  }
  return set;
}

/** In increasing order. */
export function membersOf(set: VertexSet): number[] {
  const members: number[] = [];
  for (let base = 0; set !== 0n; base += WORD, set >>= WORD_SHIFT) {
    for (let word = Number(set & WORD_MASK); word !== 0; word &= word - 1) {
      members.push(base + 31 - Math.clz32(word & -word));
    }
  }
  return members;
}

export function sizeOf(set: VertexSet): number {
  let size = 0;
  for (; set !== 0n; set &= set - 1n) size++;
  return size;
}

/** The lowest vertex of a set that is not empty. */
export function firstOf(set: VertexSet): number {
  let lowest = set ^ (set & (set - 1n));
  // A double holds powers of two only up to 2 ** 1023.
  for (let base = 0; ; base += 1000, lowest >>= 1000n) {
    const power = Number(lowest);
    if (power !== Infinity) return base + Math.round(Math.log2(power));
  }
}

/** Splits each of `groups` into its part in `set` and its part outside it, and drops empty parts. */
export function splitBy(groups: readonly VertexSet[], set: VertexSet): VertexSet[] {
  const parts: VertexSet[] = [];
  for (const group of groups) {
    const inside = group & set;
    if (inside !== 0n) parts.push(inside);
    if (inside !== group) parts.push(group ^ inside);
  }
  return parts;
}
