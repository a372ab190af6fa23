import { stored, type Stored } from '#lib/ui/stored.ts';
import type { Homework } from '@pawnhall/tournament/teaching';
import { createSubscriber } from 'svelte/reactivity';

/** A club's member who practises in this browser. `secret` is their family's link, or that of a tablet with their name. */
export type Learner = {
  readonly club: string;
  readonly member: number;
  readonly secret: string;
  readonly name: string;
};

const current = stored<Learner | null>('learner', 1, null);
/** Those who have done something here that their club has not heard of. It outlasts their turn at the tablet. */
const unsent = stored<readonly Learner[]>('unsent-progress', 1, []);
const listeners = new Set<() => void>();

export function isSameLearner(one: Learner | null, other: Pick<Learner, 'club' | 'member'>): boolean {
  return one?.club === other.club && one.member === other.member;
}

/** Something that is kept apart for each learner. */
export function storedFor<T>(learner: Pick<Learner, 'club' | 'member'>, name: string, fallback: T): Stored<T> {
  return stored(`learner.${learner.club}.${learner.member}.${name}`, 1, fallback);
}

/** As the club last gave it, so that it can be done offline. */
export function homeworkOf(learner: Learner): Stored<readonly Homework[]> {
  return storedFor(learner, 'homework', []);
}

/** `null` where nobody has said who they are. Progress then stays with the browser. */
export function currentLearner(): Learner | null {
  return current.read();
}

export function setLearner(learner: Learner | null): void {
  if (JSON.stringify(learner) === JSON.stringify(current.read())) return;
  current.write(learner);
  announceChange();
}

export function unsentLearners(): readonly Learner[] {
  return unsent.read();
}

export function noteUnsent(learner: Learner, isUnsent: boolean): void {
  unsent.update((all) => [...all.filter((other) => !isSameLearner(other, learner)), ...(isUnsent ? [learner] : [])]);
}

/** Of the learner, their progress or their homework. */
export function announceChange(): void {
  // Later, since an effect that records something must not be run again by that.
  queueMicrotask(() => listeners.forEach((listener) => listener()));
}

export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const subscribe = createSubscriber(onChange);

/** Makes `read` reactive: whatever calls this runs again after each change. */
export function watched<Value>(read: () => Value): Value {
  subscribe();
  return read();
}
