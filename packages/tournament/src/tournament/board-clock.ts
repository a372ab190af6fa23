import type { ClockSettings } from '@pawnhall/engine/game';
import { byId } from './evolve.ts';
import type { Pairing, Section } from './state.ts';
import type { Sheet } from './view-types.ts';

/** A section's own clock, or else the tournament's. `null` is no clock. */
export function sectionClock(
  { settings }: Pick<Sheet, 'settings'>,
  section: Pick<Section, 'clock'> | undefined,
): ClockSettings | null {
  return !section || section.clock === 'tournament' ? settings.clock : section.clock;
}

/** The clock that a game at this board is opened with. One that has begun keeps the clock that it began with. */
export function boardClock(sheet: Sheet, pairing: Pairing): ClockSettings | null {
  return sectionClock(sheet, byId(sheet.sections, pairing.section));
}
