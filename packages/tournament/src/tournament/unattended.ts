import { isInOpenSession } from './attendance.ts';
import type { Command } from './commands.ts';
import type { Context } from './decide/decision.ts';
import { decide, type Step } from './decide/index.ts';
import { draftRound } from './draft.ts';
import { formatOf } from './formats/index.ts';
import type { TournamentEvent } from './log.ts';
import { roundPauseOf } from './round-pause.ts';
import { noShows, openIn, roundsPublished } from './sheet.ts';
import type { Section } from './state.ts';
import type { Sheet, TournamentView } from './view-types.ts';
import { directorView } from './view.ts';

/**
 * What the server does in the director's place after a result: pair each section whose round is over, leaving out
 * no-shows, and finish when none can go on. The director still publishes round 1, once everybody has come.
 * With `nowMs`, a section waits until its pause between rounds has ended.
 */
export function unattendedCommand(view: TournamentView, nowMs = Infinity): Command | null {
  if (!view.settings.isUnattended || view.settings.isFinished) return null;
  const pausing = view.sections.filter((section) => nowMs < (roundPauseOf(view, section)?.endsAtMs ?? 0));
  const busy = new Set([...openIn(view).map(({ section }) => section), ...pausing.map(({ id }) => id)]);
  const idle = view.sections.filter(
    (one) => (formatOf(one).isRolling || !busy.has(one.id)) && roundsPublished(view, one.id) > 0,
  );
  if (idle.length === 0) return null;
  const moment = { nowMs };
  const sections = idle.filter((section) => formatOf(section).goesOnUnattended(view, section)).map(({ id }) => id);
  const absent = new Set(noShows(view));
  const leaveOut = view.players
    .filter(({ id, section }) => absent.has(id) && sections.includes(section))
    .map(({ id }) => id);
  const { drafts } = draftRound(view, { sections, leaveOut, moment });
  if (drafts.length > 0) return { type: 'publish', drafts, leaveOut };
  const isToStart = (section: Section): boolean => !idle.includes(section) && formatOf(section).next(view, section).ok;
  const isRollingOn = (section: Section): boolean => {
    const next = formatOf(section).next(view, section, moment);
    return (
      formatOf(section).isRolling && (next.ok || next.error.code === 'nobody-free' || next.error.code === 'match-level')
    );
  };
  return busy.size > 0 || view.sections.some(isToStart) || idle.some(isRollingOn) ? null : { type: 'finish' };
}

/**
 * The steps that the server takes by itself in an arena or an unattended tournament, each from the one before: a round of
 * forfeits leads straight on to the next. With no `event`, it looks in any case.
 */
export function automaticSteps(
  context: Pick<Context, 'state' | 'register' | 'nowMs' | 'newGameId'>,
  event?: TournamentEvent,
): Step[] {
  const { nowMs, newGameId } = context;
  const steps: Step[] = [];
  let { state, register } = context;
  const take = (command: Command | null): boolean => {
    const decided = command && decide({ state, register, by: 'server', nowMs, newGameId }, command);
    if (!decided?.ok || !decided.value) return false;
    steps.push(decided.value);
    ({ state, register } = decided.value);
    return true;
  };
  // Games that the director has just taken back are not paired again at once.
  if (event?.kind !== 'undone' && event?.kind !== 'unpaired') take(arenaCommand(state, nowMs));
  if (event && !setsOffSteps(event)) return steps;
  while (state.settings.isUnattended && take(unattendedCommand(directorView({ state, register }), nowMs)));
  return steps;
}

/** An arena that has begun pairs by itself, whether or not somebody is at the desk. */
function arenaCommand(sheet: Sheet, nowMs: number): Command | null {
  const sections = sheet.sections
    .filter((section) => isInOpenSession(sheet, section.id) && formatOf(section).next(sheet, section, { nowMs }).ok)
    .map(({ id }) => id);
  return sections.length > 0 ? { type: 'pair', sections } : null;
}

/** A result does, and so does a new length for the pause, which may now be over. */
function setsOffSteps(event: TournamentEvent): boolean {
  if (event.kind !== 'configured')
    return ['result-set', 'result-reported', 'match-forfeited', 'match-decided'].includes(event.kind);
  return event.settings.includes('roundPauseMs') && !event.settings.includes('isUnattended');
}

/**
 * When the first pause that ends after `afterMs` does, and `automaticSteps` must be asked with no event. Pass the time
 * of the last such look, or of the last log entry: a round that the director has taken back since then stays so.
 */
export function automaticStepsDueMs(sheet: Sheet, afterMs: number): number | null {
  const ends = sheet.sections.flatMap(
    (section) =>
      roundPauseOf(sheet, section)?.endsAtMs ??
      (sheet.settings.isFinished ? null : formatOf(section).dueMs?.(sheet, section, afterMs)) ??
      [],
  );
  const dueMs = Math.min(...ends.filter((endMs) => endMs > afterMs));
  return dueMs < Infinity ? dueMs : null;
}
