import type { Change, LogEntry } from './log.ts';
import { LIST_NAMES, type Tournament } from './state.ts';

type Identified = { readonly id: number };

/** Applies an entry's changes. It knows no rule, so an old log reads the same whatever the rules become. */
export function evolve(state: Tournament, entry: LogEntry): Tournament {
  const undone = entry.deed.kind === 'undone' ? [...state.undone, entry.deed.version] : state.undone;
  return { ...applyChanges(state, entry.changes), version: entry.version, undone };
}

export function applyChanges(state: Tournament, changes: readonly Change[]): Tournament {
  let next = state;
  for (const change of changes) {
    if (change.of === 'settings') next = { ...next, settings: { ...next.settings, ...change.after } };
  }
  for (const list of LIST_NAMES) {
    const own = changes.filter((change) => change.of === list);
    if (own.length === 0) continue;
    const lastId = own.reduce((last, { id }) => Math.max(last, id), next.lastIds[list]);
    next = { ...next, [list]: changedList(next[list], own), lastIds: { ...next.lastIds, [list]: lastId } };
  }
  return next;
}

/** Lists stay in the order of their ids, and records that do not change keep their identity. */
function changedList(items: readonly Identified[], changes: readonly Change[]): Identified[] {
  const next = [...items];
  for (const { id, before, after } of changes) {
    const index = placeFor(next, id);
    if (after === null) next.splice(index, 1);
    else if (before === null) next.splice(index, 0, { ...after, id });
    else next[index] = { ...next[index], ...after, id };
  }
  return next;
}

export function placeFor(items: readonly Identified[], id: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.id ?? id) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many records two versions of a list begin with that are the very same. In a long list that is most of them. */
export function sameStart(one: readonly Identified[], other: readonly Identified[]): number {
  let count = 0;
  while (count < one.length && one[count] === other[count]) count++;
  return count;
}

/** The record with this id in one of a tournament's or a view's lists. */
export function byId<Item extends Identified>(items: readonly Item[], id: number): Item | undefined {
  const item = items[placeFor(items, id)];
  return item?.id === id ? item : undefined;
}
