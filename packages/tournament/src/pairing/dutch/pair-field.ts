import { Graph } from '../matching/graph.ts';
import { Shortlist } from '../matching/shortlist.ts';
import { type Bracket, type BracketMethod, downfloatersOf, graphWithBye, leads, placesOf, range } from './bracket.ts';
import { byeCriterion, penaltyCriteria } from './criteria.ts';
import type { Field } from './field.ts';
import { canAbsorb } from './horizon.ts';
import type { Player } from './player.ts';

/** Who meets whom, before colours and boards. */
type Matchups = { readonly pairs: readonly (readonly [Player, Player])[]; readonly bye: Player | null };

/** The lowest score that can get the bye (C5), or `null` in an even field. No answer if no pairing is legal. */
function planBye(field: Field): { byeScore: number | null } | null {
  const { players } = field;
  const isOdd = players.length % 2 === 1;
  if (canAbsorb(field, players, [], 0)) {
    if (!isOdd) return { byeScore: null };
    const lowest = players.findLast((player) => field.canHaveByeFreely(player));
    if (lowest) return { byeScore: lowest.score };
  }

  const bye = players.length;
  const opponents = field.opponentsAmong(players, 0);
  const takers = placesOf(players, bye, (player) => field.canHaveBye(player));
  const graph = isOdd ? graphWithBye(opponents, takers) : new Graph(opponents);
  const shortlist = Shortlist.of(graph);
  if (!shortlist) return null;
  if (!isOdd) return { byeScore: null };
  for (const { cost } of penaltyCriteria({ field, players, standIns: 0 })) shortlist.keepCheapest(cost);
  const lowestScore = players.at(-1)!.score;
  const { cost, touching, sets } = byeCriterion(players, ({ score }) => score - lowestScore);
  shortlist.keepCheapest(cost, touching, sets);
  return { byeScore: players[shortlist.mates[bye]!]!.score };
}

function endOfScoregroup(players: readonly Player[], start: number): number {
  let end = start;
  while (end < players.length && players[end]!.score === players[start]!.score) end++;
  return end;
}

/** Pairs one bracket after another from the top. `null` if no pairing is legal. */
export function pairField(field: Field, pairBracket: BracketMethod): Matchups | null {
  const plan = planBye(field);
  if (!plan) return null;
  const pairs: [Player, Player][] = [];
  let players = field.players;
  let firstResident = 0;
  while (firstResident < players.length) {
    const end = endOfScoregroup(players, firstResident);
    const endOfNextGroup = endOfScoregroup(players, end);
    const bracket: Bracket = { field, players, firstResident, end, endOfNextGroup, ...plan, standIns: 0 };
    const mates = pairBracket(bracket);
    for (const vertex of range(0, end)) {
      if (leads(bracket, vertex, mates[vertex]!)) pairs.push([players[vertex]!, players[mates[vertex]!]!]);
    }
    const downfloaters = downfloatersOf(bracket, mates).map((vertex) => bracket.players[vertex]!);
    players = [...downfloaters, ...players.slice(end)];
    firstResident = downfloaters.length;
  }
  return { pairs, bye: players[0] ?? null };
}
