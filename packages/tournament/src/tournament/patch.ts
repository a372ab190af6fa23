import { isSame } from './changes.ts';
import { byId, placeFor, sameStart } from './evolve.ts';
import { LIST_NAMES, type ListName } from './state.ts';
import type { TournamentView } from './view-types.ts';

type Identified = { readonly id: number };
type ListPatch<Item> = { readonly put: readonly Item[]; readonly drop: readonly number[] };

/** What turns one view into the next, so that a result costs a line and not the whole tournament. */
export type ViewPatch = Partial<Pick<TournamentView, (typeof WHOLE_FIELDS)[number]>> & {
  /** The version of the view that this applies to. */
  readonly from: number;
  readonly version: number;
} & { readonly [List in ListName]?: ListPatch<TournamentView[List][number]> };

const WHOLE_FIELDS = ['settings', 'announcement', 'links', 'signUps', 'awards'] as const;

/** `null` if nothing differs. */
export function diffView(before: TournamentView, after: TournamentView): ViewPatch | null {
  const changed: [string, unknown][] = [];
  for (const field of WHOLE_FIELDS) {
    if (!isSame(before[field], after[field])) changed.push([field, after[field]]);
  }
  for (const list of LIST_NAMES) {
    const patch = diffList(before[list], after[list]);
    if (patch.put.length + patch.drop.length > 0) changed.push([list, patch]);
  }
  if (changed.length === 0 && before.version === after.version) return null;
  return { ...Object.fromEntries(changed), from: before.version, version: after.version };
}

/** Both lists are in the order of their ids, so one pass over them finds every difference. */
function diffList(before: readonly Identified[], after: readonly Identified[]): ListPatch<Identified> {
  const [put, drop]: [Identified[], number[]] = [[], []];
  if (before === after) return { put, drop };
  let index = sameStart(before, after);
  for (const item of after.slice(index)) {
    for (let old = before[index]; old && old.id < item.id; old = before[++index]) drop.push(old.id);
    const old = before[index]?.id === item.id ? before[index++] : undefined;
    if (!isSame(old, item)) put.push(item);
  }
  return { put, drop: [...drop, ...before.slice(index).map(({ id }) => id)] };
}

/** Records and lists that do not change keep their identity, so a page redraws only what did. */
export function applyPatch(view: TournamentView, patch: ViewPatch): TournamentView {
  const replaced = WHOLE_FIELDS.filter((field) => patch[field] !== undefined).map((field) => [field, patch[field]]);
  return {
    ...view,
    ...(Object.fromEntries(replaced) as Partial<TournamentView>),
    version: patch.version,
    sections: patchedList(view.sections, patch.sections),
    players: patchedList(view.players, patch.players),
    rounds: patchedList(view.rounds, patch.rounds),
    pairings: patchedList(view.pairings, patch.pairings),
    teams: patchedList(view.teams, patch.teams),
    matches: patchedList(view.matches, patch.matches),
  };
}

function patchedList<Item extends Identified>(items: readonly Item[], patch?: ListPatch<Item>): readonly Item[] {
  if (!patch) return items;
  const next = items.slice();
  for (const id of patch.drop) if (byId(next, id)) next.splice(placeFor(next, id), 1);
  for (const item of patch.put) next.splice(placeFor(next, item.id), byId(next, item.id) ? 1 : 0, item);
  return next;
}
