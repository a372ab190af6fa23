import type { Square } from '@pawnhall/engine';
import { CLUB_LIMITS } from '@pawnhall/tournament/club';
import { areStepsSound, doStepsFit, isSolvable, TEACHING_LIMITS as LIMITS } from '@pawnhall/tournament/teaching';
import type { ClubLesson, Homework, Progress, Question, Step, TeachingBoard } from '@pawnhall/tournament/teaching';
import * as v from 'valibot';
import { ColorSchema, schemaOf, wholeNumber } from '../schemas.ts';
import { GivenDay, Id, listOf } from '../tournament/fields.ts';
import { Title } from './fields.ts';

export const Key = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/, 'A key is 1 to 40 letters, digits and the signs - _'));
export const Fen = v.pipe(v.string(), v.maxLength(200));
export const Move = v.pipe(
  v.string(),
  v.regex(/^[a-h][1-8][a-h][1-8][qrbn]?$/, 'A move is written like e2e4 or e7e8q'),
);
export const Level = wholeNumber(1, 8);

const SquareSchema = v.pipe(v.string(), v.regex(/^[a-h][1-8]$/)) as v.GenericSchema<Square>;
const Count = wholeNumber(0, 100_000_000);

const StepSchema = schemaOf<Step>()(
  v.object({
    parent: v.nullable(wholeNumber(0, LIMITS.steps)),
    fen: Fen,
    move: v.nullable(Move),
    shapes: listOf(
      v.object({ from: SquareSchema, to: SquareSchema, color: v.picklist(['green', 'red', 'blue', 'yellow']) }),
      LIMITS.shapes,
    ),
    note: v.pipe(v.string(), v.maxLength(LIMITS.noteLength)),
  }),
);

const Steps = v.pipe(
  listOf(StepSchema, LIMITS.steps),
  v.check(areStepsSound, 'Each step needs a board in its FEN, and an earlier step as its parent'),
  v.check(doStepsFit, `The steps may have ${LIMITS.stepsLength} characters as JSON`),
);

export const TeachingBoardSchema: v.GenericSchema<unknown, TeachingBoard> = schemaOf<TeachingBoard>()(
  v.pipe(
    v.object({ steps: Steps, at: wholeNumber(0, LIMITS.steps), orientation: ColorSchema }),
    v.check(({ steps, at }) => at < steps.length, 'There is no such step to show'),
  ),
);

export const LessonSchema: v.GenericSchema<unknown, ClubLesson> = schemaOf<ClubLesson>()(
  v.object({ key: Key, title: Title, steps: Steps, orientation: ColorSchema }),
);

function someOf<Input, Output>(
  item: v.GenericSchema<Input, Output>,
  most: number,
): v.GenericSchema<readonly Input[], readonly Output[]> {
  return v.pipe(
    listOf(item, most),
    v.check((list) => list.length > 0, 'The list is empty'),
  );
}

const Positions = someOf(
  v.pipe(
    v.object({ fen: Fen, moves: listOf(Move, LIMITS.solutionPlies), lastMove: v.nullable(Move) }),
    v.check((position) => isSolvable(position), 'The moves must be legal, and end with one by the side that began'),
  ),
  LIMITS.exercisesInTask,
);

export const HomeworkSchema: v.GenericSchema<unknown, Homework> = schemaOf<Homework>()(
  v.object({
    key: Key,
    group: v.nullable(Id),
    date: GivenDay,
    due: v.nullable(GivenDay),
    tasks: someOf(
      v.variant('kind', [
        v.object({ kind: v.literal('lesson'), lesson: Key, exercises: someOf(Key, LIMITS.exercisesInTask) }),
        v.object({ kind: v.literal('puzzles'), theme: Key, positions: Positions }),
        v.object({ kind: v.literal('own'), title: Title, positions: Positions }),
      ]),
      LIMITS.tasks,
    ),
  }),
);

// Only such letters, so that the longest lists still fit a row.
const Exercises = listOf(v.pipe(v.string(), v.regex(/^[\w#/-]{1,81}$/)), LIMITS.exercises);
const Trophies = listOf(Level, 8);

export const ProgressSchema: v.GenericSchema<unknown, Progress> = schemaOf<Progress>()(
  v.object({
    solved: Exercises,
    missed: Exercises,
    pawnTrophies: Trophies,
    chessTrophies: Trophies,
    puzzleCounts: listOf(v.object({ source: Key, count: Count }), LIMITS.puzzleCounts),
    bestStreak: Count,
    puzzles: v.object({
      streak: Count,
      level: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1000))),
      seen: listOf(Key, LIMITS.exercises),
      pawnGrade: v.picklist(['easy', 'medium', 'hard']),
      changedMs: wholeNumber(0, Number.MAX_SAFE_INTEGER),
    }),
  }),
);

/** A classroom as a backup holds it. No device is in a backup, so nor are its games. */
export type BackedUpClassroom = {
  readonly board: TeachingBoard;
  readonly question: {
    readonly fen: string;
    readonly answers: readonly Omit<Question['answers'][number], 'device'>[];
  } | null;
};

export const ClassroomSchema: v.GenericSchema<unknown, BackedUpClassroom> = schemaOf<BackedUpClassroom>()(
  v.object({
    board: TeachingBoardSchema,
    question: v.nullable(
      v.object({
        fen: Fen,
        answers: listOf(v.object({ member: v.nullable(Id), move: Move }), CLUB_LIMITS.members + CLUB_LIMITS.devices),
      }),
    ),
  }),
);
