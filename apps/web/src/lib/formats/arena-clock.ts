import { t } from '#lib/i18n/t.ts';
import { secondsUntil } from '#lib/ui/countdown.ts';
import { arenaEndsAtMs, type Section, type TournamentView } from '@pawnhall/tournament/tournament';

/** For how long the last of these arenas still pairs, or `null` if none is under way. It follows the clock. */
export function arenaSecondsLeft(
  view: TournamentView,
  clock: { nowMs(): number },
  sections: readonly Section[] = view.sections,
): number | null {
  const ends = view.settings.isFinished ? [] : sections.flatMap((section) => arenaEndsAtMs(view, section) ?? []);
  return ends.length > 0 ? secondsUntil(Math.max(...ends), clock) : null;
}

/** Such as "12:05". */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function describeTimeLeft(seconds: number): string {
  return seconds > 0 ? t('formats.timeLeft', { time: formatSeconds(seconds) }) : t('formats.timeIsUp');
}
