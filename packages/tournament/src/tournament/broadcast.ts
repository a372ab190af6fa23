import { alteredBy, reversed } from './changes.ts';
import { applyChanges } from './evolve.ts';
import type { Change, LogEntry } from './log.ts';
import type { Pairing, Tournament } from './state.ts';

/**
 * A tournament as viewers may see it under its broadcast delay. Almost anything that follows a result can give it
 * away, from the next round's board order to a withdrawal. So while an online result is held back, viewers see the
 * tournament as it was just before it. Settings stay current, since they include whose names may be shown.
 *
 * `recent` is the end of the log, oldest first, and reaches back at least as far as the delay.
 */
export function asBroadcast(state: Tournament, nowMs: number, recent?: readonly LogEntry[]): Tournament {
  const { broadcastDelayMs } = state.settings;
  if (broadcastDelayMs === 0) return state;
  const heldAfterMs = nowMs - broadcastDelayMs;
  const fresh = entriesAfter(heldAfterMs, recent ?? []);
  const first = fresh.findIndex(tellsResult(state, fresh));
  const shown = first < 0 ? state : before(state, fresh.slice(first));
  const isLogWhole = recent && !fresh.some(({ deed }) => deed.kind === 'restored');
  return isLogWhole ? shown : withoutFreshResults(shown, heldAfterMs);
}

/** When the viewers' view may next change by itself, as the broadcast delay lets a result through. */
export function nextRevealMs(state: Tournament, nowMs: number, recent: readonly LogEntry[] = []): number | null {
  const { broadcastDelayMs } = state.settings;
  if (broadcastDelayMs === 0) return null;
  const fresh = entriesAfter(nowMs - broadcastDelayMs, recent);
  const times = [...state.pairings.flatMap(resultsOf), ...fresh.filter(tellsResult(state, fresh))]
    .map(({ atMs }) => atMs + broadcastDelayMs)
    .filter((atMs) => atMs > nowMs);
  return times.length === 0 ? null : times.reduce((one, other) => Math.min(one, other));
}

/** A laptop's clock can be set back, so whatever comes before an entry that is old enough is old enough too. */
function entriesAfter(ms: number, entries: readonly LogEntry[]): readonly LogEntry[] {
  return entries.slice(entries.findLastIndex(({ atMs }) => atMs <= ms) + 1);
}

function resultsOf({ game, relay, report, ruling }: Pairing): { readonly atMs: number }[] {
  return game || relay ? [report, ruling].filter((result) => result !== null) : [];
}

/** Whether an entry tells how an online or relayed game ends. A player who withdraws in the middle of one is about to lose it. */
function tellsResult({ pairings }: Tournament, fresh: readonly LogEntry[]): (entry: LogEntry) => boolean {
  const online = new Set<number>();
  const playsUntilMs = new Map<number, number>();
  for (const pairing of fresh.length > 0 ? pairings.filter(({ game, relay }) => game ?? relay) : []) {
    online.add(pairing.id);
    const endMs = Math.min(...resultsOf(pairing).map(({ atMs }) => atMs));
    for (const player of [pairing.white, pairing.black]) playsUntilMs.set(player, endMs);
  }
  for (const change of fresh.flatMap(({ changes }) => changes)) {
    if (change.of === 'pairings' && (change.before?.game ?? change.before?.relay)) online.add(change.id);
  }
  const endsGame = (change: Change): boolean =>
    change.of === 'pairings' &&
    online.has(change.id) &&
    alteredBy(change).some(
      (field) => ['report', 'ruling', 'conflict'].includes(field) || change.after?.game?.status === 'over',
    );
  const leavesGame = (change: Change, atMs: number): boolean =>
    change.of === 'players' && change.after?.attendance === 'withdrawn' && atMs <= (playsUntilMs.get(change.id) ?? 0);
  return ({ changes, atMs }) => changes.some((change) => endsGame(change) || leavesGame(change, atMs));
}

function before(state: Tournament, entries: readonly LogEntry[]): Tournament {
  const undoing = entries.flatMap(({ changes }) => changes.map(reversed)).reverse();
  const earlier = applyChanges(state, undoing);
  const settings = { ...state.settings, isFinished: earlier.settings.isFinished };
  return { ...earlier, settings, version: state.version - entries.length };
}

/** With no log to go back by, as just after a restore, the results' own times hide them and the rounds made from them. */
function withoutFreshResults(state: Tournament, heldAfterMs: number): Tournament {
  const isHeld = (result: { atMs: number } | null): boolean => result !== null && result.atMs > heldAfterMs;
  const held = new Set(state.pairings.filter((pairing) => resultsOf(pairing).some(isHeld)));
  if (held.size === 0) return state;
  const hidden = state.rounds.filter(
    ({ section, number, publishedAtMs }) =>
      publishedAtMs > heldAfterMs && [...held].some((board) => board.section === section && board.round < number),
  );
  const isShown = ({ section, round }: Pick<Pairing, 'section' | 'round'>): boolean =>
    !hidden.some((other) => other.section === section && other.number === round);
  // In a rolling round, a later board tells who won just as a later round does.
  const firstHeldMs = Math.min(
    ...[...held]
      .flatMap(resultsOf)
      .filter(isHeld)
      .map(({ atMs }) => atMs),
  );
  const pairings = state.pairings
    .filter((pairing) => isShown(pairing) && (pairing.pairedAtMs ?? -Infinity) <= firstHeldMs)
    .map((pairing) => {
      const { game, report, ruling } = pairing;
      if (!held.has(pairing)) return pairing;
      const earlier = { report: isHeld(report) ? null : report, ruling: isHeld(ruling) ? null : ruling };
      const isDecided = earlier.report ?? earlier.ruling;
      return {
        ...pairing,
        ...earlier,
        conflict: null,
        game: game && !isDecided ? { ...game, status: 'playing' as const } : game,
      };
    });
  const rounds = state.rounds.filter((round) => !hidden.includes(round));
  return {
    ...state,
    settings: { ...state.settings, isFinished: false },
    rounds,
    pairings,
    matches: state.matches.filter(isShown),
  };
}
