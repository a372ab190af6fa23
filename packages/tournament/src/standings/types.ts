import type { RoundEntry, System } from '../crosstable.ts';
import type { Performance } from '../rating/fide.ts';
import type { Tiebreak } from './codes.ts';
import type { TeamTiebreak } from './team-codes.ts';

type TiebreakRules = {
  /** FIDE counts unplayed rounds and direct encounters in one way for a Swiss, and in another for fixed pairings. */
  readonly isSwiss: boolean;
  readonly usual: readonly Tiebreak[];
  readonly usualForTeams: readonly TeamTiebreak[];
};

const ALL_PLAY_ALL: TiebreakRules = {
  isSwiss: false,
  usual: ['DE', 'WIN', 'SB', 'KS'],
  usualForTeams: ['MPvGP', 'EDE', 'SB'],
};

const OWN_RANKING: TiebreakRules = { isSwiss: false, usual: [], usualForTeams: [] };

export const TIEBREAK_RULES: Readonly<Record<System, TiebreakRules>> = {
  swiss: {
    isSwiss: true,
    usual: ['BH/C1', 'BH', 'SB', 'DE', 'WIN'],
    usualForTeams: ['MPvGP', 'EMGSB/C1', 'BH/C1', 'EDE'],
  },
  'round-robin': ALL_PLAY_ALL,
  'double-round-robin': ALL_PLAY_ALL,
  knockout: OWN_RANKING,
  arena: OWN_RANKING,
  keizer: OWN_RANKING,
};

export function defaultTiebreaks(system: System): readonly Tiebreak[] {
  return [...TIEBREAK_RULES[system].usual];
}

export function defaultTeamTiebreaks(system: System): readonly TeamTiebreak[] {
  return TIEBREAK_RULES[system].usualForTeams;
}

export type StandingsOptions = {
  /** The standings as they were after this round. By default, after the last round that was paired. */
  readonly afterRound?: number;
  /** The rating that stands in for unrated players. Without it, one of them drops the tie-breaks that need ratings. */
  readonly unratedAs?: number;
};

export type StandingsRow<Code extends string = Tiebreak> = {
  readonly id: number;
  /** Players who are level on everything have the same rank, and the next rank leaves room for them: 1, 2, 2, 4. */
  readonly rank: number;
  readonly isShared: boolean;
  readonly points: number;
  /**
   * Higher is better, but for `TPN`, and `null` is undefined and last. `DE` differs: it is the player's place in the
   * tied group, from 1, and `null` where it separated nobody.
   */
  readonly values: Readonly<Partial<Record<Code, number | null>>>;
};

export type Standings<Code extends string = Tiebreak> = {
  /** How many rounds are counted. */
  readonly rounds: number;
  /** Those that were applied, in order. Points come before them all, unless `PTS` is among them. */
  readonly tiebreaks: readonly Code[];
  /** Best first. Players who share a rank are in the order of the table. */
  readonly rows: readonly StandingsRow<Code>[];
};

/** Where the value of a round comes from. */
type TermBasis =
  | 'opponent-score'
  /** The opponent's score, with the rounds since they left counted as draws. */
  | 'adjusted-opponent-score'
  /** An unplayed round is worth the player's own score, unless one of the two caps is lower. */
  | 'own-score'
  | 'capped-by-opponent'
  | 'capped-by-draws'
  | 'opponent-rating'
  /** The opponent's own Buchholz or performance. */
  | 'opponent-tiebreak'
  | 'running-score'
  | 'points'
  | 'count';

/** One round's part in a tie-break. */
export type Term = {
  readonly round: number;
  readonly entry: RoundEntry;
  readonly basis: TermBasis;
  readonly value: number;
  /** Sonneborn-Berger multiplies the value by the points scored in the round. */
  readonly times?: number;
  /** What the round adds, unless it is cut. */
  readonly amount: number;
  /** For `PTP`: the score that a player of that rating expects from the game. */
  readonly expected?: number;
  readonly cut?: 'lowest' | 'highest' | 'unplayed' | 'first';
};

export type TiebreakTerms = {
  /** Rounds that add nothing by their nature, such as a loss when wins are counted, are left out. */
  readonly terms: readonly Term[];
  /** The sum of the terms that are not cut; their mean with `isMean`; the points in the group for `DE`. */
  readonly total: number | null;
  readonly isMean?: boolean;
  /** For `TPR` and `PTP`, whose total is the rating that these games amount to. */
  readonly performance?: Performance;
  /** For the team tie-breaks that go by boards: the game points of each, from board 1. */
  readonly boards?: readonly number[];
  /** The secondary score: for `EDE` that against the tied teams, and for `SSSC` the team's total. */
  readonly secondary?: number;
  /** For `SSSC`: what the sum of the terms is divided by. */
  readonly divisor?: number;
  /** For `DE`: the other players in the tied group. */
  readonly tiedWith?: readonly number[];
};
