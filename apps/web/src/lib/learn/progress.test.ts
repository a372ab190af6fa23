import { stored } from '#lib/ui/stored.ts';
import { puzzlesSolved } from '@pawnhall/tournament/teaching';
import { afterEach, expect, test } from 'vitest';
import { LESSONS } from './course/index.ts';
import { setLearner, unsentLearners } from './learner.ts';
import {
  addProgress,
  forgetProgress,
  readProgress,
  recordMissed,
  recordPuzzle,
  recordSolved,
  starsOf,
} from './progress.ts';
import { progressOf } from './stored-progress.ts';

const version1 = stored<unknown>('learn', 1, null);
const learner = (member: number) => ({ club: 'oak', member, secret: 'secret', name: 'Ada' });

afterEach(() => {
  setLearner(null);
  forgetProgress();
});

test('an exercise earns one star, however often it is solved', () => {
  recordSolved('one-step/march');
  recordSolved('one-step/march');
  recordMissed('one-step/march');
  expect(readProgress()).toMatchObject({ solved: ['one-step/march'], missed: [] });
  expect(starsOf(readProgress(), LESSONS[0]!)).toEqual([false, true, false]);
});

test('the best run of puzzles is kept', () => {
  for (const streak of [1, 2, 0, 1]) recordPuzzle(streak);
  expect([puzzlesSolved(readProgress()), readProgress().bestStreak]).toEqual([4, 2]);
});

test('all that version 1 stored is read, and added to', () => {
  const place = { streak: 2, pawnGrade: 'hard' };
  const old = { solved: ['one-step/step'], levelsBeaten: [1, 2], puzzlesSolved: 7, bestStreak: 5, ...place };
  version1.write({ ...old, puzzleLevel: 2.5, puzzlesSeen: ['001vprk'] });
  stored('chess-trophies', 1, [0]).write([3]);
  const expected = { solved: old.solved, pawnTrophies: [1, 2], chessTrophies: [3], bestStreak: 5 };
  expect(readProgress()).toMatchObject({ ...expected, puzzles: { ...place, level: 2.5, seen: ['001vprk'] } });
  recordPuzzle(3);
  expect(readProgress()).toMatchObject(expected);
  expect(puzzlesSolved(readProgress())).toBe(8);
});

test('damage costs only what is damaged', () => {
  version1.write({ solved: ['one-step/step', 7, '<b>'], puzzlesSolved: 'many' });
  expect(readProgress()).toMatchObject({ solved: ['one-step/step'], puzzleCounts: [] });
  version1.write(7);
  expect(readProgress().solved).toEqual([]);
});

test('two children on one tablet keep their own progress, and the tablet keeps what it had', () => {
  recordPuzzle(1);
  for (const member of [1, 2]) {
    setLearner(learner(member));
    recordSolved(`lesson/${member}`);
    recordPuzzle(1);
  }
  addProgress(progressOf(null));
  addProgress(progressOf(null));
  const all = [null, learner(1), learner(2)].map(progressOf);
  expect(all.map(({ solved }) => solved)).toEqual([[], ['lesson/1'], ['lesson/2']]);
  expect(all.map(puzzlesSolved)).toEqual([1, 1, 2]);
  expect(unsentLearners().map(({ member }) => member)).toEqual([1, 2]);
});
