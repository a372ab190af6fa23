import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutName } from '../person/erasure.ts';
import { TEACHING_LIMITS } from './limits.ts';
import { mergeProgress, NO_PROGRESS, puzzlesSolved, type Progress } from './progress.ts';

const keys = fc.subarray(['a/1', 'a/2', 'b/1', '#h/0/0']);
const levels = fc.subarray([1, 2, 3]);
const progress: fc.Arbitrary<Progress> = fc.record({
  ...{ solved: keys, missed: keys, pawnTrophies: levels, chessTrophies: levels, bestStreak: fc.nat(9) },
  puzzleCounts: fc.array(fc.record({ source: fc.constantFrom('tablet', 'phone'), count: fc.nat(9) })),
  puzzles: fc.nat(9).map((changedMs) => ({ ...NO_PROGRESS.puzzles, streak: changedMs, changedMs })),
});

const unordered = (one: Progress) =>
  Object.values(one).map((field) => (Array.isArray(field) ? field.map((item) => JSON.stringify(item)).sort() : field));

test('copies merge to the same in any order, however often', async () => {
  await fc.assert(
    fc.property(progress, progress, progress, (a, b, c) => {
      const merged = [a, b, c].reduce(mergeProgress, NO_PROGRESS);
      expect(unordered([c, a, b, a, c].reduce(mergeProgress, NO_PROGRESS))).toEqual(unordered(merged));
      expect(mergeProgress(merged, b)).toEqual(merged);
    }),
  );
});

test('puzzles solved on two devices add up', () => {
  const counted = (source: string, count: number) => ({ ...NO_PROGRESS, puzzleCounts: [{ source, count }] });
  expect(puzzlesSolved([counted('tablet', 3), counted('phone', 2), counted('tablet', 4)].reduce(mergeProgress))).toBe(
    6,
  );
});

test('a full list gives up its oldest homework, and no star', () => {
  const old = Array.from({ length: TEACHING_LIMITS.exercises - 1 }, (_, index) => `#h/0/${index}`);
  const { solved } = mergeProgress(
    { ...NO_PROGRESS, solved: ['a/1', ...old] },
    { ...NO_PROGRESS, solved: ['#new/0/0'] },
  );
  expect(solved).toEqual(['a/1', ...old.slice(1), '#new/0/0']);
});

test.each([
  ['Ana Silva – Bo Chen', 'Ana Silva', '… – Bo Chen'],
  ['Notes by SILVA,  Ana.', 'Ana Silva', 'Notes by ….'],
  ['Ana Silvano and Diana Silva, and Ana', 'Ana Silva', 'Ana Silvano and Diana Silva, and Ana'],
  ['Will will win', 'Will', '… will win'],
  ['(a+) wins', '(a+)', '… wins'],
])('erasing from “%s”', (text, name, left) => expect(withoutName(text, name)).toBe(left));
