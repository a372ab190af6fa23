import { COLORS, opposite, type Color, type Uci } from '@pawnhall/engine';
import { shownStep, type Step, type TeachingBoard } from './board.ts';
import { isAnswerOf, type ClassGame, type Classroom, type PlayOut, type Pupil, type Stage } from './classroom.ts';

/** What a projector shows. It names nobody. */
export type ClassroomView = {
  readonly stage: Stage;
  /** A device gets none while the stage is `off`. */
  readonly shown: (Pick<Step, 'fen' | 'move' | 'shapes'> & { readonly orientation: Color }) | null;
  /** The commonest first. It is empty unless the stage is `answers`. */
  readonly tally: readonly { readonly move: Uci; readonly count: number }[];
};

export type TeacherView = ClassroomView & {
  readonly board: TeachingBoard;
  /** Those who have a name or have answered, each with their answer about the position that is shown. */
  readonly pupils: readonly { readonly member: number | null; readonly move: Uci | null }[];
  /** How many pairs were started, or `null` if there is nothing to go back to. */
  readonly pairs: number | null;
};

/** `opponent` is `null` for a tablet with no name. */
type OwnGame = { readonly id: string; readonly opponent: string | null; readonly hasOpponentLeft: boolean };

export type PupilView = ClassroomView & {
  readonly answer: Uci | null;
  readonly playOut: (Omit<PlayOut, 'games'> & { readonly game: OwnGame | null }) | null;
  readonly friendly: OwnGame | null;
  readonly isSeeking: boolean;
  /** Somebody else who is waiting for a friendly game. */
  readonly seeker: string | null;
};

function sharedView({ stage, board, question }: Classroom): ClassroomView {
  const { fen, move, shapes } = shownStep(board);
  const counts = new Map<Uci, number>();
  for (const { move } of stage === 'answers' ? question!.answers : []) counts.set(move, (counts.get(move) ?? 0) + 1);
  // Equal counts go by the move, since the order of answering would hint at whose they are.
  const tally = Array.from(counts, ([move, count]) => ({ move, count })).sort(
    (a, b) => b.count - a.count || (a.move < b.move ? -1 : 1),
  );
  return { stage, shown: { fen, move, shapes, orientation: board.orientation }, tally };
}

/** `named` are the members who have a tablet at the meeting under way. */
export function teacherView(classroom: Classroom, named: readonly number[]): TeacherView {
  const { board, question, playOut } = classroom;
  const answers = question?.fen === shownStep(board).fen ? question.answers : [];
  const silent = named.filter((member) => !answers.some((answer) => answer.member === member));
  const pupils = [
    ...answers.map(({ member, move }) => ({ member, move })),
    ...silent.map((member) => ({ member, move: null })),
  ];
  return { ...sharedView(classroom), board, pupils, pairs: playOut?.games.length ?? null };
}

type Facts = {
  readonly nameOf: (member: number) => string;
  /** Whether a game exists yet. */
  readonly isCreated: (game: string) => boolean;
  readonly isConnected: (device: string) => boolean;
};

export function pupilView(classroom: Classroom, pupil: Pupil, { nameOf, isCreated, isConnected }: Facts): PupilView {
  const { stage, question, playOut, seeker, friendlies } = classroom;
  const gameAmong = (games: readonly ClassGame[], isOwn: (player: Pupil) => boolean): OwnGame | null => {
    for (const { id, players } of games) {
      const color = COLORS.find((side) => players[side] && isOwn(players[side]));
      const other = color && players[opposite(color)];
      if (color) return { id, opponent: other?.member ? nameOf(other.member) : null, hasOpponentLeft: !other };
    }
    return null;
  };
  const isOwnDevice = ({ device }: Pupil): boolean => device === pupil.device;
  const isSelf = (other: Pupil): boolean => isOwnDevice(other) && other.member === pupil.member;
  const game = playOut && gameAmong(playOut.games, isOwnDevice);
  const friendly = gameAmong(friendlies, isSelf);
  const isPlaying = stage === 'play' && playOut && (!game || isCreated(game.id));
  const shared = sharedView(classroom);
  return {
    ...shared,
    shown: stage === 'off' ? null : shared.shown,
    answer:
      (['ask', 'answers'].includes(stage) && question?.answers.find((one) => isAnswerOf(one, pupil))?.move) || null,
    playOut: isPlaying ? { key: playOut.key, fen: playOut.fen, level: playOut.level, game } : null,
    friendly: friendly && isCreated(friendly.id) ? friendly : null,
    isSeeking: seeker !== null && isSelf(seeker),
    seeker: seeker?.member && !isOwnDevice(seeker) && isConnected(seeker.device) ? nameOf(seeker.member) : null,
  };
}
