import { COLORS, opposite } from '@pawnhall/engine';
import { seeded } from '../crosstable.ts';
import type { Match } from '../match-state.ts';
import { matchesOf } from '../matches.ts';
import { roundsPublished } from '../sheet.ts';
import type { Section } from '../state.ts';
import { isPlaying, seededTeams, teamPlayOf } from '../teams/teams.ts';
import type { Sheet } from '../view-types.ts';
import { type MatchState, matchStateOf } from './knockout-match.ts';

/** A player or a team; or nobody, which gives the other a bye; or somebody not yet known. */
export type Side = number | 'nobody' | 'unknown';

/** One place in a bracket, whether or not its match has begun. */
export type Tie = {
  readonly round: number;
  readonly number: number;
  readonly isThirdPlace: boolean;
  /** The upper and the lower line. */
  readonly sides: readonly [Side, Side];
  /** Only a match between these two. One that a correction has overtaken is no part of the bracket. */
  readonly match: Match | null;
  readonly state: MatchState | null;
  readonly winner: Side;
  readonly loser: Side;
};

/** The players or teams, best first. The first round fixes them. */
export function seedsOf(sheet: Sheet, section: Section): readonly number[] {
  const hasTeams = teamPlayOf(section) !== null;
  if (roundsPublished(sheet, section.id) > 0) return hasTeams ? section.teamOrder : section.order;
  const field = hasTeams
    ? seededTeams(sheet, section).filter(isPlaying)
    : seeded(sheet, section).filter(({ attendance }) => attendance === 'present');
  return field.map(({ id }) => id);
}

/** The seed on each line, from 0. Each meets the seed as far from the bottom as it is from the top, if favourites win. */
function linesFor(count: number): number[] {
  let lines = [0];
  while (lines.length < count) lines = lines.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return lines;
}

/** Round by round, with the match for third place after the final. It is empty with fewer than two seeds. */
export function bracketOf(sheet: Sheet, section: Section, seeds = seedsOf(sheet, section)): Tie[][] {
  const stored = new Map(matchesOf(sheet, section.id).map((match) => [`${match.round} ${match.number}`, match]));
  const tieOf = (round: number, number: number, sides: readonly [Side, Side], isThirdPlace = false): Tie => {
    const found = stored.get(`${round} ${number}`);
    const match = found && COLORS.every((color) => sides.includes(found[color])) ? found : null;
    const better = match && seeds.indexOf(match.white) < seeds.indexOf(match.black) ? 'white' : 'black';
    const state = match && matchStateOf(sheet, match, section.knockout, better);
    const tie = { round, number, isThirdPlace, sides, match, state };
    if (sides.includes('nobody'))
      return { ...tie, winner: sides[0] === 'nobody' ? sides[1] : sides[0], loser: 'nobody' };
    if (!match || state?.status !== 'won') return { ...tie, winner: 'unknown', loser: 'unknown' };
    return { ...tie, winner: match[state.winner], loser: match[opposite(state.winner)] };
  };
  const rounds: Tie[][] = [];
  let sides = seeds.length < 2 ? [] : linesFor(seeds.length).map((seed): Side => seeds[seed] ?? 'nobody');
  while (sides.length > 1) {
    const round = rounds.length + 1;
    const ties = Array.from({ length: sides.length / 2 }, (_, index) =>
      tieOf(round, index + 1, [sides[2 * index]!, sides[2 * index + 1]!]),
    );
    sides = ties.map(({ winner }) => winner);
    const [upper, lower] = rounds.at(-1) ?? [];
    if (sides.length === 1 && section.knockout.hasThirdPlace && seeds.length >= 4)
      ties.push(tieOf(round, 2, [upper!.loser, lower!.loser], true));
    rounds.push(ties);
  }
  return rounds;
}

/** For each seed a number by which to rank them, lowest first: those who are still in by how far they have got. */
export function placesIn(sheet: Sheet, section: Section): Map<number, number> {
  const places = new Map<number, number>();
  for (const { round, sides, winner, loser, isThirdPlace } of bracketOf(sheet, section).flat()) {
    // The match for third place only parts two who went out in the round before.
    if (isThirdPlace && typeof winner === 'number') places.set(winner, -round + 0.75);
    for (const side of isThirdPlace ? [] : sides) {
      if (typeof side === 'number') places.set(side, -round - (side === winner ? 1 : side === loser ? 0 : 0.5));
    }
  }
  return places;
}
