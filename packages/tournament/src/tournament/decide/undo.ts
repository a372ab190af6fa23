import { alteredBy, isSame, reversed } from '../changes.ts';
import { applyChanges, byId } from '../evolve.ts';
import { flawOf } from '../integrity.ts';
import type { Change, TournamentEvent, LogEntry } from '../log.ts';
import { forgetting, personOf } from '../people.ts';
import { isLive } from '../seats.ts';
import { currentRound, roundsPublished } from '../sheet.ts';
import type { Pairing, Tournament } from '../state.ts';
import { type Context, type BoardCommand, did, type Outcome, refuse } from './decision.ts';
import { clockCommands } from './games.ts';
import { holdsResult } from './rounds.ts';

/** What happened in a game, or outside the log, and so cannot be put back by it. Each has a command of its own. */
export const FINAL: ReadonlySet<TournamentEvent['kind']> = new Set([
  'created',
  'imported',
  'restored',
  'announced',
  'player-erased',
  'devices-removed',
  'game-status',
  'taken-back',
  'game-reopened',
  'links-made',
  'undone',
] as const);

/** Any entry can be undone, not just the last, as long as what it wrote is still there and nothing rests on it. */
export function undo(context: Context): Outcome {
  const { state, register, target, by } = context;
  if (!target || !isUndoable(state, target)) return refuse('cannot-undo');
  if (by === 'assistant' && target.by !== 'assistant') return refuse('not-allowed');
  if (!target.changes.every((change) => isIntact(context, change)) || isBuiltOn(state, target))
    return refuse('undo-blocked');
  const changes = target.changes.map((change) => undoing(state, change)).reverse();
  const commands = commandsToUndo(target.deed).filter(({ pairing }) => isStillLive(byId(state.pairings, pairing)));
  const isBroken = changes.length === 0 ? commands.length === 0 : flawOf(applyChanges(state, changes)) !== null;
  if (isBroken) return refuse('undo-blocked');
  const { deed: event } = target;
  const more = event.kind === 'players-added' ? { register: forgetting(register, event.players) } : {};
  return did({ kind: 'undone', version: target.version }, changes, { commands, ...more });
}

function isUndoable(state: Tournament, { deed: event, by, version, changes }: LogEntry): boolean {
  const hasEffect = changes.length > 0 || commandsToUndo(event).length > 0;
  return hasEffect && !FINAL.has(event.kind) && by !== 'game' && !state.undone.includes(version);
}

/** Every round after the first is read off the table. */
function isBuiltOn(state: Tournament, { deed: event, changes }: LogEntry): boolean {
  return event.kind === 'table-extended' && changes.some(({ id }) => roundsPublished(state, id) > 1);
}

function isStillLive(pairing: Pairing | undefined): boolean {
  return !!pairing && isLive(pairing);
}

function recordOf(state: Tournament, { of, id }: Change): object | undefined {
  return of === 'settings' ? state.settings : byId<{ id: number }>(state[of], id);
}

function isIntact({ state, register }: Context, change: Change): boolean {
  const record = recordOf(state, change);
  if (change.after === null) return !record && isNextInLine(state, change);
  if (!record) return false;
  const player = change.of === 'players' ? byId(state.players, change.id) : undefined;
  const isErased = player && change.before && !personOf(register, player);
  if (isErased && alteredBy(change).some((field) => field !== 'byes' && field !== 'heldByes')) return false;
  const pairing = change.of === 'pairings' ? byId(state.pairings, change.id) : undefined;
  if (change.before === null) return !pairing || !holdsResult(state, pairing);
  const fields = pairing && change.of === 'pairings' ? withStatusOf(pairing, change.after) : change.after;
  return Object.entries(fields).every(([key, value]) => isSame(value, (record as Record<string, unknown>)[key]));
}

/** Rounds are listed in the order of their ids, so an unpaired one comes back only if no newer one has been made. */
function isNextInLine(state: Tournament, change: Change): boolean {
  if (change.of !== 'rounds') return true;
  return (currentRound(state, change.before?.section ?? 0)?.id ?? 0) < change.id;
}

/** A game's status is the game's to say, so it neither blocks an undo nor is changed by one. */
function withStatusOf({ game }: Pairing, fields: Partial<Pairing>): Partial<Pairing> {
  return game && fields.game?.id === game.id ? { ...fields, game: { ...fields.game, status: game.status } } : fields;
}

function undoing(state: Tournament, change: Change): Change {
  const inverse = reversed(change);
  const pairing = change.of === 'pairings' ? byId(state.pairings, change.id) : undefined;
  if (!pairing || inverse.of !== 'pairings' || !inverse.after) return inverse;
  return { ...inverse, after: withStatusOf(pairing, inverse.after) };
}

function commandsToUndo(event: TournamentEvent): BoardCommand[] {
  if (event.kind === 'clocks-started' || event.kind === 'resumed' || event.kind === 'paused') {
    const type = event.kind === 'paused' ? 'resume' : 'pause';
    return event.pairings.map((pairing) => ({ pairing, command: { type } }));
  }
  return clockCommands(event).map(({ pairing, command }) => ({
    pairing,
    command: command.type === 'adjust-clock' ? { ...command, byMs: -command.byMs, reason: 'director' } : command,
  }));
}
