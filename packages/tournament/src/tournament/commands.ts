import type { ByColor, Color } from '@pawnhall/engine';
import type { Departure, Pair } from '../pairing/index.ts';
import type { GivenDetails, PersonalDetails } from '../person/details.ts';
import type { Lineup } from './match-state.ts';
import type { BoardResult, GameReport, Player, Relay, RequestedBye, Section, Settings, SignUpForm } from './state.ts';

/** A row of a roster. Only the name is required. */
export type Entry = GivenDetails & {
  readonly rating?: number | null;
  readonly kFactor?: number | null;
  /** A section's id. Failing that, `group` names a section, which is made if need be. Failing that, the first. */
  readonly section?: number;
  readonly group?: string | null;
  readonly member?: string | null;
  /** Half-point byes to book. One that the tournament's limit does not allow is booked as a bye for no points. */
  readonly halfByes?: readonly number[];
  /** By default `expected`. */
  readonly attendance?: 'expected' | 'present';
};

export type SectionSetup = Pick<
  Section,
  | 'name'
  | 'variant'
  | 'system'
  | 'totalRounds'
  | 'initialColor'
  | 'clock'
  | 'isAccelerated'
  | 'dates'
  | 'prizes'
  | 'durationMs'
  | 'hasStreakBonus'
  | 'knockout'
  | 'keizer'
  | 'teamPlay'
>;

export type PlayerEdit = { readonly player: number; readonly details?: Partial<PersonalDetails> } & Partial<
  Pick<Player, 'rating' | 'kFactor' | 'section' | 'fixedBoard'>
>;

/** What a new tournament starts from. Whatever is left out has a default, and there is always one section. */
export type Setup = {
  readonly settings?: Partial<Settings>;
  /** They get the ids 1, 2, 3 and so on, as do the entries. */
  readonly sections?: readonly Partial<SectionSetup>[];
  readonly entries?: readonly Entry[];
  /** By member id, from a club's term: once for each game, and for each bye. */
  readonly recentOpponents?: readonly (readonly [string, string])[];
  readonly recentByes?: readonly string[];
};

/** One section's next round. Board numbers are given when it is published: see `boardsOf`. */
export type SectionDraft = {
  readonly section: number;
  readonly round: number;
  /** In board order. Where teams play, these and `bye` are teams. */
  readonly pairs: readonly Pair[];
  readonly bye: number | null;
  readonly departures: readonly Departure[];
  /** A digest of the results that the draft was made from. If they have changed since, it is refused. */
  readonly basis?: number;
};

type On<Type extends string, Fields = unknown> = { readonly type: Type } & Readonly<Fields>;

type SetupCommand =
  | On<'configure', { settings: Partial<Settings> }>
  | On<'add-section', { setup: Partial<SectionSetup> }>
  | On<'edit-section', { section: number; setup: Partial<SectionSetup> }>
  | On<'remove-section', { section: number }>
  | On<'announce', { text: string | null }>
  | On<'enter-playoff', { section: number; order: readonly number[] }>
  | On<'finish'>
  | On<'reopen-tournament'>;

type EntryCommand =
  /** Adds every entry: leave out those already entered first, with `newEntries`. */
  | On<'add-players', { entries: readonly Entry[] }>
  | On<'edit-player', PlayerEdit>
  /** All or none of them, as one entry of the log. */
  | On<'edit-players', { edits: readonly PlayerEdit[] }>
  /** A declined sign-up can still be approved. Erasing one cannot be undone. */
  | On<'answer-sign-ups', { signUps: readonly number[]; answer: 'approve' | 'decline' | 'erase' }>
  /** Check in or return (`present`), untick (`expected`) or withdraw. It never touches a round already paired. */
  | On<'set-attendance', { players: readonly number[]; attendance: Player['attendance'] }>
  /** For a round to come, or a past one in which the player was not paired. `null` takes it back. */
  | On<'set-bye', { player: number; round: number; bye: RequestedBye['bye'] | null }>
  /** Cannot be undone. A player who was never paired leaves the list; any other stays as a removed player. */
  | On<'erase-player', { player: number }>;

type RoundCommand =
  /** Pairs and publishes what is next in every section that is ready, or in these. It is refused only if none is. */
  | On<'pair', { sections?: readonly number[] }>
  /** `leaveOut` are withdrawn in the same step: the no-shows that the drafts were made without. */
  | On<'publish', { drafts: readonly SectionDraft[]; leaveOut?: readonly number[] }>
  /** Takes back each section's last round, if it has no results. Those whom it left out are checked in again. */
  | On<'unpair', { sections: readonly number[]; round: number }>
  /** Checks a latecomer in and adds one board to the current round: see `lateOpponents`. */
  | On<'pair-late', { player: number; opponent: number }>
  /** Gives a latecomer a place in a round robin's full table, which is possible until round 2: see `canExtendTable`. */
  | On<'extend-table', { player: number }>;

type MatchCommand =
  | On<'add-team', { section: number; name: string; players?: readonly number[] }>
  /** `players` is the whole board order. Those who were in another team leave it. */
  | On<'edit-team', { team: number; name?: string; players?: readonly number[]; isWithdrawn?: boolean }>
  | On<'remove-team', { team: number }>
  /** For one match that is paired, or without `match` for those to come. There, `null` goes back to the first who are here. */
  | On<'set-lineup', { team: number; match?: number; lineup: Lineup | null }>
  /** Says that a team did not come to a match, or with `isForfeit: false` that it did. */
  | On<'forfeit-match', { match: number; team: number; isForfeit?: boolean }>
  /** Sends one side of a level knockout match on. `null` takes that back. */
  | On<'decide-match', { match: number; winner: number | null }>;

type ResultCommand =
  /** `null` takes the ruling back, so that the report stands, if there is one. */
  | On<
      'set-result',
      {
        pairing: number;
        attempt: number;
        result: BoardResult | null;
        isProvisional?: boolean;
        /** One of the board's players, who is leaving and is withdrawn in the same step. */
        withdraw?: number;
      }
    >
  /** `isPostponed: false` takes it back. Postponing takes away a forfeit that the desk has entered. */
  | On<'postpone', { pairings: readonly number[]; date?: string | null; isPostponed?: boolean }>
  /** Says who really had White on a wooden board. The winner keeps the point. */
  | On<'correct-colors', { pairing: number; white: number }>
  /** Drops the game and its result, for a new attempt. */
  | On<'replay', { pairing: number; attempt: number }>
  /** By a player of that wooden board, where the settings allow it. */
  | On<'report-result', { pairing: number; attempt: number; result: '1-0' | '0-1' | '1/2-1/2' }>;

type DeviceCommand =
  /** This device is now that player, and forgets the last one. */
  | On<'claim', { player: number }>
  | On<'release'>
  /** In an unattended tournament, this device's player asks to be paired again: see `canCheckIn`. */
  | On<'check-in'>
  /** In an arena, this device's player is not paired again until they check in. */
  | On<'take-break'>
  /** Puts the board of this device's player online. With `isShared`, the opponent plays on this device too. */
  | On<'sit', { pairing: number; isShared?: boolean }>
  /** By the desk: the device that claimed this name loses it. */
  | On<'free-name', { player: number }>
  /** Frees the name, and its device is a stranger again. If no device has the name, the last to give it up is meant. */
  | On<'remove-device', { player: number }>;

export type ClockReason = 'lost-time' | 'penalty' | 'correction';

type OnlineGameCommand =
  /** Without `pairings`, every unfinished online board but those in `except` and those that wait for a player. */
  | On<'start-clocks' | 'pause' | 'resume', { pairings?: readonly number[]; except?: readonly number[] }>
  | On<'set-clock', { pairing: number; color: Color; remainingMs: number; reason: ClockReason }>
  | On<'add-time', { pairing: number; color: Color; ms: number; reason: ClockReason }>
  /** For not recording. Refused as `penalty-needs-time` if it would lose the game: send it again with `remainingMs`. */
  | On<'penalize', { pairing: number; color: Color; remainingMs?: number }>
  | On<'take-back', { pairing: number; plies: number }>
  /** The game goes on from its position and clocks, and its result is withdrawn. */
  | On<'reopen-game', { pairing: number }>
  /** Until the game has begun, one of its players may also choose wood. */
  | On<'finish-on-wood', { pairing: number }>;

export type Command =
  | SetupCommand
  | EntryCommand
  | RoundCommand
  | MatchCommand
  | ResultCommand
  | DeviceCommand
  | OnlineGameCommand
  /** Takes back the log entry with this version, if nothing since depends on it. */
  | On<'undo', { version: number }>;

/** What only the server may say. */
export type ServerCommand =
  /** A game's report, under its released name. */
  | On<'game-news', { news: GameReport }>
  /** What has changed about the wooden boards whose moves are sent. */
  | On<'relay', { boards: readonly (Relay & { readonly pairing: number })[] }>
  /** Opens a postponed game for the holders of two links. These are the hashes of their secrets. */
  | On<'open-by-link', { pairing: number; links: ByColor<string> }>
  | On<'sign-up', { form: SignUpForm }>
  /** A device has shown a player's seat code. */
  | On<'move-seat', { player: number; device: string }>
  /** The tournament's club has shut these devices out. */
  | On<'forget-devices', { devices: readonly string[] }>;

export type CommandType = Command['type'];

type RefusalCode =
  | 'not-allowed'
  /** Another device changed the same thing after the version that the command was based on. */
  | 'conflict'
  | 'tournament-finished'
  | 'unknown-section'
  | 'unknown-player'
  | 'unknown-pairing'
  | 'too-many-players'
  | 'too-many-sections'
  | 'too-many-rounds'
  | 'log-full'
  | 'section-in-use'
  | 'section-started'
  | 'player-has-played'
  | 'player-erased'
  | 'impossible-birth'
  | 'board-taken'
  | 'already-paired'
  | 'too-many-half-byes'
  | 'half-bye-too-late'
  | 'sign-up-closed'
  | 'sign-up-full'
  | 'unknown-sign-up'
  | 'round-already-published'
  | 'all-rounds-played'
  | 'too-few-players'
  /** The players present, or their results, have changed since the draft was made. */
  | 'draft-outdated'
  | 'boards-open'
  /** An arena goes on, but has nobody to pair just now. */
  | 'nobody-free'
  /** A knockout waits for the director to decide a level match. */
  | 'match-level'
  /** The change would take away later games of a knockout that have results, and could not be undone. */
  | 'later-matches'
  | 'unknown-team'
  | 'unknown-match'
  | 'too-many-teams'
  | 'too-few-teams'
  | 'team-has-played'
  | 'bad-lineup'
  | 'lineup-out-of-order'
  | 'match-has-begun'
  | 'not-postponed'
  | 'no-such-round'
  | 'round-has-results'
  /** The game has been started again since. */
  | 'old-attempt'
  | 'name-taken'
  /** A game in progress would change hands, which takes a seat code. */
  | 'needs-seat-code'
  | 'no-name-claimed'
  | 'not-your-board'
  | 'wooden-only'
  | 'board-decided'
  | 'board-is-online'
  | 'board-is-wooden'
  | 'opponent-has-device'
  | 'no-clock'
  | 'nothing-to-take-back'
  | 'recording-off'
  | 'need-not-record'
  | 'already-penalized'
  | 'penalty-needs-time'
  | 'cannot-undo'
  /** A later entry depends on the one to undo. */
  | 'undo-blocked';

export type Refusal = {
  readonly code: RefusalCode;
  /** Those concerned, where the code alone does not say. */
  readonly players?: readonly number[];
  readonly pairings?: readonly number[];
};
