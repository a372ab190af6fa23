import type { Variant } from '@pawnhall/engine';
import type { ClubGame, ClubView, Scoresheet } from '@pawnhall/tournament/club';
import type { ClassroomCommand, ClubLesson, Homework, Progress } from '@pawnhall/tournament/teaching';
import type { PupilView, TeacherView } from '@pawnhall/tournament/teaching';
import type { TournamentView } from '@pawnhall/tournament/tournament';
import type { ClubCommand } from './requests.ts';

/** For staff. Only the director gets the lists. */
export type ClubLinks = {
  readonly joinCode: string;
  readonly devices: number;
  readonly assistants: readonly { readonly id: number; readonly label: string }[];
  /** The members who have a link of their own. */
  readonly sharedMembers: readonly number[];
  /** The secret of the club's public link, while that is on. */
  readonly publicSecret?: string;
};

/** What marks a club as a sample. */
export type SampleNote = {
  /** When the server deletes it. */
  readonly expiresMs: number;
  /** Somebody has changed the club, and so may have something to lose. */
  readonly isUsed: boolean;
  /** A board whose scoresheet has a mistake that is worth a review. */
  readonly game: { readonly meeting: number; readonly pairing: number };
};

/** The only message of a club's socket. It comes again whenever any of it changes. */
export type ClubSnapshot = {
  readonly type: 'snapshot';
  readonly view: ClubView;
  readonly links: ClubLinks | null;
  /** For staff, it changes whenever a table or a member's page may have. */
  readonly revision: string;
  readonly sample?: SampleNote;
  /** For staff, it changes whenever anybody's progress has. */
  readonly progressRevision?: number;
  /** For staff. */
  readonly teacher?: TeacherView;
  /** For a device. */
  readonly pupil?: PupilView;
  /** For a device: the member whose name it last took at a meeting, and still has. */
  readonly learner?: { readonly member: number; readonly name: string };
};

/** One member's progress, and the latest homework of their group, newest first. */
export type LearnerPage = {
  readonly name: string;
  readonly isForAdults: boolean;
  readonly progress: Progress;
  readonly homework: readonly Homework[];
};

/** `page` is `null` for a device that has given the name up. What it sent is kept all the same. */
export type ProgressAnswer = { readonly page: LearnerPage | null };

export type LessonLine = Pick<ClubLesson, 'key' | 'title' | 'orientation'> & { readonly fen: string };

/** A meeting or a season as its viewers see it, less the ids of its games. `withMoves` lists boards by id. */
export type PublicMeeting = { readonly view: TournamentView; readonly withMoves: readonly number[] };

/** As far as viewers may see it. */
export type PublicGame = Pick<Scoresheet, 'variant' | 'fen' | 'moves'>;

export type ClubAnswer = {
  /** For `start-meeting`: the meeting, which exists by the time of the answer. */
  readonly tournament?: string;
  /** For `add-members`: the ids of those who were new. */
  readonly added?: readonly number[];
};

export type ClubCreated = {
  readonly id: string;
  /** The roster's rows that were left out, and why. */
  readonly badRows?: readonly { readonly row: number; readonly code: string; readonly message: string }[];
  /** How many birth dates were kept as a year alone, for want of `dateOrder`. */
  readonly ambiguousDates?: number;
};

/** One board of one meeting, with its scoresheet if that has been typed in. */
export type BoardPage = Pick<ClubGame, 'round' | 'result' | 'online'> & {
  readonly date: string;
  readonly variant: Variant;
  readonly white: string;
  readonly black: string;
  /** An erased member's name above is English. With these, a page can word it in its own language. */
  readonly isWhiteErased: boolean;
  readonly isBlackErased: boolean;
  readonly scoresheet: Pick<Scoresheet, 'fen' | 'moves'> | null;
};

/** What was done to the club, by ids alone, so that erasing a member leaves nothing here. */
export type ClubLogLine = {
  readonly atMs: number;
  readonly by: 'director' | 'assistant';
  readonly type: Exclude<ClubCommand, ClassroomCommand>['type'];
  readonly member?: number;
};
