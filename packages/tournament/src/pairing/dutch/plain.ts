import { BIG_INTEGERS } from '../matching/arithmetic.ts';
import { cheapestMatching } from '../matching/cheapest-matching.ts';
import type { EdgeCost, Graph } from '../matching/graph.ts';
import { type Bracket, graphOf, leads, range, remainderOf } from './bracket.ts';
import { downfloaterCriteria, qualityCriteria } from './criteria.ts';

/** Solves with one long weight per edge, in which each cost is a digit too wide ever to carry into the one before. */
function solve(graph: Graph, digits: readonly EdgeCost[]): Int32Array {
  const { size } = graph;
  const vertices = graph.vertices();
  const edges = vertices.flatMap((a) => vertices.filter((b) => a < b && graph.has(a, b)).map((b) => [a, b] as const));
  const weights = new Array<bigint>(size * size).fill(0n);
  let unit = 1n;
  for (const digit of digits.toReversed()) {
    let largest = 0;
    for (const [a, b] of edges) {
      const cost = digit(a, b);
      if (cost > 0) weights[a * size + b]! += unit * BigInt(cost);
      largest = Math.max(largest, cost);
    }
    unit *= BigInt(largest * size + 1);
  }
  return cheapestMatching(graph, (a, b) => weights[a * size + b]!, BIG_INTEGERS).mates;
}

/** Which moved-down players are paired, then their opponents. */
function movedDownOrder({ firstResident, end }: Bracket): EdgeCost[] {
  const movedDown = range(0, firstResident);
  return [
    ...movedDown.map(
      (vertex): EdgeCost =>
        (a, b) =>
          Number(a === vertex && b >= end),
    ),
    ...movedDown.map(
      (vertex): EdgeCost =>
        (a, b) =>
          a === vertex && b < end ? b : 0,
    ),
  ];
}

/** The order of exchanges, in four comparisons of the pairs' leaders, then the order of transpositions. */
function remainderOrder(bracket: Bracket, remainder: readonly number[], pairCount: number): EdgeCost[] {
  const [upper, lower] = [remainder.slice(0, pairCount), remainder.slice(pairCount)];
  const isLeader = (vertex: number, a: number, b: number): boolean => a === vertex && leads(bracket, a, b);
  return [
    (a, b) => Number(leads(bracket, a, b) && lower.includes(a)),
    (a, b) => (leads(bracket, a, b) ? remainder.indexOf(a) : 0),
    ...upper.toReversed().map(
      (vertex): EdgeCost =>
        (a, b) =>
          Number(isLeader(vertex, a, b)),
    ),
    ...lower.map(
      (vertex): EdgeCost =>
        (a, b) =>
          Number((a === vertex || b === vertex) && !isLeader(vertex, a, b)),
    ),
    ...remainder.map(
      (vertex): EdgeCost =>
        (a, b) =>
          isLeader(vertex, a, b) ? b : 0,
    ),
  ];
}

/** The rules written straight into big weights over the whole field. Slow, and the yardstick for the fast method. */
export function pairBracketPlainly(bracket: Bracket): Int32Array {
  const graph = graphOf(bracket);
  const digits = downfloaterCriteria(bracket).map(({ cost }) => cost);
  digits.push(...qualityCriteria(bracket, solve(graph, digits)).map(({ cost }) => cost));

  const mates = solve(graph, [...digits, ...movedDownOrder(bracket)]);
  for (const vertex of range(0, bracket.firstResident)) {
    if (!leads(bracket, vertex, mates[vertex]!)) continue;
    graph.removeVertex(vertex);
    graph.removeVertex(mates[vertex]!);
  }

  const remainder = remainderOf(bracket, mates);
  const pairCount = remainder.filter((vertex) => leads(bracket, vertex, mates[vertex]!)).length;
  const remainderMates = solve(graph, [...digits, ...remainderOrder(bracket, remainder, pairCount)]);
  for (const vertex of graph.vertices()) mates[vertex] = remainderMates[vertex]!;
  return mates;
}
