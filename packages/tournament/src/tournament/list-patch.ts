import { byId, placeFor, sameStart } from './evolve.ts';

type Identified = { readonly id: number };

export type ListPatch<Item> = { readonly put: readonly Item[]; readonly drop: readonly number[] };

/** What is known of a version of a list. It names an earlier one by a symbol, so as not to keep them all alive. */
type Version = { readonly name: symbol; since?: { readonly name: symbol; readonly patch: ListPatch<Identified> } };

const versions = new WeakMap<readonly Identified[], Version>();

function versionOf(list: readonly Identified[]): Version {
  let version = versions.get(list);
  if (!version) versions.set(list, (version = { name: Symbol() }));
  return version;
}

/**
 * The records that are not the very same in both lists. Every filter and every role's view asks this of the same two
 * lists after a change, so the answer is kept.
 */
export function diffList<Item extends Identified>(before: readonly Item[], after: readonly Item[]): ListPatch<Item> {
  if (before === after) return { put: [], drop: [] };
  const [{ name }, version] = [versionOf(before), versionOf(after)];
  if (version.since?.name !== name) version.since = { name, patch: compare(before, after) };
  return version.since.patch as ListPatch<Item>;
}

/** Both lists are in the order of their ids, so one pass over them finds every difference. */
function compare(before: readonly Identified[], after: readonly Identified[]): ListPatch<Identified> {
  const [put, drop]: [Identified[], number[]] = [[], []];
  let index = sameStart(before, after);
  for (let at = index; at < after.length; at++) {
    const item = after[at]!;
    for (let old = before[index]; old && old.id < item.id; old = before[++index]) drop.push(old.id);
    if (before[index] !== item) put.push(item);
    if (before[index]?.id === item.id) index++;
  }
  return { put, drop: [...drop, ...before.slice(index).map(({ id }) => id)] };
}

export function patchedList<Item extends Identified>(items: readonly Item[], patch?: ListPatch<Item>): readonly Item[] {
  if (!patch || patch.put.length + patch.drop.length === 0) return items;
  const next = items.slice();
  for (const id of patch.drop) if (byId(next, id)) next.splice(placeFor(next, id), 1);
  for (const item of patch.put) next.splice(placeFor(next, item.id), byId(next, item.id) ? 1 : 0, item);
  return next;
}
