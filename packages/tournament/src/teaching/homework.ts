import { play, type Position, type Uci } from '@pawnhall/engine';
import { parseAnyFen } from '@pawnhall/engine/diagram';
import type { Progress } from './progress.ts';

/** `moves` are the solver's and the replies in turn, and end with the solver's. */
export type SetPosition = { readonly fen: string; readonly moves: readonly Uci[]; readonly lastMove: Uci | null };

/** Puzzles are chosen when they are set, so that a whole group has the same ones and can be compared. */
export type Task =
  | { readonly kind: 'lesson'; readonly lesson: string; readonly exercises: readonly string[] }
  | { readonly kind: 'puzzles'; readonly theme: string; readonly positions: readonly SetPosition[] }
  | { readonly kind: 'own'; readonly title: string; readonly positions: readonly SetPosition[] };

export type Homework = {
  /** Whoever sets it chooses this. */
  readonly key: string;
  /** `null` is for the whole club. */
  readonly group: number | null;
  readonly date: string;
  readonly due: string | null;
  readonly tasks: readonly Task[];
};

/** `corrected` is solved after a wrong try, and `wrong` is tried and still unsolved. */
export type Mark = 'open' | 'wrong' | 'corrected' | 'right';

export type HomeworkGrid = {
  readonly homework: Homework;
  /** `marks` are by task, and then by exercise. */
  readonly rows: readonly { readonly member: number; readonly name: string; readonly marks: readonly Mark[][] }[];
  /** The exercises that anybody got wrong, the most missed first. */
  readonly hardest: readonly { task: number; exercise: number; missed: number; tried: number }[];
};

export function isSolvable({ fen, moves }: SetPosition): boolean {
  const start = parseAnyFen(fen);
  if (!start.ok || moves.length % 2 === 0) return false;
  return moves.reduce<Position | null>((position, uci) => position && play(position, uci), start.value) !== null;
}

/** The names under which a task's exercises are in a member's progress. */
export function exerciseKeys({ key, tasks }: Homework, index: number): string[] {
  const task = tasks[index]!;
  if (task.kind === 'lesson') return task.exercises.map((exercise) => `${task.lesson}/${exercise}`);
  return task.positions.map((_, position) => `#${key}/${index}/${position}`);
}

export function marksOf(homework: Homework, progress: Progress): Mark[][] {
  const [solved, missed] = [new Set(progress.solved), new Set(progress.missed)];
  const markOf = (key: string): Mark => {
    if (solved.has(key)) return missed.has(key) ? 'corrected' : 'right';
    return missed.has(key) ? 'wrong' : 'open';
  };
  return homework.tasks.map((_, index) => exerciseKeys(homework, index).map(markOf));
}

export function isSolved(mark: Mark): boolean {
  return mark === 'right' || mark === 'corrected';
}

export function isSetFor({ group }: Homework, member: { readonly group: number }): boolean {
  return group === null || group === member.group;
}

export function homeworkGrid(
  homework: Homework,
  members: readonly { readonly id: number; readonly name: string }[],
  progressOf: (member: number) => Progress,
): HomeworkGrid {
  const rows = members.map(({ id, name }) => ({ member: id, name, marks: marksOf(homework, progressOf(id)) }));
  const counts = homework.tasks.flatMap((_, task) =>
    exerciseKeys(homework, task).map((_, exercise) => {
      const tries = rows.map(({ marks }) => marks[task]![exercise]!).filter((mark) => mark !== 'open');
      return { task, exercise, missed: tries.filter((mark) => mark !== 'right').length, tried: tries.length };
    }),
  );
  const hardest = counts.filter(({ missed }) => missed > 0).sort((a, b) => b.missed - a.missed || a.tried - b.tried);
  return { homework, rows, hardest };
}
