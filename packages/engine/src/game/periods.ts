import type { ClockSettings } from './clock.ts';

export const STAGE_LIMITS = { stages: 10, afterMoves: 500 } as const;

/** A stretch of a game and the time for it, as time controls are written. The last has no `moves`. */
type Period = { readonly moves: number | null; readonly ms: number };

/** The periods of a player who starts with `startMs`. A clock with no stages has one. */
export function periodsOf({ stages = [] }: ClockSettings, startMs: number): Period[] {
  const ends = [...new Set(stages.map(({ afterMoves }) => afterMoves))].sort((one, other) => one - other);
  const addedAt = (move: number): number =>
    stages.reduce((sum, { afterMoves, addMs }) => sum + (afterMoves === move ? addMs : 0), 0);
  return [0, ...ends].map((from, index) => {
    const end = ends[index];
    return { moves: end === undefined ? null : end - from, ms: from === 0 ? startMs : addedAt(from) };
  });
}

/** In seconds, as both PGN and TRF have it: `300+2`, or `40/5400+30:1800+30`. */
export function formatPeriods(clock: ClockSettings, startMs: number): string {
  const increment = clock.incrementMs ? `+${Math.ceil(clock.incrementMs / 1000)}` : '';
  return periodsOf(clock, startMs)
    .map(({ moves, ms }) => `${moves === null ? '' : `${moves}/`}${Math.ceil(ms / 1000)}${increment}`)
    .join(':');
}
