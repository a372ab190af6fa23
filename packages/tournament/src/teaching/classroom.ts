import { COLORS, type ByColor, type Uci, type Variant } from '@pawnhall/engine';
import { boardFrom, type TeachingBoard } from './board.ts';

/**
 * What the room is doing. From `projector` on, the projector has the board, and from `follow` on, the tablets do too.
 * `answers` shows what was answered during `ask`.
 */
export const STAGES = ['off', 'projector', 'follow', 'ask', 'answers', 'play'] as const;
export type Stage = (typeof STAGES)[number];

/** A club's device, by its secret hash, and the member whose name it has at the meeting under way. */
export type Pupil = { readonly device: string; readonly member: number | null };

export type Question = {
  readonly fen: string;
  /** `device` is `null` in a restored club. */
  readonly answers: readonly { readonly device: string | null; readonly member: number | null; readonly move: Uci }[];
  /** Its lesson has ended, so asking about the same position starts afresh. */
  readonly isClosed: boolean;
};

/** A game between two tablets that counts for nothing. The game itself has no names. */
export type ClassGame = {
  readonly id: string;
  readonly variant: Variant;
  readonly fen: string;
  /** `null` for one who has left it. */
  readonly players: ByColor<Pupil | null>;
  readonly startedMs: number;
};

/** Whoever has none of its `games` plays the computer. */
export type PlayOut = {
  readonly key: string;
  readonly fen: string;
  readonly level: number;
  readonly games: readonly ClassGame[];
};

export type Classroom = {
  readonly board: TeachingBoard;
  readonly stage: Stage;
  /** When the teacher last did anything. */
  readonly changedMs: number;
  /** Only the latest is kept. */
  readonly question: Question | null;
  readonly playOut: PlayOut | null;
  /** Who is waiting for a friendly game. */
  readonly seeker: (Pupil & { readonly sinceMs: number }) | null;
  readonly friendlies: readonly ClassGame[];
};

export const EMPTY_CLASSROOM: Classroom = {
  board: boardFrom(),
  stage: 'off',
  changedMs: 0,
  question: null,
  playOut: null,
  seeker: null,
  friendlies: [],
};

/** After this long, a lesson or a friendly game that nobody ended is over, so that next week's tablets do not find it. */
const FORGOTTEN_MS = 3 * 60 * 60_000;

export function lessonEnded(classroom: Classroom): Classroom {
  const { question } = classroom;
  return { ...classroom, stage: 'off', playOut: null, question: question && { ...question, isClosed: true } };
}

export function classroomAt(classroom: Classroom, nowMs: number): Classroom {
  const isRecent = (ms: number): boolean => Math.abs(nowMs - ms) < FORGOTTEN_MS;
  const { changedMs, seeker, friendlies } = classroom;
  return {
    ...(isRecent(changedMs) ? classroom : lessonEnded(classroom)),
    seeker: seeker && isRecent(seeker.sinceMs) ? seeker : null,
    friendlies: friendlies.filter(({ startedMs }) => isRecent(startedMs)),
  };
}

/** A name counts for more than a device, since two children may take turns on one tablet. */
export function isAnswerOf({ device, member }: Question['answers'][number], pupil: Pupil): boolean {
  return member === pupil.member && (member !== null || device === pupil.device);
}

/** Empties the seats of those who are `isGone`, and drops a game that both have left. */
export function withoutPlayers(games: readonly ClassGame[], isGone: (player: Pupil) => boolean): ClassGame[] {
  const staying = (player: Pupil | null): Pupil | null => (player && !isGone(player) ? player : null);
  return games
    .map((game) => ({ ...game, players: { white: staying(game.players.white), black: staying(game.players.black) } }))
    .filter(({ players }) => COLORS.some((color) => players[color]));
}
