import type { ByColor, Color, GameResult, Variant } from '@pawnhall/engine';
import type { ClockSettings } from '@pawnhall/engine/game';
import type { Acceleration, ForbiddenGroup, PointSystem, System } from '../crosstable.ts';
import type { Departure, TwoPlayers } from '../pairing/types.ts';
import type { PersonalDetails } from '../person/details.ts';
import type { Tiebreak } from '../standings/index.ts';
import type { InMatch, KnockoutRules, Match, Team, TeamPlay } from './match-state.ts';

// Everything here is plain JSON. Sections, players, pairings and the like are flat lists whose ids are never reused.

export type RecordingRule = {
  /** Players of this age and over must record their games. */
  readonly fromAge: number;
  readonly penaltyMs: number;
  readonly givesTimeToOpponent: boolean;
  /** What an online board does for those who must record: hide the move list, or ask for each move. */
  readonly aid: 'hide-moves' | 'write-moves';
};

export type HalfByeLimit = {
  /** How many half-point byes a player may have, or `null` for any number. */
  readonly most: number | null;
  /** None is given in this many of a section's last rounds. */
  readonly notInLastRounds: number;
};

/** What a rating officer asks for beside the games. What is left out comes from the imported file, if there is one. */
export type ReportDetails = {
  readonly city?: string;
  readonly federation?: string;
  /** `YYYY-MM-DD`, or empty. */
  readonly endDate?: string;
  readonly chiefArbiter?: string;
  readonly deputyArbiters?: readonly string[];
};

export type SignUpRules = {
  /** The most entries, counting those that wait for approval. */
  readonly cap: number | null;
  readonly closesAtMs: number | null;
  /** The sign-up page lists those who have been approved. */
  readonly isListPublic: boolean;
};

/** What players who are level on points do with their prizes. */
export const PRIZE_SHARINGS = ['equal', 'hort', 'tiebreak'] as const;

/** The prizes of one category, such as the whole section or those rated under 1800. `null` is no condition. */
export type PrizeList = {
  /** An unrated player counts as rated 0. */
  readonly ratingFrom: number | null;
  readonly ratingBelow: number | null;
  readonly ageFrom: number | null;
  readonly ageBelow: number | null;
  readonly sex: 'm' | 'w' | null;
  /** In hundredths of the currency, first prize first. */
  readonly amounts: readonly number[];
};

export type Settings = {
  readonly name: string;
  /** The club or organiser, for the head of printed sheets. */
  readonly organizer: string;
  /** `YYYY-MM-DD`. Ages are worked out for this day. */
  readonly date: string;
  /** `mixed`: a board is wooden until a device sits at it. `online`: every board is a game from the start. */
  readonly boards: 'mixed' | 'wooden' | 'online';
  readonly clock: ClockSettings | null;
  /** Clocks start by themselves, and the next round is paired and published when the last game ends. */
  readonly isUnattended: boolean;
  /** With `isUnattended`: how long after a round's last result the next round, or the finish, comes. */
  readonly roundPauseMs: number;
  readonly points: PointSystem;
  /** What a late entry is given for each round missed. */
  readonly lateEntryBye: 'half' | 'zero';
  readonly halfByeLimit: HalfByeLimit;
  /** Codes such as `BH/C1`, in order. `null` is the usual list for each section's system. */
  readonly tiebreaks: readonly Tiebreak[] | null;
  readonly keepsFamiliesApart: boolean;
  /** Players may enter the result of their own wooden board. */
  readonly playersReport: boolean;
  readonly recording: RecordingRule | null;
  /** What players and viewers see: a first name and an initial, lengthened until names differ, or the whole name. */
  readonly viewerNames: 'short' | 'full';
  readonly broadcastDelayMs: number;
  /** Viewers' pages show an engine's evaluation of the position that they are shown. */
  readonly showsEvaluation: boolean;
  /** Pages offer what an arbiter needs, such as sign-up, prizes and the rating report. No rule depends on it. */
  readonly isRated: boolean;
  readonly report: ReportDetails;
  readonly signUp: SignUpRules;
  readonly prizeSharing: (typeof PRIZE_SHARINGS)[number];
  /** What amounts are written with, such as `€` or `CHF`. It may be empty. */
  readonly currency: string;
  readonly keepsSchoolsApart: boolean;
  /** How many of each school's best players count in a table of schools, or `null` for no table. */
  readonly schoolTableSize: number | null;
  /** It is played over weeks, so a game for which somebody is away is postponed and not forfeited. */
  readonly isSeason: boolean;
  /** Among players who are level on points, those who had the bye come last, whatever the tie-breaks say. */
  readonly ranksByesLast: boolean;
};

/** Shares are in hundredths of the player's own value. */
export type KeizerRules = {
  /** The value of first place. `null` is one and a half times the number of players. */
  readonly topValue: number | null;
  readonly byeShare: number;
  readonly absentShare: number;
  /** Two players do not meet again within so many rounds, if that can be avoided. */
  readonly roundsApart: number;
};

/** A group of players who are paired and ranked apart from the others. */
export type Section = {
  readonly id: number;
  readonly name: string;
  readonly variant: Variant;
  readonly system: System;
  /** Of a Swiss; `null` goes on until the director finishes. A round robin has as many as its table. */
  readonly totalRounds: number | null;
  /** The top seed's colour in round 1. */
  readonly initialColor: Color;
  /** Its own clock, `null` for none, or the tournament's. Read it with `sectionClock` or `boardClock`. */
  readonly clock: ClockSettings | null | 'tournament';
  /** By FIDE's Baku method. Publishing a round stores the points that it gave in `accelerations`. */
  readonly isAccelerated: boolean;
  /** The day of each round from the first, as `YYYY-MM-DD`. It may stop early, and `null` is a day not yet set. */
  readonly dates: readonly (string | null)[];
  readonly prizes: readonly PrizeList[];
  /** Of an arena: for how long it pairs, and whether a game that follows two wins counts double. */
  readonly durationMs: number;
  readonly hasStreakBonus: boolean;
  readonly knockout: KnockoutRules;
  readonly keizer: KeizerRules;
  /** `null` where players play for themselves. Read it with `teamPlayOf`, since not every format has teams. */
  readonly teamPlay: TeamPlay | null;
  /** The teams' pairing numbers, once fixed by the first round or by a file. */
  readonly teamOrder: readonly number[];
  /** Pairing numbers, once fixed by a round robin's first round or by a file. Anyone else follows by rating. */
  readonly order: readonly number[];
  /** The finishing order of play-offs, which separates only players who are level on everything else. */
  readonly playoff: readonly number[];
  readonly accelerations: readonly Acceleration[];
  readonly forbidden: readonly ForbiddenGroup[];
  /** From a club's term, once for each game and each bye: avoided where possible. */
  readonly recentOpponents: readonly TwoPlayers[];
  readonly recentByes: readonly number[];
};

export type RequestedBye = { readonly round: number; readonly bye: 'full' | 'half' | 'zero' };

export type Player = {
  readonly id: number;
  readonly section: number;
  /** The id of the player's `Person`. */
  readonly person: number;
  /** The player's id in the club that this tournament belongs to. */
  readonly member: string | null;
  readonly rating: number | null;
  /** FIDE's development coefficient, where it is known. It can tell an age, so only the director sees it. */
  readonly kFactor?: number | null;
  /** Only those `present` are paired. `expected` is entered but not checked in. */
  readonly attendance: 'expected' | 'present' | 'withdrawn';
  readonly byes: readonly RequestedBye[];
  /** Byes that were booked when the player withdrew. They earn nothing, and those still to come return with them. */
  readonly heldByes: readonly RequestedBye[];
  /** The round whose publishing withdrew this player as a no-show, until their attendance next changes. */
  readonly leftOutOf: number | null;
  /** The last round in which the player checked in after forfeiting it, which then does not leave them out. */
  readonly backInRound: number | null;
  readonly fixedBoard: number | null;
  /** The hash of the secret of the device that has claimed this name. */
  readonly device: string | null;
  /** The device sat at its last board, so the next one is online too. */
  readonly isOnScreen: boolean;
  /** The last device that gave this name up by itself, until the desk frees the name or moves the seat. */
  readonly formerDevice: FormerDevice | null;
};

export type FormerDevice = {
  readonly device: string;
  /** The number of the section's round at the time, or 0 before the first. */
  readonly round: number;
  /** The player's online game of that round had begun. */
  readonly hadBegun: boolean;
};

/** An edit adds a new one, so that the log can undo it without holding a name. */
export type Person = PersonalDetails & { readonly id: number; readonly player: number };

export type Round = {
  readonly id: number;
  readonly section: number;
  readonly number: number;
  /** Who has the bye for an odd number. More than one only in a file from another program. */
  readonly byes: readonly number[];
  readonly departures: readonly Departure[];
  readonly publishedAtMs: number;
  /** When the director first started the clocks. */
  readonly startedAtMs: number | null;
  /** Its boards are added as players become free, so a player may have several and a board's number is used again. */
  readonly isRolling?: boolean;
  readonly teamByes?: readonly number[];
};

/** White's score first. `+` and `-` are forfeits, and `void` leaves the game out as if it had not been paired. */
export const BOARD_RESULTS = ['1-0', '0-1', '1/2-1/2', '+-', '-+', '--', '0-0', '1/2-0', '0-1/2', 'void'] as const;
export type BoardResult = (typeof BOARD_RESULTS)[number];

/** What the game, or the players of a wooden board, say happened. */
type Report = { readonly result: BoardResult; readonly by: 'game' | 'player'; readonly atMs: number };

/** What the desk entered. It wins over the report. A provisional one serves for pairing, and leaves the board open. */
export type DeskResult = {
  readonly result: BoardResult;
  readonly isProvisional: boolean;
  readonly by: StaffRole;
  readonly atMs: number;
};

export type OnlineGame = {
  readonly id: string;
  readonly status: 'waiting' | 'playing' | 'paused' | 'over';
  /** The player whose device holds both seats, when two opponents share one. */
  readonly host: Color | null;
  /** The game was carried over to a wooden board, and no longer reports. */
  readonly isOnWood: boolean;
  /** It opened because a device followed its player. Nobody chose the screen, so the two may be playing on wood. */
  readonly isUnchosen?: boolean;
  /** It is played from home: the hashes of the secrets that hold its seats, in place of the players' devices. */
  readonly links?: ByColor<string>;
};

/** A wooden board whose moves are being sent. The moves themselves are stored apart from the log. */
export type Relay = {
  /** Who has White in those moves. Unless the board's White does, they are not shown. */
  readonly white: number;
  /** The result that came with them. It counts only if the desk enters it, and only staff see it. */
  readonly offer: GameResult | null;
};

export type Pairing = {
  readonly id: number;
  readonly section: number;
  /** The round's number. */
  readonly round: number;
  readonly board: number;
  readonly white: number;
  readonly black: number;
  /** From 1. It goes up when the game is played again from the start. */
  readonly attempt: number;
  readonly report: Report | null;
  readonly ruling: DeskResult | null;
  /** A different result, entered on another device that had not seen the ruling. The next ruling settles it. */
  readonly conflict: { readonly result: BoardResult; readonly by: StaffRole } | null;
  /** `null` on a wooden board. */
  readonly game: OnlineGame | null;
  readonly relay: Relay | null;
  /** It is to be played later, on this day if that is agreed. Until it has a result, it holds up no round. */
  readonly postponed: { readonly date: string | null } | null;
  readonly inMatch?: InMatch;
  /** In a rolling round. */
  readonly pairedAtMs?: number;
  /** The milliseconds that each player's penalty for not recording came to. */
  readonly penalties: Partial<ByColor<number>>;
  /** Only from a file: a game that is not rated, or a forfeit that had no colours. */
  readonly quirk?: 'unrated' | 'no-colors';
};

export type StaffRole = 'director' | 'assistant';
export type TournamentRole = StaffRole | 'player' | 'viewer';

/** The part of a tournament that there is one of. */
export type Header = Settings & {
  readonly isFinished: boolean;
  /** What an imported file said of the tournament and we have no setting for. It goes back into the export. */
  readonly fileHeader?: FileHeader;
};

export const FILE_HEADER_FIELDS = [
  'city',
  'federation',
  'startDate',
  'endDate',
  'chiefArbiter',
  'timeControl',
  'timeControlCode',
  'kind',
  'kindCode',
] as const;

export type FileHeader = { readonly [Field in (typeof FILE_HEADER_FIELDS)[number]]?: string } & {
  readonly deputyArbiters?: readonly string[];
  readonly roundDates?: readonly string[];
  /** As the file has them, those that we do not compute included. */
  readonly tiebreaks?: readonly string[];
  /** Its team lists became the players' schools. */
  readonly hasTeamLists?: boolean;
  /** How the import left the tournament, to tell what has changed since. `rounds` is how many it brought. */
  readonly imported?: { readonly date: string; readonly system: System; readonly rounds: number };
  readonly warnings?: readonly ImportWarning[];
};

export const IMPORT_WARNINGS = [
  'other-system',
  'unknown-tiebreaks',
  'points-added',
  'round-robin-as-swiss',
  'time-control',
  'national-records',
  'no-team-lists',
  'team-event',
] as const;

/** Something in a file that the tournament does not follow. `value` is the file's own text, and may be empty. */
export type ImportWarning = { readonly kind: (typeof IMPORT_WARNINGS)[number]; readonly value: string };

export type Tournament = {
  /** How many entries the log has. */
  readonly version: number;
  readonly settings: Header;
  readonly sections: readonly Section[];
  readonly players: readonly Player[];
  readonly rounds: readonly Round[];
  readonly pairings: readonly Pairing[];
  readonly teams: readonly Team[];
  readonly matches: readonly Match[];
  /** The versions of the log entries that have been undone. */
  readonly undone: readonly number[];
  /** The highest id that each list has ever held. */
  readonly lastIds: Readonly<Record<ListName, number>>;
};

export const LIST_NAMES = ['sections', 'players', 'rounds', 'pairings', 'teams', 'matches'] as const;
export type ListName = (typeof LIST_NAMES)[number];

/** What somebody typed on the sign-up page. */
export type SignUpForm = {
  readonly firstName: string;
  readonly lastName: string;
  readonly fideId: string | null;
  readonly rating: number | null;
  readonly section: number;
  /** The rounds for which a half-point bye is asked. */
  readonly halfByes: readonly number[];
};

export type SignUp = SignUpForm & {
  readonly id: number;
  readonly atMs: number;
  /** The player whom its approval added. If that is undone there is no such player, and it waits again. */
  readonly player: number | null;
  readonly isDeclined: boolean;
};

/** Whatever may hold a name, and so is stored outside the log. */
export type Register = {
  readonly people: readonly Person[];
  readonly lastPersonId: number;
  readonly signUps: readonly SignUp[];
  readonly lastSignUpId: number;
  readonly announcement: { readonly text: string; readonly atMs: number } | null;
};

/** What an online game says of itself whenever its status or result changes. */
export type GameReport = {
  readonly pairing: number;
  readonly attempt: number;
  readonly gameId: string;
  readonly status: OnlineGame['status'];
  /** Before any ruling. */
  readonly result: GameResult | null;
  /** The loser never made a move. */
  readonly isForfeit: boolean;
  /** Of a forfeit in an unattended tournament: the winner never came either. */
  readonly isDoubleForfeit?: boolean;
};
