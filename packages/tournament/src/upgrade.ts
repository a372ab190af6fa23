import type { Color } from '@pawnhall/engine';
import type { DirectorCommand } from '@pawnhall/engine/game';
import type * as club from './club/state.ts';
import { detailsOf } from './person/details.ts';
import type { ClockReason } from './tournament/commands.ts';
import { USUAL_RULES } from './tournament/defaults.ts';
import type { MessageToGame } from './tournament/game-messages.ts';
import { NO_HALF_BYE_LIMIT } from './tournament/half-byes.ts';
import { TOURNAMENT_LIMITS } from './tournament/limits.ts';
import type { LogEntry } from './tournament/log.ts';
import { OPEN_SIGN_UP } from './tournament/sign-ups.ts';
import type * as tournament from './tournament/state.ts';

// prettier-ignore
/** Each kind of stored record, less the fields that it had in format version 1. These lists never change. */
type AddedFields = {
  tournament: Omit<tournament.Tournament,
    'version' | 'settings' | 'sections' | 'players' | 'rounds' | 'pairings' | 'undone' | 'lastIds'>;
  lastIds: Omit<tournament.Tournament['lastIds'], 'sections' | 'players' | 'rounds' | 'pairings'>;
  settings: Omit<tournament.Header,
    | 'name' | 'organizer' | 'date' | 'boards' | 'clock' | 'isUnattended' | 'points' | 'lateEntryBye' | 'tiebreaks'
    | 'keepsFamiliesApart' | 'playersReport' | 'recording' | 'viewerNames' | 'broadcastDelayMs' | 'isFinished'>;
  sections: Omit<tournament.Section,
    | 'id' | 'name' | 'variant' | 'system' | 'totalRounds' | 'initialColor' | 'order' | 'playoff' | 'accelerations'
    | 'forbidden' | 'recentOpponents' | 'recentByes'>;
  players: Omit<tournament.Player,
    'id' | 'section' | 'person' | 'member' | 'rating' | 'attendance' | 'byes' | 'fixedBoard' | 'device' | 'isOnScreen'>;
  rounds: Omit<tournament.Round, 'id' | 'section' | 'number' | 'byes' | 'departures' | 'publishedAtMs' | 'startedAtMs'>;
  pairings: Omit<tournament.Pairing,
    | 'id' | 'section' | 'round' | 'board' | 'white' | 'black' | 'attempt' | 'report' | 'ruling' | 'conflict' | 'game'
    | 'penalties'>;
  teams: object;
  matches: object;
  register: Omit<tournament.Register, 'people' | 'lastPersonId' | 'announcement'>;
  people: Omit<tournament.Person, 'id' | 'player' | 'name'>;
  club: Omit<club.Club, 'settings' | 'groups' | 'members' | 'terms' | 'meetings' | 'lastMeetingId'>;
  clubSettings: Omit<club.ClubSettings,
    'name' | 'clock' | 'boards' | 'keepsFamiliesApart' | 'rounds' | 'isRecording' | 'recording' | 'houseRules'>;
  groups: Omit<club.Group, 'id' | 'name' | 'variant'>;
  members: Omit<club.Member, 'id' | 'group' | 'hasLeft' | 'profile'>;
  profile: Omit<club.Profile, 'name' | 'rating' | 'ageAsOf'>;
  terms: Omit<club.Term, 'id' | 'name' | 'scoring'>;
  meetings: Omit<club.Meeting, 'id' | 'term' | 'tournament' | 'groups' | 'walkIns'>;
  meetingRecord: Omit<club.MeetingRecord, 'meeting' | 'date' | 'isFinished' | 'present' | 'games' | 'byes'>;
  games: Omit<club.ClubGame, 'pairing' | 'round' | 'group' | 'white' | 'black' | 'result' | 'online'>;
};

const { name: _, ...NO_DETAILS } = detailsOf({ name: '' });

/** What older data is given for the fields that it lacks. A new required field fails to compile until it is here. */
export const ADDED: AddedFields = {
  tournament: { teams: [], matches: [] },
  lastIds: { teams: 0, matches: 0 },
  settings: {
    roundPauseMs: 0,
    showsEvaluation: false,
    isRated: false,
    halfByeLimit: NO_HALF_BYE_LIMIT,
    report: {},
    signUp: OPEN_SIGN_UP,
    prizeSharing: 'equal',
    currency: '',
    keepsSchoolsApart: false,
    schoolTableSize: null,
    isSeason: false,
    ranksByesLast: false,
  },
  sections: { clock: 'tournament', isAccelerated: false, dates: [], prizes: [], ...USUAL_RULES, teamOrder: [] },
  players: { formerDevice: null, heldByes: [], leftOutOf: null, backInRound: null, kFactor: null },
  rounds: {},
  pairings: { relay: null, postponed: null },
  teams: {},
  matches: {},
  register: { signUps: [], lastSignUpId: 0 },
  people: NO_DETAILS,
  club: {},
  clubSettings: { isForAdults: false, notices: [], dates: [] },
  groups: {},
  members: {},
  profile: NO_DETAILS,
  terms: {},
  meetings: {},
  meetingRecord: {},
  games: {},
};

type RecordKind = keyof AddedFields;

/** The fields that hold further records, one or a list of them. */
const PARTS: Partial<Record<RecordKind, Readonly<Record<string, RecordKind>>>> = {
  tournament: {
    settings: 'settings',
    lastIds: 'lastIds',
    sections: 'sections',
    players: 'players',
    rounds: 'rounds',
    pairings: 'pairings',
  },
  register: { people: 'people' },
  club: { settings: 'clubSettings', groups: 'groups', members: 'members', terms: 'terms', meetings: 'meetings' },
  members: { profile: 'profile' },
  meetingRecord: { games: 'games' },
};

type Documents = {
  tournament: tournament.Tournament;
  register: tournament.Register;
  'log-entry': LogEntry;
  'message-to-game': MessageToGame;
  club: club.Club;
  meeting: club.Meeting;
  'meeting-record': club.MeetingRecord;
};

/**
 * Brings what any release stored or backed up to today's shape. It is harmless on data that is up to date. It checks
 * nothing and leaves alone what it does not recognise, so a backup is upgraded first and then checked.
 */
export function upgrade<Kind extends keyof Documents>(kind: Kind, stored: unknown): Documents[Kind] {
  return UPGRADES[kind](stored) as Documents[Kind];
}

const UPGRADES: Record<keyof Documents, (stored: unknown) => unknown> = {
  tournament: (stored) => upgradeRecord('tournament', stored),
  register: (stored) => upgradeRecord('register', stored),
  'log-entry': upgradeLogEntry,
  'message-to-game': upgradeMessage,
  club: (stored) => upgradeRecord('club', stored),
  meeting: (stored) => upgradeRecord('meetings', stored),
  'meeting-record': (stored) => upgradeRecord('meetingRecord', stored),
};

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function upgradeRecord(kind: RecordKind, stored: unknown): unknown {
  if (!isRecord(stored)) return stored;
  const record = { ...stored };
  for (const [field, value] of Object.entries(ADDED[kind])) if (!(field in record)) record[field] = value;
  for (const [field, part] of Object.entries(PARTS[kind] ?? {})) {
    const value = record[field];
    // A backup is checked after this, and a list that the check will refuse for its length is worth no work.
    if (Array.isArray(value) && part !== 'people' && value.length > TOURNAMENT_LIMITS.pairings) continue;
    if (Array.isArray(value)) record[field] = value.map((item) => upgradeRecord(part, item));
    else if (isRecord(value)) record[field] = upgradeRecord(part, value);
  }
  return record;
}

/** A change that adds or removes a record holds all of it. Any other holds only the fields that changed. */
function upgradeLogEntry(stored: unknown): LogEntry {
  const entry = stored as LogEntry;
  const changes = entry.changes.map((change) => {
    if (change.before === null) return { ...change, after: upgradeRecord(change.of, change.after) };
    return change.after === null ? { ...change, before: upgradeRecord(change.of, change.before) } : change;
  });
  return { ...entry, changes } as LogEntry;
}

/** How version 1 worded a command that waits in an outbox for its game. */
export type Control =
  | { readonly type: 'start-clocks' | 'pause' | 'resume' | 'reopen' | 'move-to-wood' }
  | {
      readonly type: 'add-time';
      readonly color: Color;
      readonly ms: number;
      readonly reason: ClockReason | 'not-recording';
    }
  | { readonly type: 'take-back'; readonly plies: number };

export function commandOfControl(control: Control): DirectorCommand {
  if (control.type === 'move-to-wood') return { type: 'pause', reason: 'wood' };
  if (control.type === 'take-back') return control;
  if (control.type !== 'add-time') return { type: control.type };
  const reason = control.reason === 'not-recording' ? control.reason : 'director';
  return { type: 'adjust-clock', color: control.color, byMs: control.ms, reason };
}

function upgradeMessage(stored: unknown): unknown {
  const { type, gameId, control } = stored as { type: string; gameId: string; control: Control };
  return type === 'control' ? { gameId, type: 'command', command: commandOfControl(control) } : stored;
}
