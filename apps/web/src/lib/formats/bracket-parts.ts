import type { Tie } from '@pawnhall/tournament/tournament';

/** Some rounds of a bracket, each with half as many ties as the one before. The last may have the match for third place. */
export type BracketPart = readonly (readonly Tie[])[];

/** Cuts a bracket into parts whose first round has at most `most` ties, a power of two, to fit a page or a screen. */
export function bracketParts(rounds: BracketPart, most: number): BracketPart[] {
  const [first] = rounds;
  if (!first || first.length <= most) return first ? [rounds] : [];
  const depth = Math.log2(most) + 1;
  const parts = Array.from({ length: first.length / most }, (_, part) =>
    rounds.slice(0, depth).map((ties, round) => ties.slice(part * (most >> round), (part + 1) * (most >> round))),
  );
  return [...parts, ...bracketParts(rounds.slice(depth), most)];
}

/** Leaves out the early rounds that are over, as far as the bracket needs that to fit. */
export function openRounds(rounds: BracketPart, most: number): BracketPart {
  return rounds.slice(
    rounds.findIndex((ties) => ties.length <= most || ties.some(({ winner }) => winner === 'unknown')),
  );
}

const HEADING_EMS = 1.6;
const TIE_EMS = 3.9;

/** In ems. The match for third place is drawn below the final, which stays in the middle. */
export function bracketHeight(rounds: BracketPart): number {
  return HEADING_EMS + TIE_EMS * Math.max(0, ...rounds.map((ties) => (ties.at(-1)?.isThirdPlace ? 3 : ties.length)));
}
