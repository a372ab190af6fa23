import { ok, type Result } from '@pawnhall/engine';
import { overlap } from '../changes.ts';
import type { Command, Refusal, ServerCommand } from '../commands.ts';
import { byId, evolve } from '../evolve.ts';
import { TOURNAMENT_LIMITS } from '../limits.ts';
import type { LogEntry } from '../log.ts';
import { isOpen } from '../results.ts';
import { mayCommand } from '../rights.ts';
import type { Register, Tournament } from '../state.ts';
import { type Context, type BoardCommand, type Decision, type Outcome, refuse, unseenChanges } from './decision.ts';
import { claim, forgetDevices, freeName, moveSeat, release, removeDevice, sit } from './devices.ts';
import {
  addPlayers,
  checkIn,
  editPlayer,
  editPlayers,
  erasePlayer,
  setAttendance,
  setBye,
  takeBreak,
} from './entries.ts';
import { followUps } from './follow-ups.ts';
import { changeClock, commandClocks, finishOnWood, penalize, reopenGame, takeBack } from './games.ts';
import { holdingBoards } from './held-boards.ts';
import * as matches from './matches.ts';
import { openByLink, postpone } from './postponements.ts';
import { correctColors, noteRelays, replay, reportResult, setResult, takeGameReport } from './results.ts';
import { extendTable, pair, pairLate, publish, unpair } from './rounds.ts';
import * as setup from './setup.ts';
import { answerSignUps, signUp } from './sign-ups.ts';
import { FINAL, undo } from './undo.ts';

type AnyCommand = Command | ServerCommand;

/** An accepted command: the entry to store, what it leads to, and what the games must be told to do. */
export type Step = {
  readonly entry: LogEntry;
  readonly state: Tournament;
  readonly register: Register;
  readonly commands: readonly BoardCommand[];
};

/** Everything else is a correction, which is still welcome after the end. */
const NEEDS_OPEN_TOURNAMENT: readonly AnyCommand['type'][] = [
  'add-players',
  'add-section',
  'add-team',
  'unpair',
  'pair-late',
  'extend-table',
  'sit',
];

/** Erasing a name and shutting a device out must always be possible. */
const IGNORES_FULL_LOG: readonly AnyCommand['type'][] = ['erase-player', 'remove-device', 'forget-devices'];

/** These would silently overwrite what another device wrote. Results have conflicts of their own. */
const CHECKS_VERSION: readonly AnyCommand['type'][] = [
  'configure',
  'edit-section',
  'enter-playoff',
  'edit-player',
  'edit-players',
  'set-attendance',
  'set-bye',
  'correct-colors',
  'edit-team',
  'set-lineup',
];

/** Judges a command. The value is `null` when things already are as it asks. */
export function decide(context: Context, command: AnyCommand): Result<Step | null, Refusal> {
  const { state, by } = context;
  if (by === 'viewer' || !isAllowed(by, command)) return refuse('not-allowed');
  // Players and strangers stop sooner, so that none of them can fill the log and lock the desk out.
  const mostEntries =
    TOURNAMENT_LIMITS.logEntries /
    (by === 'player' || by === 'captain' || command.type === 'sign-up' || command.type === 'relay' ? 2 : 1);
  const isErasing = command.type === 'answer-sign-ups' && command.answer === 'erase';
  if (state.version >= mostEntries && !IGNORES_FULL_LOG.includes(command.type) && !isErasing) return refuse('log-full');
  if (state.settings.isFinished && NEEDS_OPEN_TOURNAMENT.includes(command.type)) return refuse('tournament-finished');
  const outcome = dispatch(context, command);
  if (!outcome.ok) return outcome;
  const { event, changes: own, register = context.register, commands = [] } = outcome.value;
  // What a game says cannot be refused.
  const following = followUps(state, own, register, {
    canBeUndone: by === 'game' || !FINAL.has(event.kind),
    isUndo: event.kind === 'undone',
  });
  if (!following.ok) return following;
  const changes = [...own, ...following.value];
  if (changes.length === 0 && commands.length === 0 && register === context.register) return ok(null);
  if (CHECKS_VERSION.includes(command.type) && overwrites(context, outcome.value)) return refuse('conflict');
  const entry = {
    version: state.version + 1,
    atMs: context.nowMs,
    by,
    origin: context.origin ?? null,
    deed: event,
    changes,
  };
  const next = evolve(state, entry);
  if (next.settings.isFinished && next.pairings.some(isOpen)) return refuse('tournament-finished');
  return ok({ entry, state: next, register, commands: holdingBoards(state, next, commands) });
}

function isAllowed(by: LogEntry['by'], { type }: AnyCommand): boolean {
  if (type === 'game-news' || type === 'relay') return by === 'game';
  if (type === 'move-seat' || type === 'forget-devices' || type === 'sign-up' || type === 'open-by-link')
    return by === 'server';
  if (by === 'captain') return type === 'set-lineup';
  return by !== 'game' && mayCommand(by === 'server' ? 'director' : by, type);
}

function overwrites(context: Context, { changes }: Decision): boolean {
  return unseenChanges(context).some((unseen) => changes.some((change) => overlap(change, unseen)));
}

function dispatch(context: Context, command: AnyCommand): Outcome {
  if ('pairing' in command) return dispatchForBoard(context, command);
  switch (command.type) {
    case 'configure':
      return setup.configure(context, command);
    case 'add-section':
      return setup.addSection(context, command);
    case 'edit-section':
      return setup.editSection(context, command);
    case 'remove-section':
      return setup.removeSection(context, command);
    case 'announce':
      return setup.announce(context, command);
    case 'enter-playoff':
      return setup.enterPlayoff(context, command);
    case 'finish':
      return setup.finish(context);
    case 'reopen-tournament':
      return setup.reopenTournament(context);
    case 'add-players':
      return addPlayers(context, command);
    case 'edit-player':
      return editPlayer(context, command);
    case 'edit-players':
      return editPlayers(context, command);
    case 'sign-up':
      return signUp(context, command);
    case 'answer-sign-ups':
      return answerSignUps(context, command);
    case 'relay':
      return noteRelays(context, command);
    case 'set-attendance':
      return setAttendance(context, command);
    case 'set-bye':
      return setBye(context, command);
    case 'erase-player':
      return erasePlayer(context, command);
    case 'pair':
      return pair(context, command);
    case 'publish':
      return publish(context, command);
    case 'unpair':
      return unpair(context, command);
    case 'pair-late':
      return pairLate(context, command);
    case 'extend-table':
      return extendTable(context, command);
    case 'add-team':
      return matches.addTeam(context, command);
    case 'edit-team':
      return matches.editTeam(context, command);
    case 'remove-team':
      return matches.removeTeam(context, command);
    case 'set-lineup':
      return matches.setLineup(context, command);
    case 'forfeit-match':
      return matches.forfeitMatch(context, command);
    case 'decide-match':
      return matches.decideMatch(context, command);
    case 'postpone':
      return postpone(context, command);
    case 'take-break':
      return takeBreak(context);
    case 'check-in':
      return checkIn(context);
    case 'claim':
      return claim(context, command);
    case 'release':
      return release(context);
    case 'free-name':
      return freeName(context, command);
    case 'remove-device':
      return removeDevice(context, command);
    case 'forget-devices':
      return forgetDevices(context, command);
    case 'move-seat':
      return moveSeat(context, command);
    case 'start-clocks':
    case 'pause':
    case 'resume':
      return commandClocks(context, command);
    case 'undo':
      return undo(context);
    case 'game-news': {
      const pairing = byId(context.state.pairings, command.news.pairing);
      return pairing ? takeGameReport(context, pairing, command.news) : refuse('unknown-pairing');
    }
  }
}

function dispatchForBoard(context: Context, command: Extract<AnyCommand, { pairing: number }>): Outcome {
  const pairing = byId(context.state.pairings, command.pairing);
  if (!pairing) return refuse('unknown-pairing');
  switch (command.type) {
    case 'set-result':
      return setResult(context, pairing, command);
    case 'correct-colors':
      return correctColors(context, pairing, command);
    case 'replay':
      return replay(context, pairing, command);
    case 'open-by-link':
      return openByLink(context, pairing, command);
    case 'report-result':
      return reportResult(context, pairing, command);
    case 'sit':
      return sit(context, pairing, command);
    case 'set-clock':
    case 'add-time':
      return changeClock(context, pairing, command);
    case 'penalize':
      return penalize(context, pairing, command);
    case 'take-back':
      return takeBack(context, pairing, command);
    case 'reopen-game':
      return reopenGame(context, pairing);
    case 'finish-on-wood':
      return finishOnWood(context, pairing);
  }
}
