import type { Shortlist } from './shortlist.ts';
import { setOf } from './vertex-set.ts';

/** How many yes-or-no preferences share one solve, each as a bit of the cost. */
const PREFERENCES_PER_SOLVE = 20;

/** Keeps the candidates that give the first of `vertices` a wanted partner if any does, then the second, and so on. */
export function preferInTurn(
  shortlist: Shortlist,
  vertices: readonly number[],
  isWanted: (vertex: number, partner: number) => boolean,
  isDecided: (undecided: readonly number[]) => boolean = () => false,
): void {
  for (let start = 0; start < vertices.length && !isDecided(vertices.slice(start)); start += PREFERENCES_PER_SOLVE) {
    const batch = vertices.slice(start, start + PREFERENCES_PER_SOLVE);
    const bits = new Int32Array(shortlist.mates.length);
    batch.toReversed().forEach((vertex, place) => (bits[vertex] = 1 << place));
    const miss = (vertex: number, partner: number): number =>
      bits[vertex] === 0 || isWanted(vertex, partner) ? 0 : bits[vertex]!;
    shortlist.keepCheapest((first, second) => miss(first, second) + miss(second, first), setOf(batch));
  }
}
