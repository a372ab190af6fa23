import type { LogLine, Me, Presence, TournamentView, ViewPatch } from '@pawnhall/tournament/tournament';

export type TournamentSnapshot = {
  readonly type: 'snapshot';
  readonly view: TournamentView;
  /** Empty except for staff. */
  readonly presence: readonly Presence[];
  readonly nowMs: number;
};

export type TournamentMessage =
  | TournamentSnapshot
  /** `me` is there when it has changed. */
  | { readonly type: 'patch'; readonly patch: ViewPatch; readonly me?: Me }
  | { readonly type: 'presence'; readonly presence: readonly Presence[] };

export type TournamentAnswer = {
  /** The version of this command's log entry, for `undo`, or the present version if it changed nothing. */
  readonly version: number;
  readonly isChanged: boolean;
  /** The result differs from one that another device entered, and now shows as that board's `conflict`. */
  readonly isDisputed?: boolean;
  readonly code?: string;
  /** The boards of a knockout that this correction has taken away. Undoing it brings them back. */
  readonly overtaken?: readonly number[];
};

/** Newest first. Pass `next` as `before` for the page after. */
export type LogPage = { readonly lines: readonly LogLine[]; readonly next: number | null };

/** Where a code led. `player` is set for a seat code. */
export type Joined = { readonly kind: 'tournament' | 'club'; readonly id: string; readonly player?: number };
