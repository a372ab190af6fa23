import { endingOf, err, ok, startingFen, type Result, type Uci, type Variant } from '@pawnhall/engine';
import { readDiagram } from '@pawnhall/engine/diagram';
import type { ClubRole } from '../club/state.ts';
import { shownStep, type ClubLesson, type TeachingBoard } from './board.ts';
import { classroomAt, isAnswerOf, lessonEnded, withoutPlayers } from './classroom.ts';
import type { ClassGame, Classroom, Pupil, Stage } from './classroom.ts';
import type { Homework } from './homework.ts';

export type ClassroomCommand =
  | { readonly type: 'show-board'; readonly board: TeachingBoard }
  /** `play` goes back to the games that `play-out` started. */
  | { readonly type: 'set-stage'; readonly stage: Stage }
  | { readonly type: 'play-out'; readonly against: 'pairs' | 'computer'; readonly level: number }
  /** `fen` says which question is meant, since an answer may arrive after the next one has been asked. */
  | { readonly type: 'answer'; readonly fen: string; readonly move: Uci }
  | { readonly type: 'seek-friendly' }
  | { readonly type: 'leave-friendly' };

/** Saving under a key that is in use replaces what it holds. */
export type LibraryCommand =
  | { readonly type: 'save-lesson'; readonly lesson: ClubLesson }
  | { readonly type: 'delete-lesson'; readonly key: string }
  | { readonly type: 'set-homework'; readonly homework: Homework }
  | { readonly type: 'delete-homework'; readonly key: string };

export type TeachingRefusal =
  | 'no-move-to-ask'
  | 'no-question'
  | 'not-a-move'
  | 'not-playable'
  | 'no-play-out'
  | 'needs-name'
  | 'unknown-lesson'
  | 'unknown-homework'
  | 'too-many-lessons'
  | 'too-much-homework';

const SENDERS: Readonly<Record<ClassroomCommand['type'], readonly ClubRole[]>> = {
  'show-board': ['director', 'assistant'],
  'set-stage': ['director', 'assistant'],
  'play-out': ['director', 'assistant'],
  answer: ['device'],
  'seek-friendly': ['device'],
  'leave-friendly': ['device'],
};

export function isClassroomCommand(command: { readonly type: string }): command is ClassroomCommand {
  return Object.hasOwn(SENDERS, command.type);
}

export function mayCommandClassroom(role: ClubRole, { type }: ClassroomCommand): boolean {
  return SENDERS[type].includes(role);
}

type Context = {
  readonly classroom: Classroom;
  readonly sender: Pupil;
  /** The tablets that can be given a game now, in the order in which to pair them. */
  readonly present: readonly Pupil[];
  /** The game of a member's group. */
  readonly variantOf: (member: number) => Variant;
  readonly nowMs: number;
  readonly newId: () => string;
};

type Outcome = Result<{ readonly classroom: Classroom; readonly newGames: readonly ClassGame[] }, TeachingRefusal>;
type CommandOf<Type> = Extract<ClassroomCommand, { type: Type }>;

export function decideClassroom(given: Context, command: ClassroomCommand): Outcome {
  const classroom = classroomAt(given.classroom, given.nowMs);
  const taught = { ...classroom, changedMs: given.nowMs };
  switch (command.type) {
    case 'show-board':
      return became(withBoard(taught, command.board));
    case 'set-stage':
      return setStage(taught, command.stage);
    case 'play-out':
      return playOut({ ...given, classroom: taught }, command);
    case 'answer':
      return answer(classroom, given.sender, command);
    case 'seek-friendly':
      return seekFriendly({ ...given, classroom });
    case 'leave-friendly':
      return became(withoutFriendly(classroom, given.sender));
  }
}

function became(classroom: Classroom, newGames: readonly ClassGame[] = []): Outcome {
  return ok({ classroom, newGames });
}

/** A question is about one position, so moving on ends it. Drawing on the board does not. */
function withBoard(classroom: Classroom, board: TeachingBoard): Classroom {
  const { stage, question } = classroom;
  const hasMovedOn = (stage === 'ask' || stage === 'answers') && shownStep(board).fen !== question?.fen;
  return { ...classroom, board, stage: hasMovedOn ? 'follow' : stage };
}

function setStage(classroom: Classroom, stage: Stage): Outcome {
  const { fen } = shownStep(classroom.board);
  const asked = classroom.question?.fen === fen ? classroom.question : null;
  if (stage === 'off') return became(lessonEnded(classroom));
  if (stage === 'answers' && !asked) return err('no-question');
  if (stage === 'play' && !classroom.playOut) return err('no-play-out');
  if (stage !== 'ask') return became({ ...classroom, stage });
  if (!readDiagram(fen)?.moves.length) return err('no-move-to-ask');
  const question = asked && !asked.isClosed ? asked : { fen, answers: [], isClosed: false };
  return became({ ...classroom, stage, question });
}

function answer(classroom: Classroom, sender: Pupil, { fen, move }: CommandOf<'answer'>): Outcome {
  const { stage, question } = classroom;
  if (stage !== 'ask' || question?.fen !== fen) return err('no-question');
  if (!readDiagram(fen)?.moves.includes(move)) return err('not-a-move');
  const answers = [...question.answers.filter((one) => !isAnswerOf(one, sender)), { ...sender, move }];
  return became({ ...classroom, question: { ...question, answers } });
}

function playOut({ classroom, present, nowMs, newId }: Context, { against, level }: CommandOf<'play-out'>): Outcome {
  const { fen } = shownStep(classroom.board);
  const position = readDiagram(fen)?.position;
  if (!position || endingOf(position)) return err('not-playable');
  const games = Array.from({ length: against === 'pairs' ? present.length >> 1 : 0 }, (_, pair): ClassGame => {
    const [one, other] = [present[2 * pair]!, present[2 * pair + 1]!];
    // The same position again gives each child the other side.
    const wasWhite = classroom.playOut?.games.some(({ players }) => players.white?.device === one.device);
    const players = wasWhite ? { white: other, black: one } : { white: one, black: other };
    return { id: newId(), variant: position.variant, fen, players, startedMs: nowMs };
  });
  return became({ ...classroom, stage: 'play', playOut: { key: newId(), fen, level, games } }, games);
}

function withoutFriendly(classroom: Classroom, { device }: Pupil): Classroom {
  const { seeker, friendlies } = classroom;
  return {
    ...classroom,
    seeker: seeker?.device === device ? null : seeker,
    friendlies: withoutPlayers(friendlies, (player) => player.device === device),
  };
}

function seekFriendly({ classroom: before, sender, present, variantOf, nowMs, newId }: Context): Outcome {
  if (sender.member === null) return err('needs-name');
  const isSender = (player: Pupil | null): boolean =>
    player?.device === sender.device && player.member === sender.member;
  // A second tap must not leave the game that the first one started.
  if (before.friendlies.some(({ players }) => isSender(players.white) || isSender(players.black)))
    return became(before);
  const classroom = withoutFriendly(before, sender);
  const { seeker } = classroom;
  const waiting = present.find(({ device, member }) => device === seeker?.device && member === seeker.member);
  if (!waiting?.member) return became({ ...classroom, seeker: { ...sender, sinceMs: nowMs } });
  // Every chess player knows the Pawn Game, and not the other way round.
  const variant = [waiting.member, sender.member].map(variantOf).includes('pawns') ? 'pawns' : 'standard';
  const players = { white: waiting, black: sender };
  const game: ClassGame = { id: newId(), variant, fen: startingFen(variant), players, startedMs: nowMs };
  return became({ ...classroom, seeker: null, friendlies: [...classroom.friendlies, game] }, [game]);
}
