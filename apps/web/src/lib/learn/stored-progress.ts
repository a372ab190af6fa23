import { stored } from '#lib/ui/stored.ts';
import { newCommandId } from '@pawnhall/protocol/client';
import type { Progress } from '@pawnhall/tournament/teaching';
import * as v from 'valibot';
import { storedFor, type Learner } from './learner.ts';

// Each field and each item has its own fallback, so damage to one loses no more of a child's progress, and the club
// never refuses the whole for it.

function listOf<Item>(item: v.GenericSchema<Item>): v.GenericSchema<unknown, Item[]> {
  const sound = v.transform((items: unknown[]) => items.filter((one): one is Item => v.is(item, one)));
  return v.fallback(v.pipe(v.array(v.unknown()), sound), []);
}

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const count = v.fallback(whole, 0);
const name = v.pipe(v.string(), v.regex(/^[\w#/-]+$/));
const trophies = listOf(v.pipe(whole, v.minValue(1), v.maxValue(8)));
const Place = v.object({
  streak: count,
  level: v.fallback(v.nullable(v.pipe(v.number(), v.minValue(1))), null),
  seen: listOf(name),
  pawnGrade: v.fallback(v.picklist(['easy', 'medium', 'hard']), 'easy'),
  changedMs: count,
});
const Schema = v.object({
  solved: listOf(name),
  missed: listOf(name),
  pawnTrophies: trophies,
  chessTrophies: trophies,
  puzzleCounts: listOf(v.object({ source: name, count: whole })),
  bestStreak: count,
  puzzles: v.fallback(Place, v.parse(Place, {})),
});

const own = stored<unknown>('learn', 2, null);
const version1 = { learn: stored<unknown>('learn', 1, null), chessTrophies: stored<unknown>('chess-trophies', 1, []) };

/** The name under which this browser counts puzzles. Its own are apart, so that a learner can add them to theirs. */
export function sourceFor(learner: Learner | null): string {
  const kept = stored<string | null>('progress-source', 1, null);
  if (kept.read() === null) kept.write(newCommandId());
  return learner ? kept.read()! : `${kept.read()}-own`;
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}

function fromVersion1(): unknown {
  const old = fieldsOf(version1.learn.read());
  const { solved, levelsBeaten, bestStreak, puzzlesSolved, streak, puzzleLevel, puzzlesSeen, pawnGrade } = old;
  return {
    solved,
    pawnTrophies: levelsBeaten,
    chessTrophies: version1.chessTrophies.read(),
    puzzleCounts: puzzlesSolved ? [{ source: sourceFor(null), count: puzzlesSolved }] : [],
    bestStreak,
    // Older than anything that is done from now on, and newer than nothing.
    puzzles: { streak, level: puzzleLevel, seen: puzzlesSeen, pawnGrade, changedMs: puzzleLevel ? 1 : 0 },
  };
}

/** A learner's progress as far as this browser knows it, or with `null` the browser's own. */
export function progressOf(learner: Learner | null): Progress {
  return v.parse(
    Schema,
    fieldsOf(learner ? storedFor(learner, 'progress', null).read() : (own.read() ?? fromVersion1())),
  );
}

/** `null` for `progress` removes it. */
export function storeProgress(learner: Learner | null, progress: Progress | null): void {
  const store = learner ? storedFor<unknown>(learner, 'progress', null) : own;
  if (progress) return void store.write(progress);
  for (const one of learner ? [store] : [own, version1.learn, version1.chessTrophies]) one.remove();
}
