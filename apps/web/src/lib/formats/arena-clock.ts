import { formatSeconds } from '#lib/board/format-clock.ts';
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

export function describeTimeLeft(seconds: number): string {
  return seconds > 0 ? t('formats.timeLeft', { time: formatSeconds(seconds) }) : t('formats.timeIsUp');
}
