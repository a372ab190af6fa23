import { Graph } from '../matching/graph.ts';
import { preferInTurn } from '../matching/prefer-in-turn.ts';
import { Shortlist } from '../matching/shortlist.ts';
import { span } from '../matching/vertex-set.ts';
import type { Seed } from './seed.ts';

// A team is a vertex, numbered by its place in the list at hand. Costs are always asked with the lower vertex first.

/** Every way of pairing these teams, or `null` if there is none. */
export function waysToPair(teams: readonly Seed[]): Shortlist | null {
  return Shortlist.of(Graph.of(teams.length, (one, other) => !teams[one]!.ruledOut.has(teams[other]!.id)));
}

/**
 * The top scoregroup and its upfloaters (article 3.5). `unpaired` is in order of score and then number, and can be
 * paired. In the fewest upfloaters each meets a resident, so they are the residents' opponents in a pairing of all.
 */
export function topBracket(unpaired: readonly Seed[]): Seed[] {
  const scores = [...new Set(unpaired.map(({ score }) => score))];
  const levels = unpaired.map(({ score }) => scores.indexOf(score));
  const vertices = [...unpaired.keys()];
  const residents = vertices.filter((vertex) => levels[vertex] === 0);
  const shortlist = waysToPair(unpaired)!;
  const isResident = (vertex: number): boolean => levels[vertex] === 0;
  const isInBracket = (vertex: number): boolean => isResident(vertex) || isResident(shortlist.mates[vertex]!);
  const fewestUpfloaters = (counts: (vertex: number) => boolean): void =>
    shortlist.keepCheapest(
      (one, other) => Number(isResident(one) && !isResident(other) && counts(other)),
      span(0, residents.length),
    );

  fewestUpfloaters(() => true); // C4
  const lower = vertices.slice(residents.length);
  if (lower.some(isInBracket)) {
    for (let level = scores.length - 1; level > 1; level--) fewestUpfloaters((vertex) => levels[vertex] === level); // C5
    shortlist.keepCheapest((one, other) => Number(levels[one] === 1 && levels[other]! > 1)); // C6
    fewestUpfloaters((vertex) => unpaired[vertex]!.isFloater); // C7
    preferInTurn(
      shortlist,
      lower,
      (_, partner) => isResident(partner),
      (undecided) => !undecided.some(isInBracket),
    );
  }
  return unpaired.filter((_, vertex) => isInBracket(vertex));
}

/** Article 3.6. */
export function pairBracket(bracket: readonly Seed[]): [Seed, Seed][] {
  const teams = bracket.toSorted((one, other) => one.id - other.id);
  const topScore = Math.max(...teams.map(({ score }) => score));
  const shortlist = waysToPair(teams)!;
  const fewestMatches = (counts: (one: Seed, other: Seed) => boolean): void =>
    shortlist.keepCheapest((one, other) => Number(counts(teams[one]!, teams[other]!)));
  const clash = (one: Seed, other: Seed): boolean =>
    !!one.preference && one.preference.color === other.preference?.color;

  fewestMatches(clash); // C8
  fewestMatches((one, other) => clash(one, other) && one.preference!.isStrong && other.preference!.isStrong); // C9
  fewestMatches((one, other) => (one.score < topScore && other.isFloater) || (other.score < topScore && one.isFloater)); // C10

  // The first pairing has the lowest numbers as the top members of their matches, and then the lowest opponents in turn.
  const vertices = [...teams.keys()];
  const isTop = (vertex: number): boolean => vertex < shortlist.mates[vertex]!;
  preferInTurn(
    shortlist,
    vertices,
    (vertex, partner) => vertex < partner,
    (undecided) => !undecided.some(isTop),
  );
  const tops = new Set(vertices.filter(isTop));
  shortlist.keepCheapest((one, other) => Number(!tops.has(one) || tops.has(other)));
  for (const top of tops) shortlist.settle(top);
  return [...tops].map((top) => [teams[top]!, teams[shortlist.mates[top]!]!]);
}
