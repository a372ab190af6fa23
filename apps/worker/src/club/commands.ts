import { err, ok } from '@pawnhall/engine';
import type { ClubAccessCommand, ClubAnswer, ClubCommand, SaveScoresheet } from '@pawnhall/protocol/club';
import { errorFrom } from '@pawnhall/protocol/refusals';
import { decideClub, latestMeeting, meetingUnderWay, playScoresheet, withId } from '@pawnhall/tournament/club';
import type { Club, ClubChange as RuleCommand, ClubRole } from '@pawnhall/tournament/club';
import { isClassroomCommand, type ClassroomCommand } from '@pawnhall/tournament/teaching';
import { dayAt, type StaffRole } from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import { hashOf, newId } from '../ids.ts';
import { claimCode } from '../join-code/object.ts';
import type { Authorised, Decision } from '../objects/command-object.ts';
import { refuse, type Reply } from '../reply.ts';
import { changeAccess, withoutFamily } from './access.ts';
import { inLanes, type Message } from './messages.ts';
import type { Results } from './results.ts';
import type { ClubChange, ClubWithAccess, StoredClub } from './stored.ts';
import { decideInClass, decideLibrary } from './teaching/commands.ts';
import type { Teaching } from './teaching/stored.ts';

export type Facts = { readonly newSecretHash?: string; readonly joinCode?: string };

type Situation = ClubWithAccess & { readonly results: Results; readonly teaching: Teaching; readonly today: string };
type LoggedCommand = Exclude<ClubCommand, ClassroomCommand>;

/** What a command comes to, before it has a line in the log. */
type Effect = Partial<ClubWithAccess> &
  Pick<ClubChange, 'writeResults' | 'writeTeaching'> & {
    readonly messages?: readonly Message[];
    readonly answer?: ClubAnswer;
  };

export function prepare(env: Env, { access }: ClubWithAccess, command: ClubCommand): Promise<Facts> | null {
  if (command.type === 'replace-join-code') {
    return claimCode(env, { kind: 'club', id: access.id }).then((joinCode) => ({ joinCode }));
  }
  const secret = 'secret' in command ? command.secret : null;
  return secret === null ? null : hashOf(secret).then((newSecretHash) => ({ newSecretHash }));
}

export function decide(
  { results, teaching, classroom, journal }: StoredClub,
  current: ClubWithAccess,
  { command, role, secretHash, facts, nowMs }: Authorised<ClubCommand, ClubRole, Facts>,
  connected: ReadonlySet<string | null>,
): Reply<Decision<ClubAnswer, ClubChange>> {
  if (isClassroomCommand(command)) {
    const change = decideInClass({ ...current, results, classroom, connected, secretHash, nowMs }, command);
    return change.ok ? ok({ answer: {}, change: change.value }) : change;
  }
  const effect = effectOf({ ...current, results, teaching, today: dayAt(nowMs) }, command, facts);
  if (!effect.ok) return effect;
  const { club = current.club, access = current.access, messages = [], answer = {}, ...writes } = effect.value;
  const isUnchanged =
    messages.length === 0 &&
    Object.keys(writes).length === 0 &&
    isSame(club, current.club) &&
    isSame(access, current.access);
  if (isUnchanged) return ok({ answer });
  // Only staff may give a command that is logged.
  const entry = {
    atMs: nowMs,
    by: role as StaffRole,
    type: command.type,
    ...('member' in command && { member: command.member }),
  };
  const name = String(journal.lastSeq + 1);
  const outgoing = inLanes(messages.map((message) => ({ ...message, name })));
  return ok({ answer, change: { entry, next: { club, access }, ...writes, messages: outgoing } });
}

function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

function effectOf(situation: Situation, command: LoggedCommand, facts: Facts): Reply<Effect> {
  switch (command.type) {
    case 'replace-link':
    case 'add-assistant':
    case 'remove-assistant':
    case 'share-member':
    case 'replace-public-link':
    case 'replace-join-code':
      return decideAccess(situation, command, facts);
    case 'save-lesson':
    case 'delete-lesson':
    case 'set-homework':
    case 'delete-homework':
      return decideLibrary(situation, command);
    case 'save-scoresheet':
      return decideScoresheet(situation, command);
    default:
      return askRules(situation, command);
  }
}

function decideAccess({ club, access }: Situation, command: ClubAccessCommand, facts: Facts): Reply<Effect> {
  const changed = changeAccess(access, club, command, facts);
  if (!changed.ok) return changed;
  const opensNoMeeting = command.type === 'share-member' || command.type === 'replace-public-link';
  const told = opensNoMeeting || isSame(changed.value, access) ? [] : club.meetings;
  return ok({ access: changed.value, messages: told.map(({ tournament }) => ({ kind: 'keys', tournament })) });
}

function decideScoresheet({ club, results }: Situation, command: SaveScoresheet): Reply<Effect> {
  const { meeting, pairing, fen, moves } = command;
  const game = results.record(meeting)?.games.find((one) => one.pairing === pairing);
  if (!game) return refuse('unknown-board');
  if (game.online) return err(errorFrom('club', 'board-is-online'));
  const sheet = { meeting, pairing, variant: withId(club.groups, game.group)?.variant ?? 'standard', fen, moves };
  const played = playScoresheet(sheet);
  if (!played.ok) return refuse('bad-scoresheet', { cause: played.error.cause }, played.error.message);
  const isSaved = isSame(results.scoresheet(meeting, pairing), moves.length > 0 ? sheet : undefined);
  return ok(isSaved ? {} : { writeResults: (table) => table.putScoresheet(sheet) });
}

/** The meeting that has ceased to be the latest, or has become it again. */
function meetingTurned(before: Club, after: Club): string | undefined {
  const [was, is] = [latestMeeting(before), latestMeeting(after)];
  if (!was || !is || was.id === is.id) return undefined;
  return (was.id < is.id ? was : is).tournament;
}

function askRules({ club: before, access, results, today }: Situation, command: RuleCommand): Reply<Effect> {
  const underWay = meetingUnderWay(before, (meeting) => results.headline(meeting));
  const decided = decideClub({ club: before, today, underWay, newTournamentId: newId }, command);
  if (!decided.ok) return err(errorFrom('club', decided.error));
  const { club, messages } = decided.value;
  const turned = meetingTurned(before, club);
  // Renewing the access raises its revision, so that a late copy cannot bring back what the meeting was told before.
  const effect: Effect = turned
    ? { club, access: { ...access }, messages: [...messages, { kind: 'keys', tournament: turned }] }
    : { club, messages };
  switch (command.type) {
    case 'add-members':
      return ok({ ...effect, answer: { added: club.members.slice(before.members.length).map(({ id }) => id) } });
    case 'erase-member':
      return ok({ ...effect, access: withoutFamily(access, command.member) });
    case 'delete-meeting':
      return ok({ ...effect, writeResults: (table) => table.delete(command.meeting) });
    case 'start-meeting':
    case 'start-season': {
      const { id, tournament } = command.type === 'start-season' ? club.meetings.at(-1)! : latestMeeting(club)!;
      if (id <= before.lastMeetingId) return ok({ ...effect, answer: { tournament } });
      const blank = { meeting: id, date: command.date, isFinished: false, present: [], games: [], byes: [] };
      return ok({ ...effect, answer: { tournament }, writeResults: (table) => table.put(blank, 0) });
    }
    default:
      return ok(effect);
  }
}
