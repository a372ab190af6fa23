import { stored } from '#lib/ui/stored.ts';

const kept = stored('is-for-adults', 1, false);

/** The lessons and puzzles belong to no club, so they go by the last one that this browser has dealt with. */
export function noteAdults(isForAdults: boolean): void {
  if (kept.read() !== isForAdults) kept.write(isForAdults);
}

export function isForAdults(): boolean {
  return kept.read();
}
