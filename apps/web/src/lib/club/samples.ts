import { forgetPlace, listPlaces } from '#lib/ui/places.ts';
import { stored } from '#lib/ui/stored.ts';

const MOST_NOTED = 100;

/** Sample clubs and their meetings, the newest first. A note outlives its sample, so that an old page can say what went. */
const notes = stored<readonly (readonly [id: string, expiresMs: number])[]>('samples', 1, []);

function expiryOf(id: string): number | undefined {
  return notes.read().find(([other]) => other === id)?.[1];
}

export function noteSample(id: string, expiresMs: number): void {
  if (!isSample(id)) notes.update((list) => [[id, expiresMs] as const, ...list].slice(0, MOST_NOTED));
}

export function isSample(id: string): boolean {
  return expiryOf(id) !== undefined;
}

export function isExpiredSample(id: string): boolean {
  return (expiryOf(id) ?? Infinity) <= Date.now();
}

function removeStoredFor(id: string): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.includes(id)) localStorage.removeItem(key);
  } catch {
    // Storage is forbidden, so nothing was stored.
  }
}

/** Takes them off the home page, with their secrets and whatever else is stored under their ids. */
export function forgetExpiredSamples(): void {
  const expired = notes.read().flatMap(([id, expiresMs]) => (expiresMs <= Date.now() ? id : []));
  listPlaces()
    .filter(({ id, club }) => expired.some((one) => one === id || one === club))
    .forEach(forgetPlace);
  expired.forEach(removeStoredFor);
}
