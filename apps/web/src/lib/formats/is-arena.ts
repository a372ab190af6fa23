import type { Section } from '@pawnhall/tournament/tournament';

/** For the screens and the wording that only an arena has. What may be done in one is for its format to say. */
export function isArena({ system }: Partial<Pick<Section, 'system'>>): boolean {
  return system === 'arena';
}
