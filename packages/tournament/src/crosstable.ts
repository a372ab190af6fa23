import type { Color } from '@pawnhall/engine';

/** What one player did in one round. `opponent` is a start number. */
export type RoundEntry =
  | {
      readonly kind: 'game';
      readonly opponent: number;
      readonly color: Color;
      /** `unknown` while the game is running or adjourned. */
      readonly outcome: 'win' | 'draw' | 'loss' | 'unknown';
      readonly rated: boolean;
    }
  | { readonly kind: 'forfeit'; readonly opponent: number; readonly color: Color | null; readonly won: boolean }
  | { readonly kind: 'bye'; readonly bye: 'pairing' | 'full' | 'half' | 'zero' };

export type Entrant = {
  /** The start number, which results and pairings refer to. */
  readonly id: number;
  readonly name: string;
  readonly rating: number | null;
  /** By round. It may stop early, and may hold a bye announced for a round to come; `null` says nothing of a round. */
  readonly rounds: readonly (RoundEntry | null)[];
};

/** In points as people write them: 1, 0.5, 0. Each is a whole number of tenths. */
export type PointSystem = {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
  readonly forfeitWin: number;
  readonly forfeitLoss: number;
  readonly pairingBye: number;
  readonly fullBye: number;
  readonly halfBye: number;
  readonly zeroBye: number;
  readonly unknown: number;
};

type RoundRange = { readonly firstRound: number; readonly lastRound: number };

/** Fictitious points that `players` carry when these rounds are paired. */
export type Acceleration = RoundRange & { readonly players: readonly number[]; readonly points: number };

/** No two of `players` may meet in these rounds. */
export type ForbiddenGroup = RoundRange & { readonly players: readonly number[] };

/** The ways of running a section. Each has a `Format`. */
export const SYSTEMS = ['swiss', 'round-robin', 'double-round-robin', 'knockout', 'arena', 'keizer'] as const;
export type System = (typeof SYSTEMS)[number];

/** One section's players and results: all that pairing and standings need to know. */
export type Crosstable = {
  readonly system: System;
  /** In the order of their pairing numbers. */
  readonly players: readonly Entrant[];
  readonly totalRounds: number | null;
  readonly initialColor: Color | null;
  readonly points: PointSystem;
  readonly accelerations: readonly Acceleration[];
  readonly forbidden: readonly ForbiddenGroup[];
};

/** The values that FIDE ties to a win, a draw and a loss, unless `others` says otherwise. */
export function pointSystem(win = 1, draw = 0.5, others: Partial<PointSystem> = {}): PointSystem {
  const asWin = { win, forfeitWin: win, pairingBye: win, fullBye: win };
  return { ...asWin, draw, halfBye: draw, unknown: draw, loss: 0, forfeitLoss: 0, zeroBye: 0, ...others };
}

export function pointsFor(entry: RoundEntry | null | undefined, points: PointSystem): number {
  if (!entry) return points.zeroBye;
  switch (entry.kind) {
    case 'game':
      return points[entry.outcome];
    case 'forfeit':
      return entry.won ? points.forfeitWin : points.forfeitLoss;
    case 'bye':
      return points[`${entry.bye}Bye`];
  }
}

/** Whether the player was in that round's pairing: with a game, a forfeit or the pairing-allocated bye. */
export function wasPaired(entry: RoundEntry | null | undefined): boolean {
  return !!entry && (entry.kind !== 'bye' || entry.bye === 'pairing');
}

/** The last round in which anybody was paired, or 0. */
export function roundsPaired({ players }: Crosstable): number {
  return players.reduce((last, { rounds }) => Math.max(last, rounds.findLastIndex(wasPaired) + 1), 0);
}
