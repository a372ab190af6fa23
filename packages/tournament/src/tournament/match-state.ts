import type { ByColor, Color } from '@pawnhall/engine';
import type { ClockSettings } from '@pawnhall/engine/game';
import type { TeamTiebreak } from '../standings/team-codes.ts';
import type { TeamPoints, TeamRules } from '../team-table.ts';

// What is stored of teams and knockouts, which are both played in matches.

export type KnockoutRules = {
  /** Of a match between two players, before any play-off. */
  readonly games: number;
  /** How many a level match may have. Each is one game where the match has one, and otherwise two. */
  readonly playoffs: number;
  /** `null` is the section's own clock. */
  readonly playoffClock: ClockSettings | null;
  /** What decides a match that is still level after them. */
  readonly decider: 'armageddon' | 'director';
  readonly hasThirdPlace: boolean;
};

/** How a section's teams play. */
export type TeamPlay = Omit<TeamRules, 'boardColors' | 'pairingBye'> & {
  readonly boards: number;
  /** `null` alternates, from White on board 1. */
  readonly boardColors: readonly Color[] | null;
  /** `null` pays as a drawn match. */
  readonly pairingBye: TeamPoints | null;
  /** `null` is the usual list for the section's system. */
  readonly tiebreaks: readonly TeamTiebreak[] | null;
};

/** The player at each board, or `null` for nobody. */
export type Lineup = readonly (number | null)[];

export type Team = {
  readonly id: number;
  readonly section: number;
  readonly name: string;
  /** In board order, with the reserves last. */
  readonly players: readonly number[];
  /** For its matches to come. With `null` it fields its first players who are here. */
  readonly lineup: Lineup | null;
  readonly isWithdrawn: boolean;
  /** Only from a file. */
  readonly byes: readonly { readonly round: number; readonly bye: 'full' | 'half' | 'zero' }[];
};

/** Between two teams, or two players of a knockout. Its boards say that they are `inMatch`. */
export type Match = {
  readonly id: number;
  readonly section: number;
  readonly round: number;
  /** Its place in the round, from 1. In a knockout that is its place in the bracket. */
  readonly number: number;
  /** Teams or players. `white` has White on the first board. */
  readonly white: number;
  readonly black: number;
  /** Of teams. A board at which one has nobody is won by the other, and has no pairing. */
  readonly lineups: ByColor<Lineup> | null;
  /** Of teams, where one or both did not come. It lapses if a game of the match is played after all. */
  readonly forfeit: '+-' | '-+' | '--' | null;
  /** In a knockout, whom the director has sent on. It counts only while the match is level. */
  readonly chosen: number | null;
};

export type InMatch = {
  readonly match: number;
  /** From 1: the board of a team match, or the game of a match between two players. */
  readonly number: number;
  readonly stage?: 'playoff' | 'armageddon';
};
