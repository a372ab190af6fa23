import { err, ok, type ByColor } from '@pawnhall/engine';
import { replay } from '@pawnhall/engine/game';
import { tournamentError } from '@pawnhall/protocol/refusals';
import type { AccessCommand, PlayByLink, TournamentAnswer, TournamentRequest } from '@pawnhall/protocol/tournament';
import { noteCorrections } from '@pawnhall/tournament/club';
import { byId, decide as decideTournament, evolve, isOnline } from '@pawnhall/tournament/tournament';
import type { Command as RuleCommand, Context, ServerCommand, Step } from '@pawnhall/tournament/tournament';
import type { Tournament, TournamentRole } from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import { hashOf, newId } from '../ids.ts';
import { claimCode } from '../join-code/object.ts';
import { call } from '../objects/call.ts';
import type { Authorised, Decision } from '../objects/command-object.ts';
import { refuse, type Reply } from '../reply.ts';
import { changeAccess, deviceShutOut, isAccessCommand, isStrangerNamed, SEAT_CODE_MS } from './access.ts';
import { FROM_CLUB, withoutDevice, type Access } from './access.ts';
import { closingMessages, messagesAbout, TO_CLUB } from './messages.ts';
import type { StoredTournament, TournamentChange, TournamentWithAccess } from './stored.ts';

/** A device that is further behind than this is checked against only the latest entries. */
const MOST_MISSED_ENTRIES = 5000;

/** A row holds 2 MB. An entry has no names in it, so its characters are bytes. */
const LONGEST_ENTRY = 1_900_000;

export type Command = (RuleCommand | AccessCommand | PlayByLink) & Pick<TournamentRequest, 'basedOn' | 'origin'>;

/** `code` is a join code or seat code that has been claimed for the command. */
export type Facts = Pick<Context, 'clocks' | 'plies'> & {
  readonly code?: string;
  readonly newSecretHash?: string;
  readonly links?: ByColor<string>;
};

type Outcome = Reply<Decision<TournamentAnswer, TournamentChange>>;

export function prepare(env: Env, { state, access }: TournamentWithAccess, command: Command): Promise<Facts> | null {
  const claim = async (expiresMs: number | null): Promise<Facts> => ({
    code: await claimCode(env, { kind: 'tournament', id: access.id }, expiresMs),
  });
  switch (command.type) {
    case 'seat-code':
      return byId(state.players, command.player) ? claim(Date.now() + SEAT_CODE_MS) : null;
    case 'replace-join-code':
    case 'replace-sign-up-code':
      return command.isOpen ? claim(null) : null;
    case 'replace-link':
      return command.secret === null ? null : hashOf(command.secret).then((newSecretHash) => ({ newSecretHash }));
    case 'play-by-link':
      return Promise.all([hashOf(command.white), hashOf(command.black)]).then(([white, black]) => ({
        links: { white, black },
      }));
    // The tournament does not follow its games move by move, so it has to ask.
    case 'take-back':
      return askGame(state, command.pairing, async (id) => {
        const game = await env.GAME.getByName(id).exportGame();
        return game.ok ? { plies: replay(game.value.header.setup, game.value.events).moves.length } : {};
      });
    case 'set-clock':
    case 'add-time':
    case 'penalize':
      return askGame(state, command.pairing, async (id) => {
        const clocks = await env.GAME.getByName(id).clocks();
        return clocks.ok && clocks.value ? { clocks: clocks.value } : {};
      });
    default:
      return null;
  }
}

function askGame(state: Tournament, board: number, ask: (gameId: string) => Promise<Facts>): Promise<Facts> | null {
  const pairing = byId(state.pairings, board);
  return pairing && isOnline(pairing) ? call(() => ask(pairing.game.id)) : null;
}

export function decide(stored: StoredTournament, authorised: Authorised<Command, TournamentRole, Facts>): Outcome {
  const { command, secretHash, role, facts, nowMs } = authorised;
  if (isAccessCommand(command)) return decideAccess(stored, command, facts, nowMs);
  if (command.type === 'play-by-link') {
    return askRules(
      stored.current,
      { type: 'open-by-link', pairing: command.pairing, links: facts.links! },
      { by: 'server', nowMs },
    );
  }
  const { version } = stored.current.state;
  const { basedOn = version, origin } = command;
  const missed = basedOn >= version ? [] : stored.journal.after(Math.max(basedOn, version - MOST_MISSED_ENTRIES));
  const target = command.type === 'undo' ? stored.journal.at(command.version) : undefined;
  const { clocks, plies } = facts;
  const context = { by: role, device: secretHash, origin, nowMs, missed, target, clocks, plies };
  const outcome = askRules(stored.current, command, context);
  if (!outcome.ok || !stored.current.access.club || !outcome.value.change) return outcome;
  const { answer, change } = outcome.value;
  if (secretHash !== FROM_CLUB) {
    const { corrected, register } = stored.current;
    const noted = change.entry && noteCorrections(corrected, change.entry, change.register ?? register);
    return ok({ answer, change: { ...change, corrected: noted } });
  }
  // The report goes back in the answer. A call in reply to a call would make a chain that Cloudflare cuts off.
  return ok({ answer, change: { ...change, messages: change.messages?.filter(({ lane }) => lane !== TO_CLUB) } });
}

/** Also for the commands that have no sender: a game's report, a sign-up, and a seat that a code has moved. */
export function askRules(
  current: TournamentWithAccess,
  command: RuleCommand | ServerCommand,
  context: Omit<Context, 'state' | 'register' | 'newGameId'>,
): Outcome {
  const decided = decideTournament({ ...current, ...context, newGameId: newId }, command);
  if (!decided.ok) return err(tournamentError(decided.error));
  const step = decided.value;
  if (!step) return ok({ answer: { version: current.state.version, isChanged: false } });
  if (!fitsOneRow(step)) return refuse('too-large', { what: 'change' });
  if (command.type === 'undo' && isStrangerNamed(current.access, step.entry))
    return err(tournamentError({ code: 'undo-blocked' }));
  const { version, deed: event } = step.entry;
  const isCorrection = event.kind !== 'unpaired' && event.kind !== 'undone' && event.kind !== 'lineup-set';
  const overtaken = step.entry.changes.flatMap(({ of, id, after }) =>
    isCorrection && of === 'pairings' && !after ? id : [],
  );
  const answer = {
    version,
    isChanged: true,
    ...(event.kind === 'result-disputed' && { isDisputed: true }),
    ...(overtaken.length > 0 && { overtaken }),
  };
  const device = deviceShutOut(current, command);
  const change = changeOf(current, step, withoutDevice(current.access, device));
  if (device === null || !current.access.club) return ok({ answer, change });
  const removal = { lane: TO_CLUB, message: { kind: 'remove-device', device, name: String(version) } } as const;
  return ok({ answer, change: { ...change, messages: [...(change.messages ?? []), removal] } });
}

export function fitsOneRow({ entry }: Step): boolean {
  return JSON.stringify(entry).length <= LONGEST_ENTRY;
}

export function changeOf(before: TournamentWithAccess, step: Step, access: Access = before.access): TournamentChange {
  const { entry, state, register } = step;
  return { entry, state, register, access, messages: messagesAbout(before, step) };
}

function decideAccess(stored: StoredTournament, command: AccessCommand, facts: Facts, nowMs: number): Outcome {
  const { current } = stored;
  const access = changeAccess(current, command, facts, nowMs);
  if (!access.ok) return access;
  const { state, register } = current;
  const answer = { version: state.version, isChanged: true, code: facts.code };
  // A seat code is logged when it is used.
  if (command.type === 'seat-code') return ok({ answer, change: { access: access.value } });
  const version = state.version + 1;
  const code = command.type === 'replace-join-code' ? 'join' : 'sign-up';
  const event = { kind: 'link-replaced', link: command.type === 'replace-link' ? command.link : code } as const;
  const entry = { version, atMs: nowMs, by: 'director', origin: null, deed: event, changes: [] } as const;
  const step = { entry, state: evolve(state, entry), register, commands: [] };
  const change = changeOf(current, step, access.value);
  const closings =
    'closesGames' in command && command.closesGames ? closingMessages(stored.everyGameId(), version) : [];
  return ok({
    answer: { ...answer, version },
    change: { ...change, messages: [...(change.messages ?? []), ...closings] },
  });
}
