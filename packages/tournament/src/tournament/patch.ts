import { isSame } from './changes.ts';
import { byId } from './evolve.ts';
import { diffList, patchedList, type ListPatch } from './list-patch.ts';
import { LIST_NAMES, type ListName } from './state.ts';
import type { TournamentView } from './view-types.ts';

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
    const old: readonly { readonly id: number }[] = before[list];
    const { put: fresh, drop } = diffList(old, after[list]);
    const put = fresh.filter((item) => !isSame(byId(old, item.id), item));
    if (put.length + drop.length > 0) changed.push([list, { put, drop }]);
  }
  if (changed.length === 0 && before.version === after.version) return null;
  return { ...Object.fromEntries(changed), from: before.version, version: after.version };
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
