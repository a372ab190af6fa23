import { FIRST_LEVEL, levelAfter } from '@pawnhall/analysis/puzzles';
import type { Variant } from '@pawnhall/engine';
import { mergeProgress, NO_PROGRESS, type Progress } from '@pawnhall/tournament/teaching';
import type { Lesson } from './course/exercise.ts';
import { announceChange, currentLearner, noteUnsent } from './learner.ts';
import { progressOf, sourceFor, storeProgress } from './stored-progress.ts';

/** Of whoever is practising now. */
export function readProgress(): Progress {
  return progressOf(currentLearner());
}

/** What is not worth a request of its own goes to the club with the next thing that is. */
export function addProgress(added: Partial<Progress>, isWorthSending = true): void {
  const learner = currentLearner();
  const before = progressOf(learner);
  const after = mergeProgress(before, { ...NO_PROGRESS, ...added });
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  storeProgress(learner, after);
  if (learner && isWorthSending) noteUnsent(learner, true);
  announceChange();
}

function placeWith(change: Partial<Progress['puzzles']>): Progress['puzzles'] {
  const { puzzles } = readProgress();
  // Later than the last change, even if that came from a device whose clock is ahead.
  return { ...puzzles, ...change, changedMs: Math.max(Date.now(), puzzles.changedMs + 1) };
}

/** Only the browser's own. A learner's is their club's to erase. */
export function forgetProgress(): void {
  storeProgress(null, null);
  announceChange();
}

export function exerciseKey(lesson: Lesson, exerciseId: string): string {
  return `${lesson.id}/${exerciseId}`;
}

export function recordSolved(key: string): void {
  addProgress({ solved: [key] });
}

/** A slip in an exercise that was solved long ago tells the teacher nothing. */
export function recordMissed(key: string): void {
  if (!readProgress().solved.includes(key)) addProgress({ missed: [key] });
}

/** Chess and Chess960 share theirs. */
export function trophiesIn({ pawnTrophies, chessTrophies }: Progress, variant: Variant): readonly number[] {
  return variant === 'pawns' ? pawnTrophies : chessTrophies;
}

export function awardTrophy(variant: Variant, level: number): void {
  addProgress(variant === 'pawns' ? { pawnTrophies: [level] } : { chessTrophies: [level] });
}

export function recordPuzzle(streak: number): void {
  const source = sourceFor(currentLearner());
  const count = (readProgress().puzzleCounts.find((one) => one.source === source)?.count ?? 0) + 1;
  addProgress({ puzzleCounts: [{ source, count }], bestStreak: streak, puzzles: placeWith({ streak }) });
}

export function breakStreak(): void {
  addProgress({ puzzles: placeWith({ streak: 0 }) }, false);
}

export function recordPuzzleSeen(id: string): void {
  const seen = [...readProgress().puzzles.seen.filter((other) => other !== id), id];
  addProgress({ puzzles: placeWith({ seen }) }, false);
}

export function puzzleLevelOf({ puzzles }: Progress): number {
  return puzzles.level ?? FIRST_LEVEL;
}

/** The first try at a built-in puzzle moves the level. */
export function recordPuzzleTry(grade: number, isSolved: boolean): void {
  addProgress({ puzzles: placeWith({ level: levelAfter(puzzleLevelOf(readProgress()), grade, isSolved) }) });
}

export function recordPawnGrade(pawnGrade: Progress['puzzles']['pawnGrade']): void {
  addProgress({ puzzles: placeWith({ pawnGrade }) }, false);
}

/** For each exercise of the lesson, whether it has been solved. */
export function starsOf({ solved }: Progress, lesson: Lesson): boolean[] {
  return Object.keys(lesson.exercises).map((id) => solved.includes(exerciseKey(lesson, id)));
}
