import { stored } from '#lib/ui/stored.ts';

/** The tournament in which this device last had a player's name. `call` is what its page last asked of the player. */
export type CurrentTournament = {
  readonly id: string;
  readonly name: string;
  readonly call: string | null;
  /** The club whose lessons the player joins in. */
  readonly club?: string | null;
  /** The games in class that the page has shown. The player may leave one of those, to review it for instance. */
  readonly classGames?: string;
};

/** Longer than a day's play, and over by the next day's. */
const KEPT_MS = 12 * 60 * 60_000;

const kept = stored<(CurrentTournament & { readonly atMs: number }) | null>('current-tournament', 1, null);

export function currentTournament(): CurrentTournament | null {
  const tournament = kept.read();
  return tournament && Math.abs(Date.now() - tournament.atMs) < KEPT_MS ? tournament : null;
}

export function enterTournament(tournament: CurrentTournament): void {
  kept.write({ ...tournament, atMs: Date.now() });
}

export function leaveTournament(id: string): void {
  if (kept.read()?.id === id) kept.remove();
}
