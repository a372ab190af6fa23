import { expect, test } from 'vitest';
import { type Random, seededRandom, startNumbers } from '../../../test/random-swiss.ts';
import { BIG_INTEGERS } from './arithmetic.ts';
import { cheapestMatching, largestMatching } from './cheapest-matching.ts';
import { Graph } from './graph.ts';
import { anyLargestMatching } from './group-matching.ts';
import { Shortlist } from './shortlist.ts';
import { firstOf, membersOf, setOf, sizeOf } from './vertex-set.ts';

/** Every matching that leaves out exactly `spare` vertices, each as a list of edges. */
function allMatchings(graph: Graph, vertices = graph.vertices(), spare = 0): number[][][] {
  if (vertices.length === spare) return [[]];
  const [first, ...others] = vertices;
  const withFirst = others
    .filter((other) => graph.has(first, other))
    .flatMap((other) => {
      const rest = others.filter((vertex) => vertex !== other);
      return allMatchings(graph, rest, spare).map((edges) => [[first, other], ...edges]);
    });
  return spare > 0 ? [...withFirst, ...allMatchings(graph, others, spare - 1)] : withFirst;
}

function edgesOf(mates: Int32Array) {
  return [...mates].flatMap((mate, vertex) => (vertex < mate ? [[vertex, mate]] : []));
}

function randomGraph(random: Random, size: number) {
  const density = random.pick(size > 10 ? [0.25, 0.4] : [0.3, 0.6, 1]);
  return Graph.of(size, () => random.chance(density));
}

function randomCost<W>(size: number, draw: () => W) {
  const costs = Array.from({ length: size * size }, draw);
  return (a: number, b: number) => costs[a * size + b];
}

test.each([[[0]], [[29, 30, 31, 59, 60]], [[1023, 1024]], [[1024, 4999]], [[4999, 2000, 2001, 2000]]])(
  'a set holds the vertices %j',
  (vertices) => {
    const sorted = [...new Set(vertices)].sort((a, b) => a - b);
    const set = setOf(vertices);
    expect([membersOf(set), firstOf(set), sizeOf(set)]).toEqual([sorted, sorted[0], sorted.length]);
  },
);

test('finds the cheapest perfect matching, with weights that no double could tell apart', () => {
  for (const seed of startNumbers(1500)) {
    const random = seededRandom(seed);
    const graph = randomGraph(random, 2 * random.between(1, 7));
    const most = random.pick([1, 5, 100]);
    const cost = randomCost(
      graph.size,
      () => (BigInt(random.between(0, most)) << 300n) + BigInt(random.between(0, most)),
    );
    const total = (edges) => edges.reduce((sum, [a, b]) => sum + cost(a, b), 0n);
    const matchings = allMatchings(graph);
    const { mates, unmatchedCount } = cheapestMatching(graph, cost, BIG_INTEGERS);
    expect(unmatchedCount === 0).toBe(matchings.length > 0);
    if (unmatchedCount > 0) continue;
    expect(matchings.map(String)).toContain(String(edgesOf(mates)));
    expect(total(edgesOf(mates))).toBe(matchings.map(total).reduce((a, b) => (a < b ? a : b)));
  }
});

test.each([largestMatching, anyLargestMatching])('finds a largest matching (%#)', (solve) => {
  for (const seed of startNumbers(500)) {
    const random = seededRandom(seed);
    const graph = Graph.of(random.between(1, 12), () => random.chance(0.22));
    const { mates, unmatchedCount } = solve(graph);
    expect(allMatchings(graph, graph.vertices(), unmatchedCount).map(String)).toContain(String(edgesOf(mates)));
    if (unmatchedCount > 1) expect(allMatchings(graph, graph.vertices(), unmatchedCount - 2)).toEqual([]);
  }
});

test('a shortlist keeps exactly the best matchings, criterion after criterion', () => {
  for (const seed of startNumbers(1500)) {
    const random = seededRandom(seed);
    const graph = randomGraph(random, 2 * random.between(2, 7));
    let best = allMatchings(graph);
    const shortlist = Shortlist.of(graph);
    expect(shortlist !== null).toBe(best.length > 0);
    if (!shortlist) continue;
    for (let left = random.between(1, 4); left > 0; left--) {
      // Costs between teams make odd sets matter, which costs at random seldom do.
      const teams = startNumbers(graph.size).map(() => random.between(0, 2));
      const atRandom = randomCost(graph.size, () => random.between(0, 1));
      const byTeams = randomCost(3, () => random.between(0, 3));
      const cost = random.pick([
        atRandom,
        (a, b) => Number(teams[a] !== teams[b]),
        (a, b) => byTeams(Math.min(teams[a], teams[b]), Math.max(teams[a], teams[b])),
      ]);
      const sets = [0, 1].map((team) => setOf(graph.vertices().filter((vertex) => teams[vertex] === team)));
      const total = (edges) => edges.reduce((sum, [a, b]) => sum + cost(a, b), 0);
      const least = Math.min(...best.map(total));
      best = best.filter((edges) => total(edges) === least);
      shortlist.keepCheapest(cost, undefined, cost !== atRandom && random.chance(0.7) ? sets : undefined);
    }
    while (graph.vertices().length > 0) shortlist.settle(graph.vertices()[0]);
    expect(edgesOf(shortlist.mates), `seed ${seed}`).toEqual(best[0]);
  }
});
