import { CLUB_LIMITS } from '@pawnhall/tournament/club';
import { TEACHING_LIMITS } from '@pawnhall/tournament/teaching';
import { TOURNAMENT_LIMITS, type Refusal as TournamentRefusal } from '@pawnhall/tournament/tournament';
import type { ApiError, ClientCode, Malformed, RefusalCode, RefusalDetails, Subject, TooLarge } from './codes.ts';

export type ServerCode = Exclude<RefusalCode, ClientCode>;

/** The codes that say all there is to say without details. */
export type BareCode = { [C in ServerCode]: undefined extends RefusalDetails[C] ? C : never }[ServerCode];

type Row = readonly [status: number, message: string];

/** `reason` is the English of whatever found the fault, such as a schema. */
type Entry<Details> = Row | ((details: Details, reason: string) => Row);

const KB = 1024;
const MB = 1024 * KB;
const GB = 1024 * MB;

/** A reason may quote what was received, which can be as long as the request. */
const LONGEST_MESSAGE = 400;

/** Statuses and messages are released, so none may change. */
const TABLE: { readonly [C in ServerCode]: Entry<RefusalDetails[C]> } = {
  // Any route
  malformed: (details, reason) => [400, malformedMessage(details, reason)],
  'too-large': (details) => [413, tooLargeMessage(details)],
  'not-found': [404, 'There is nothing at this address. Check the link.'],
  'no-secret': [401, 'This needs a secret of 22 to 128 URL-safe characters.'],
  'too-many-requests': [429, 'Too many requests. Wait a moment and try again.'],
  'needs-passphrase': [403, 'This server makes clubs and tournaments only for those who give its passphrase.'],
  'quota-used': [429, 'This address has stored as much as it may for now. Try again tomorrow, or ask the host.'],
  'not-a-socket': [426, 'This address is for WebSockets.'],
  'too-many-sockets': [429, 'No more sockets can be opened here. Poll instead.'],
  unavailable: [503, 'The server could not do this just now. Try again.'],
  'newer-data': [
    409,
    'This was saved by a newer version of Pawnhall. It has been left as it is: upgrade Pawnhall to open it.',
  ],

  // Games
  'game-over': [409, 'The game is over.'],
  'game-not-over': [409, 'The game is not over yet.'],
  'game-too-long': [409, 'The game has reached the most moves that can be stored. Agree a draw, or resign.'],
  'out-of-time': [409, 'The time had run out.'],
  paused: [409, 'The game is paused.'],
  'not-your-turn': [409, 'It is not your turn.'],
  'stale-move': [409, 'The game is at another ply than the one this move names.'],
  'illegal-move': [422, 'That move is not legal here.'],
  'no-draw-to-claim': [409, 'The position has not stood three times, and 50 moves have not passed without progress.'],
  'too-early-to-draw': [409, 'In a tournament, a draw can be agreed only once both players have moved.'],
  'no-such-offer': [409, 'The opponent has made no such offer.'],
  'already-declined': [409, 'That offer has just been turned down.'],
  'too-late-to-abort': [409, 'Both players have moved, so the game cannot be aborted.'],
  'ask-the-director': [409, 'In a tournament only the director can do that.'],
  'too-little-time': [409, 'That would leave no time on the clock.'],
  'not-a-player': [403, 'This secret does not hold that seat.'],
  'wrong-invite': [403, 'This is not the invite to this game.'],
  'game-full': [409, 'Both seats are taken. You can still watch.'],
  'seat-taken': ({ color }) => [409, `Someone else is playing ${color}.`],
  'bad-position': (_, reason) => [400, reason],
  'damaged-game': (_, reason) => [400, reason],

  // Tournaments
  'not-allowed': [403, 'This link does not allow that.'],
  conflict: [409, 'Another device has changed this meanwhile. Look at it again before you decide.'],
  'tournament-finished': [409, 'The tournament is finished. Reopen it first.'],
  'unknown-section': [422, 'There is no such section.'],
  'unknown-player': [422, 'There is no such player here.'],
  'unknown-pairing': [422, 'There is no such board. Its round may have been unpaired.'],
  'too-many-players': [422, `A tournament can have ${TOURNAMENT_LIMITS.players} players at most.`],
  'too-many-sections': [422, `A tournament can have ${TOURNAMENT_LIMITS.sections} sections at most.`],
  'too-many-rounds': [
    422,
    `A tournament can have ${TOURNAMENT_LIMITS.rounds} rounds and ${TOURNAMENT_LIMITS.pairings} games at most.`,
  ],
  'log-full': [409, 'The log is full. To go on, export the tournament as TRF and import that.'],
  'section-in-use': [409, 'Only an empty section can be removed, and never the last one.'],
  'section-started': [
    409,
    'Once rounds are paired, a section can only change to a Swiss, and cannot have fewer rounds.',
  ],
  'player-has-played': [409, 'This player has been paired, and so stays in their section.'],
  'player-erased': [409, 'This player has been erased.'],
  'impossible-birth': [400, 'details.born: This is not a possible date of birth'],
  'board-taken': [409, 'That table is already kept for another player.'],
  'already-paired': [409, 'This player is already paired in that round.'],
  'too-many-half-byes': [409, 'This player has as many half-point byes as the tournament allows.'],
  'half-bye-too-late': [409, 'The tournament allows no half-point bye in so late a round.'],
  'sign-up-closed': [409, 'Sign-up has closed. Ask the organiser.'],
  'sign-up-full': [409, 'Every place is taken. Ask the organiser.'],
  'unknown-sign-up': [422, 'There is no such sign-up.'],
  'round-already-published': [409, 'That round has already been published.'],
  'all-rounds-played': [409, 'Every round has been paired. Add a round, or finish.'],
  'too-few-players': [409, 'A round needs at least two players who are here.'],
  'draft-outdated': [409, 'The players or their results have changed since this draft was made. Pair again.'],
  'boards-open': [409, 'Some boards have no result yet, or two that differ.'],
  'nobody-free': [409, 'Nobody is free to be paired just now.'],
  'match-level': [409, 'A match is level, and waits for the director to choose who goes on.'],
  'later-matches': [
    409,
    'Later games of the knockout rest on this result. Correct the result instead, which can be undone.',
  ],
  'unknown-team': [422, 'There is no such team.'],
  'unknown-match': [422, 'There is no such match for that side. Its round may have been unpaired.'],
  'too-many-teams': [422, `A tournament can have ${TOURNAMENT_LIMITS.teams} teams at most.`],
  'too-few-teams': [409, 'A round needs at least two teams that have players.'],
  'team-has-played': [409, 'This team has been paired. Withdraw it instead.'],
  'bad-lineup': [422, 'A line-up has one of the team’s own players at each board, or nobody, and no player twice.'],
  'lineup-out-of-order': [422, 'A line-up must keep to the team’s board order.'],
  'match-has-begun': [409, 'The match has begun, so only the director can change who plays.'],
  'not-postponed': [409, 'Only a postponed game can be played by link.'],
  'no-such-round': [409, 'That is not the current round.'],
  'round-has-results': [409, 'A round with results cannot be unpaired. Take them back first.'],
  'old-attempt': [409, 'That game has been started again since.'],
  'name-taken': [409, 'Another device has this name. The director can free it.'],
  'needs-seat-code': [409, 'A game in progress changes hands only by a seat code from the director.'],
  'no-name-claimed': [409, 'Choose your name first.'],
  'not-your-board': [403, 'That is not your board.'],
  'wooden-only': [409, 'This tournament is played on wooden boards only.'],
  'board-decided': [409, 'That board already has a result.'],
  'board-is-online': [409, 'That board is being played online.'],
  'board-is-wooden': [409, 'That board is not being played online.'],
  'opponent-has-device': [409, 'Your opponent has a device of their own.'],
  'no-clock': [409, 'That game has no clock.'],
  'nothing-to-take-back': [409, 'The game does not have that many moves.'],
  'recording-off': [409, 'The recording rule is off.'],
  'need-not-record': [409, 'This player does not have to record.'],
  'already-penalized': [409, 'This player has already had the penalty in this game.'],
  'penalty-needs-time': [409, 'That would leave no time on the clock. Choose the time that is to remain.'],
  'cannot-undo': [409, 'That cannot be undone.'],
  'undo-blocked': [409, 'Something done since depends on this. Undo that first.'],
  'link-replaced': [403, 'This link has been replaced. Ask the director for the new one.'],
  'secret-in-use': [409, 'That secret already opens this tournament. Make a new one.'],
  'unknown-code': [404, 'That code is not in use. Check it and try again.'],
  'belongs-to-club': [409, 'This evening belongs to a club. Do that on the club’s page.'],
  'bad-trf': (_, reason) => [400, reason],

  // Clubs
  'unknown-link': [403, 'This link does not open this club. It may have been replaced.'],
  'unknown-member': [404, 'There is no such member.'],
  'unknown-group': [404, 'There is no such group.'],
  'unknown-term': [404, 'There is no such term.'],
  'unknown-meeting': [404, 'There is no such meeting.'],
  'unknown-board': [404, 'That meeting had no such board.'],
  'member-erased': [409, 'That member has been erased.'],
  'group-name-taken': [409, 'Another group has that name.'],
  'group-has-played': [409, 'A group that has had a meeting keeps its game. Make a new group instead.'],
  'too-many-members': [413, `A club may have ${CLUB_LIMITS.members} members, counting those who have left.`],
  'too-many-groups': [413, `A club may have ${CLUB_LIMITS.groups} groups.`],
  'too-many-terms': [413, `A club may have ${CLUB_LIMITS.terms} terms.`],
  'too-many-meetings': [413, `A club may have ${CLUB_LIMITS.meetings} meetings.`],
  'too-many-assistants': [413, `A club may have ${CLUB_LIMITS.assistants} assistants.`],
  'meeting-too-large': [
    413,
    `A meeting takes ${TOURNAMENT_LIMITS.players} members in ${TOURNAMENT_LIMITS.sections} groups at most.`,
  ],
  'bad-roster': ({ cause }, reason) => [cause.kind.startsWith('too-') ? 413 : 400, reason],
  'bad-scoresheet': (_, reason) => [400, reason],

  // Teaching
  'no-move-to-ask': [409, 'The side to move has no move in this position.'],
  'no-question': [409, 'The class is not being asked about this position.'],
  'not-a-move': [409, 'That move cannot be played in this position.'],
  'not-playable': [409, 'A game needs a legal position that is not over.'],
  'no-play-out': [409, 'There are no games to go back to.'],
  'needs-name': [409, 'This device has no name at the meeting under way.'],
  'unknown-lesson': [404, 'There is no such lesson.'],
  'unknown-homework': [404, 'There is no such homework.'],
  'too-many-lessons': [413, `A club may keep ${TEACHING_LIMITS.lessons} lessons.`],
  'too-much-homework': [413, `A club may keep ${TEACHING_LIMITS.homework} pieces of homework.`],

  // Backups
  'not-a-backup': [400, 'This is not a backup of a Pawnhall tournament.'],
  'newer-backup': [400, 'This backup was made by a newer Pawnhall. Upgrade to restore it.'],
  'damaged-backup': (_, reason) => [400, `This backup is damaged. ${reason}`.slice(0, LONGEST_MESSAGE)],
};

export const SERVER_CODES = Object.keys(TABLE) as readonly ServerCode[];

/** These take the place of the row above when `details.subject` is set. */
const BY_SUBJECT: Record<Subject, Partial<Record<ServerCode, Row>>> = {
  game: {
    'no-clock': [409, 'This game has no clock.'],
    'nothing-to-take-back': [409, 'There is no such move to take back.'],
  },
  club: {
    'not-allowed': [403, 'This link does not allow that. Ask the teacher.'],
    'secret-in-use': [409, 'That secret already opens this club. Make a new one.'],
    'board-is-online': [409, 'That game was played on screen, so its moves are recorded already.'],
    'not-a-backup': [400, 'This is not a backup of a Pawnhall club.'],
  },
  broadcast: { 'no-such-round': [404, 'That round has not been paired yet.'] },
};

function malformedMessage(details: Malformed, reason: string): string {
  if ('path' in details) return (details.path ? `${details.path}: ${reason}` : reason).slice(0, LONGEST_MESSAGE);
  switch (details.problem) {
    case 'not-json':
      return 'This is not valid JSON.';
    case 'cut-off':
      return 'The request broke off before its end.';
    case 'too-deep':
      return `The JSON is nested more than ${details.limit} deep.`;
  }
}

function tooLargeMessage(details: TooLarge): string {
  switch (details.what) {
    case 'request':
      return `This request may be at most ${formatBytes(details.limitBytes)}.`;
    case 'tournament':
      return `A tournament may be at most ${formatBytes(details.limitBytes)} without its games, and a game ${formatBytes(details.gameLimitBytes)}.`;
    case 'games':
      return `A tournament can have ${details.limit} games at most.`;
    case 'values':
      return `The JSON may hold ${details.limit} values at most.`;
    case 'objects':
      return `The JSON may hold ${details.limit} objects and lists at most.`;
    case 'list-items':
      return `A list or an object in the JSON may have ${details.limit} items at most.`;
    case 'field-names':
      return `The JSON may have ${details.limit} different fields at most.`;
    case 'change':
      return 'That changes too much at once. Do it for fewer players.';
    case 'club-backup':
      return `A backup may be at most ${formatBytes(details.limitBytes)}.`;
    case 'club-backup-part':
      return `One meeting, or the roster, takes more than ${details.limitBytes / 1_000_000} MB of this file.`;
  }
}

function formatBytes(bytes: number): string {
  if (bytes >= GB) return `${bytes / GB} GB`;
  return bytes >= MB ? `${bytes / MB} MB` : `${bytes / KB} KB`;
}

function rowOf(code: ServerCode, details: object | undefined, reason: string): Row {
  const { subject } = (details ?? {}) as { subject?: Subject };
  const entry = (subject && BY_SUBJECT[subject][code]) ?? (TABLE[code] as Entry<object | undefined>);
  return typeof entry === 'function' ? entry(details, reason) : entry;
}

/** What `apiError` takes after the code. */
export type RefusalArguments<Code extends ServerCode> = undefined extends RefusalDetails[Code]
  ? [details?: RefusalDetails[Code], reason?: string]
  : [details: RefusalDetails[Code], reason?: string];

/** A refusal with its English message. Give a `reason` where the code's row quotes one. */
export function apiError<Code extends ServerCode>(code: Code, ...rest: RefusalArguments<Code>): ApiError<Code> {
  const [details, reason = ''] = rest;
  const [, message] = rowOf(code, details, reason);
  return { code, message, ...(details && { details }) } as ApiError<Code>;
}

/** A refusal by a game, a club or a round's PGN. It names its subject only where that changes what the code means. */
export function errorFrom(subject: Subject, code: BareCode): ApiError {
  return BY_SUBJECT[subject][code] ? apiError(code, { subject }) : apiError(code);
}

/** A refusal by a tournament's rules, with the players or boards concerned as its details. */
export function tournamentError({ code, ...concerned }: TournamentRefusal): ApiError {
  return apiError(code, Object.keys(concerned).length > 0 ? concerned : undefined);
}

/** The HTTP status. A server that passes on a client's own error is, to its caller, unavailable. */
export function statusOf({ code, details }: ApiError): number {
  return code === 'unreachable' || code === 'closed' ? 503 : rowOf(code, details, '')[0];
}
