import { Graph } from '../matching/graph.ts';
import { only, setOf, span, type VertexSet } from '../matching/vertex-set.ts';
import type { Field } from './field.ts';
import type { Player } from './player.ts';

/**
 * One bracket and what lies below it. A vertex of its graph is a place in `players`, so lower numbers rank higher. The
 * vertices past the players are the stand-ins, or the bye.
 */
export type Bracket = {
  readonly field: Field;
  /** Everyone still unpaired: the moved-down players, the residents, the next scoregroup, then the rest. */
  readonly players: readonly Player[];
  readonly firstResident: number;
  /** The first vertex outside the bracket. */
  readonly end: number;
  readonly endOfNextGroup: number;
  /** The score that gets the bye (C5), or `null` if the graph has no bye. */
  readonly byeScore: number | null;
  /** Opponents whom anyone can meet, in place of lower players who were left out of `players`. */
  readonly standIns: number;
};

/** Pairs a bracket: for each of its vertices, the partner in the right candidate. Those from `end` on mean a float. */
export type BracketMethod = (bracket: Bracket) => Int32Array;

export function range(start: number, end: number): number[] {
  const numbers: number[] = [];
  for (let next = start; next < end; next++) numbers.push(next);
  return numbers;
}

export function vertexCount({ players, byeScore, standIns }: Bracket): number {
  return players.length + (byeScore === null ? standIns : 1);
}

/** The places before `end` of the players who pass a test. */
export function placesOf(players: readonly Player[], end: number, test: (player: Player) => boolean): VertexSet {
  const places: number[] = [];
  for (let place = 0; place < end; place++) if (test(players[place]!)) places.push(place);
  return setOf(places);
}

/** A graph of players, and after them a vertex for the bye, which is joined to its `takers`. */
export function graphWithBye(opponents: readonly VertexSet[], takers: VertexSet): Graph {
  const bye = only(opponents.length);
  return new Graph([...opponents.map((row, place) => (takers & only(place) ? row | bye : row)), takers]);
}

/** Its perfect matchings are the ways to finish the round under C1 to C5. */
export function graphOf({ field, players, firstResident, byeScore, standIns }: Bracket): Graph {
  const opponents = field.opponentsAmong(players, firstResident);
  if (byeScore !== null) {
    const takers = placesOf(players, players.length, (player) => player.score === byeScore && field.canHaveBye(player));
    return graphWithBye(opponents, takers);
  }
  const size = players.length + standIns;
  const extra = span(players.length, size);
  const rows = opponents.map((row) => row | extra);
  for (let standIn = players.length; standIn < size; standIn++) rows.push(span(0, size) ^ only(standIn));
  return new Graph(rows);
}

export function downfloatersOf({ end }: Bracket, mates: Int32Array): number[] {
  return range(0, end).filter((vertex) => mates[vertex]! >= end);
}

/** The residents who do not meet a moved-down player. */
export function remainderOf({ firstResident, end }: Bracket, mates: Int32Array): number[] {
  return range(firstResident, end).filter((vertex) => mates[vertex]! >= firstResident);
}

/** Whether `vertex`, with this partner, is the higher-ranked player of a pair in the bracket. */
export function leads({ end }: Bracket, vertex: number, partner: number): boolean {
  return vertex < partner && partner < end;
}
