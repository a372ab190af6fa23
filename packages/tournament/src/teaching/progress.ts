import { TEACHING_LIMITS } from './limits.ts';

/** Where somebody is in the puzzles. Unlike the rest of their progress, it can go down. */
type PuzzlePlace = {
  /** Puzzles solved at the first try, one after another. */
  readonly streak: number;
  /** `null` before the first try. */
  readonly level: number | null;
  /** The ids of built-in puzzles, the latest last. */
  readonly seen: readonly string[];
  readonly pawnGrade: 'easy' | 'medium' | 'hard';
  readonly changedMs: number;
};

/** What one person has learnt. Any two copies can be merged, in any order and any number of times. */
export type Progress = {
  /** Exercises, as `lesson/exercise` or as `exerciseKeys` names those of homework. */
  readonly solved: readonly string[];
  /** Those that were got wrong at least once before they were solved. */
  readonly missed: readonly string[];
  /** The computer's levels that have been beaten. */
  readonly pawnTrophies: readonly number[];
  readonly chessTrophies: readonly number[];
  /** Each browser counts its own solved puzzles, so that a merge neither loses one nor counts one twice. */
  readonly puzzleCounts: readonly { readonly source: string; readonly count: number }[];
  readonly bestStreak: number;
  readonly puzzles: PuzzlePlace;
};

export const NO_PROGRESS: Progress = {
  solved: [],
  missed: [],
  pawnTrophies: [],
  chessTrophies: [],
  puzzleCounts: [],
  bestStreak: 0,
  puzzles: { streak: 0, level: null, seen: [], pawnGrade: 'easy', changedMs: 0 },
};

function union<Item>(one: readonly Item[], other: readonly Item[]): Item[] {
  return [...new Set([...one, ...other])];
}

/** A full list drops its oldest homework, and so never a star of the course. */
function unionOfExercises(one: readonly string[], other: readonly string[]): string[] {
  const all = union(one, other);
  const excess = all.length - TEACHING_LIMITS.exercises;
  const dropped = new Set(all.filter((key) => key.startsWith('#')).slice(0, Math.max(0, excess)));
  return all.filter((key) => !dropped.has(key)).slice(0, TEACHING_LIMITS.exercises);
}

export function mergeProgress(one: Progress, other: Progress): Progress {
  const counts = new Map<string, number>();
  for (const { source, count } of [...one.puzzleCounts, ...other.puzzleCounts]) {
    counts.set(source, Math.max(count, counts.get(source) ?? 0));
  }
  const puzzleCounts = Array.from(counts, ([source, count]) => ({ source, count })).sort((a, b) => b.count - a.count);
  return {
    solved: unionOfExercises(one.solved, other.solved),
    missed: unionOfExercises(one.missed, other.missed),
    pawnTrophies: union(one.pawnTrophies, other.pawnTrophies),
    chessTrophies: union(one.chessTrophies, other.chessTrophies),
    puzzleCounts: puzzleCounts.slice(0, TEACHING_LIMITS.puzzleCounts),
    bestStreak: Math.max(one.bestStreak, other.bestStreak),
    puzzles: other.puzzles.changedMs > one.puzzles.changedMs ? other.puzzles : one.puzzles,
  };
}

export function puzzlesSolved({ puzzleCounts }: Progress): number {
  return puzzleCounts.reduce((total, { count }) => total + count, 0);
}
