import { createSubscriber } from 'svelte/reactivity';

const followClock = createSubscriber((update) => {
  const timer = setInterval(update, 250);
  return () => clearInterval(timer);
});

/** Whole seconds, and 0 once the time has come. Until then, whatever calls this runs again as time passes. */
export function secondsUntil(endMs: number, clock: { nowMs(): number }): number {
  const seconds = Math.max(0, Math.ceil((endMs - clock.nowMs()) / 1000));
  if (seconds > 0) followClock();
  return seconds;
}
