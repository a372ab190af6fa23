import type { Uci, Variant } from '@pawnhall/engine';
import type { System } from '../crosstable.ts';
import type { PersonalDetails } from '../person/details.ts';
import type { BoardResult, RecordingRule, Settings, StaffRole } from '../tournament/index.ts';

// Everything here is plain JSON. Groups, members and terms are never taken off their lists, so ids run 1, 2, 3.

export const CLUB_LIMITS = {
  members: 10_000,
  groups: 200,
  terms: 500,
  meetings: 5000,
  assistants: 20,
  devices: 1000,
  houseRules: 40,
  houseRuleLength: 300,
  scoresheetPlies: 1000,
  notices: 20,
  noticeLength: 1000,
  dates: 200,
} as const;

export type ClubSettings = Pick<Settings, 'name' | 'clock' | 'boards' | 'keepsFamiliesApart'> & {
  /** Of a meeting. `null` goes on until the teacher finishes it. */
  readonly rounds: number | null;
  readonly isRecording: boolean;
  /** It is kept while recording is off, ready for when it begins. */
  readonly recording: RecordingRule;
  /** In the teacher's own words. */
  readonly houseRules: readonly string[];
  /** Its members see each other's whole names, and its pages speak of an organiser and have no mascot. */
  readonly isForAdults: boolean;
  /** For the club's public page, the newest first. */
  readonly notices: readonly string[];
  readonly dates: readonly ClubDate[];
};

/** A day in the club's calendar. `time` is `HH:MM` on the club's own clocks, or `null` for the whole day. */
export type ClubDate = {
  readonly date: string;
  readonly time: string | null;
  readonly minutes: number;
  readonly title: string;
};

/** Members who are paired and ranked apart from the others. */
export type Group = {
  readonly id: number;
  readonly name: string;
  readonly variant: Variant;
  /** It was made from a section that the desk then took back. It only keeps its id from being used again. */
  readonly isRemoved?: boolean;
};

/** All that could identify a member. Nothing else in a club holds any of it. */
export type MemberDetails = PersonalDetails & {
  /** From outside the club. It only seeds the pairings. */
  readonly rating: number | null;
};

/** `ageAsOf` is the day on which `age` was given. */
export type Profile = MemberDetails & { readonly ageAsOf: string | null };

export type Member = {
  readonly id: number;
  readonly group: number;
  /** One who has left keeps their history, and is entered for no more meetings. */
  readonly hasLeft: boolean;
  /** `null` once erased. */
  readonly profile: Profile | null;
};

export type Scoring = {
  /** Also for a win by forfeit. */
  readonly win: number;
  /** Also for a half-point bye. */
  readonly draw: number;
  readonly loss: number;
  readonly bye: number;
  /** For each meeting attended. */
  readonly attending: number;
  /** Only so many of each member's best meetings count, so that missing one costs little. */
  readonly bestMeetings: number | null;
};

export type Term = { readonly id: number; readonly name: string; readonly scoring: Scoring };

/** A meeting is run as a tournament, whose sections and players are tied here to groups and members. */
export type Meeting = {
  readonly id: number;
  readonly term: number;
  readonly tournament: string;
  /** `isNew` where the group was made from the section. */
  readonly groups: readonly { readonly section: number; readonly group: number; readonly isNew?: boolean }[];
  readonly walkIns: readonly WalkIn[];
  /** The time of the last of its desk's corrections that the roster has taken. */
  readonly correctedMs?: number;
  /** A competition that runs over weeks, beside the meetings. It counts for ratings, and not for the term's table. */
  readonly season?: Season;
};

/** How a season was started. Its desk may have changed any of it since. */
export type Season = { readonly name: string; readonly system: System; readonly members: readonly number[] };

/** Somebody entered at the desk, whom the tournament knows by no member id. */
export type WalkIn = {
  readonly player: number;
  readonly member: number;
  /** What that did to the roster, if anything. It is put back if the desk undoes the entry. */
  readonly effect?: 'joined' | 'returned';
};

export type Club = {
  readonly settings: ClubSettings;
  readonly groups: readonly Group[];
  readonly members: readonly Member[];
  /** The last is the current one. */
  readonly terms: readonly Term[];
  /** Oldest first. */
  readonly meetings: readonly Meeting[];
  readonly lastMeetingId: number;
};

/** Stands for a player of whom the club knows nothing. */
export const NO_MEMBER = 0;

export type ClubGame = {
  readonly pairing: number;
  readonly round: number;
  readonly group: number;
  readonly white: number;
  readonly black: number;
  /** `null` while the board is open. */
  readonly result: BoardResult | null;
  /** The online game's id, unless the game was played or finished on wood. */
  readonly online: string | null;
};

/** What the club keeps of a meeting's results, by member id. Each report from the meeting replaces all of it. */
export type MeetingRecord = {
  readonly meeting: number;
  readonly date: string;
  readonly isFinished: boolean;
  readonly present: readonly { readonly member: number; readonly group: number }[];
  readonly games: readonly ClubGame[];
  readonly byes: readonly { readonly member: number; readonly kind: 'pairing' | 'full' | 'half' }[];
};

/** A wooden game's moves, as typed in. `fen` is where it began, if not in the usual position. */
export type Scoresheet = {
  readonly meeting: number;
  readonly pairing: number;
  readonly variant: Variant;
  readonly fen: string | null;
  readonly moves: readonly Uci[];
};

/** A `device` has joined by the club's code, and a `family` holds one member's own link. */
export type ClubRole = StaffRole | 'device' | 'family';
