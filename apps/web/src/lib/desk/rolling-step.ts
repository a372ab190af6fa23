import { describeTimeLeft } from '#lib/formats/arena-clock.ts';
import { isArena } from '#lib/formats/is-arena.ts';
import { t } from '#lib/i18n/t.ts';
import { arenaEndsAtMs, currentRound, formatOf, type Section } from '@pawnhall/tournament/tournament';
import type { Desk } from './desk.svelte.ts';
import type { Action, Step } from './next-step.ts';

// The desk's part in arenas and knockouts, whose games begin one by one and need no draft.

const MORE_MINUTES = 10;

/** Begins the arenas that have not begun, and the matches of a knockout whose sides are known. */
export function start(desk: Desk): Action | undefined {
  const { toStart } = desk.progress;
  const [first] = toStart;
  if (!first) return undefined;
  const what = isArena(first) ? 'arena' : currentRound(desk.view, first.id) ? 'matches' : 'knockout';
  async function run(): Promise<void> {
    const sections = toStart.map(({ id }) => id);
    if (await desk.send({ type: 'pair', sections }, { done: t('desk.step.started') })) desk.tab = 'boards';
  }
  return { label: t(`desk.step.start.${what}`), run };
}

function endArenas(desk: Desk, endOf: (endsAtMs: number) => number): void {
  for (const section of desk.sections) {
    const endsAtMs = arenaEndsAtMs(desk.view, section);
    if (endsAtMs === null) continue;
    const durationMs = Math.max(1000, Math.floor(section.durationMs + endOf(endsAtMs) - endsAtMs));
    void desk.send(
      { type: 'edit-section', section: section.id, setup: { durationMs } },
      { done: t('desk-setup.saved') },
    );
  }
}

export function arenaActions(desk: Desk): Action[] {
  if (desk.arenaSeconds === null) return [];
  const more = {
    label: t('desk.step.moreTime', { minutes: MORE_MINUTES }),
    run: () => endArenas(desk, (endsAtMs) => Math.max(endsAtMs, desk.client.nowMs()) + MORE_MINUTES * 60_000),
  };
  const stop = { label: t('desk.step.stopArena'), run: () => endArenas(desk, () => desk.client.nowMs()) };
  return desk.arenaSeconds > 0 ? [more, stop] : [more];
}

/** Whether nothing that is being played has rounds of the usual kind. */
export function isAllRolling({ view, sections, progress }: Desk): boolean {
  const hasRounds = (section: Section): boolean => !formatOf(section).isRolling && !!currentRound(view, section.id);
  return progress.toPair.length === 0 && !sections.some(hasRounds);
}

/** The title and hint while more games are to come, or `null` once only the finish is left. */
export function rollingState(desk: Desk): Pick<Step, 'title' | 'hint'> | null {
  const { open, toStart, problems } = desk.progress;
  const games = t('desk.step.gamesOn', { count: open.length });
  if (desk.arenaSeconds !== null && (desk.arenaSeconds > 0 || open.length > 0)) {
    const hint = t(desk.arenaSeconds > 0 ? 'desk.step.arenaHint' : 'desk.step.arenaOverHint');
    return { title: `${describeTimeLeft(desk.arenaSeconds)} · ${games}`, hint };
  }
  if (toStart.length > 0) return { title: games, hint: t('desk.step.readyHint') };
  if (problems.some(({ code }) => code === 'match-level')) return { title: games, hint: t('refusals.match-level') };
  return open.length > 0 ? { title: games, hint: t('desk.step.knockoutHint') } : null;
}
