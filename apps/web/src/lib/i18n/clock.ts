import type { Variant } from '@pawnhall/engine';
import type { ClockSettings } from '@pawnhall/engine/game';
import { variantName } from './board.ts';
import { t } from './t.ts';

/** "1 min 30 s", whatever the sign. */
export function formatDuration(ms: number): string {
  const total = Math.round(Math.abs(ms) / 1000);
  const minutes = Math.floor(total / 60);
  const seconds = total % 60;
  if (minutes === 0) return t('clock.seconds', { seconds });
  return seconds === 0 ? t('clock.minutes', { minutes }) : t('clock.minutesSeconds', { minutes, seconds });
}

/** "10 min + 5 s a move" */
export function describeClock(clock: ClockSettings | null): string {
  if (!clock) return t('clock.none');
  const { initialMs, blackInitialMs = initialMs, incrementMs, delayMs = 0 } = clock;
  const white = formatDuration(initialMs);
  const first =
    blackInitialMs === initialMs ? white : t('clock.odds', { white, black: formatDuration(blackInitialMs) });
  const start = (clock.stages ?? []).reduce(
    (before, { afterMoves, addMs }) => t('clock.stage', { before, time: formatDuration(addMs), move: afterMoves }),
    first,
  );
  const values = { start, increment: formatDuration(incrementMs), delay: formatDuration(delayMs) };
  if (incrementMs) return t(delayMs ? 'clock.incrementDelay' : 'clock.increment', values);
  return delayMs ? t('clock.delay', values) : start;
}

/** "Chess · 10 min + 5 s a move" */
export function describeGame(variant: Variant, clock: ClockSettings | null): string {
  return `${variantName(variant)} · ${describeClock(clock)}`;
}
