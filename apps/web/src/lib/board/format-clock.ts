export const TENTHS_BELOW_MS = 10_000;

/** Whole seconds, such as `1:05:00` or `0:09`. */
export function formatSeconds(total: number): string {
  const hours = Math.floor(total / 3600);
  const minutes = Math.floor(total / 60) % 60;
  const seconds = String(total % 60).padStart(2, '0');
  return hours > 0 ? `${hours}:${String(minutes).padStart(2, '0')}:${seconds}` : `${minutes}:${seconds}`;
}

/** The same, with tenths near the end: `0:09.4`. */
export function formatClock(ms: number): string {
  const left = Math.max(0, ms);
  const tenths = left > 0 && left < TENTHS_BELOW_MS ? `.${Math.floor(left / 100) % 10}` : '';
  return formatSeconds(Math.floor(left / 1000)) + tenths;
}
