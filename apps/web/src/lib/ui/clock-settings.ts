import type { ClockSettings } from '@pawnhall/engine/game';

export function clockOf(minutes: number, incrementSeconds = 0): ClockSettings {
  return { initialMs: Math.round(minutes * 60_000), incrementMs: Math.round(incrementSeconds * 1000) };
}

/** What is usual at a club or a school tournament. */
export const MEETING_CLOCKS: readonly ClockSettings[] = [5, 10, 15, 20, 30].map((minutes) => clockOf(minutes));

/** Blitz, rapid and standard, as FIDE rates them. */
export const RATED_CLOCKS: readonly ClockSettings[] = [
  clockOf(3, 2),
  clockOf(15, 10),
  clockOf(60, 30),
  clockOf(90, 30),
  { ...clockOf(90, 30), stages: [{ afterMoves: 40, addMs: 30 * 60_000 }] },
];

export function isSameClock(one: ClockSettings, other: ClockSettings): boolean {
  return (
    one.initialMs === other.initialMs &&
    one.incrementMs === other.incrementMs &&
    JSON.stringify(one.stages ?? []) === JSON.stringify(other.stages ?? []) &&
    (one.delayMs ?? 0) === (other.delayMs ?? 0) &&
    (one.blackInitialMs ?? one.initialMs) === (other.blackInitialMs ?? other.initialMs)
  );
}

/** Black's time is kept only where it differs from White's. */
export function withOdds(clock: ClockSettings, whiteMs: number, blackMs = whiteMs): ClockSettings {
  const { blackInitialMs: _before, ...rest } = clock;
  return { ...rest, initialMs: whiteMs, ...(blackMs !== whiteMs && { blackInitialMs: blackMs }) };
}

export function withDelay(clock: ClockSettings, delayMs: number): ClockSettings {
  const { delayMs: _before, ...rest } = clock;
  return { ...rest, ...(delayMs > 0 && { delayMs }) };
}

export function withStages(clock: ClockSettings, stages: NonNullable<ClockSettings['stages']>): ClockSettings {
  const { stages: _before, ...rest } = clock;
  return { ...rest, ...(stages.length > 0 && { stages }) };
}
