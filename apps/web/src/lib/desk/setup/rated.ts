import { clockOf } from '#lib/ui/clock-settings.ts';
import { defaultSettings, type Settings } from '@pawnhall/tournament/tournament';

/** What choosing a rated tournament at set-up changes, and what taking that choice back restores. */
export function ratedSettings(isRated: boolean): Partial<Settings> {
  // Whole names, and pairings that follow FIDE's rules and no wish of ours.
  if (isRated)
    return {
      isRated,
      viewerNames: 'full',
      boards: 'wooden',
      isUnattended: false,
      keepsFamiliesApart: false,
      clock: clockOf(90, 30),
    };
  const { viewerNames, boards, keepsFamiliesApart, clock, halfByeLimit } = defaultSettings(0);
  return { isRated, viewerNames, boards, keepsFamiliesApart, clock, halfByeLimit };
}
