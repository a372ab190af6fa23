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
  const section = byId(sheet.sections, pairing.section);
  const stage = pairing.inMatch?.stage;
  const clock = (stage && section?.knockout.playoffClock) ?? sectionClock(sheet, section);
  // Black has draw odds, and pays for them with a fifth of the time.
  return clock && stage === 'armageddon' ? { ...clock, blackInitialMs: Math.ceil(0.8 * clock.initialMs) } : clock;
}
