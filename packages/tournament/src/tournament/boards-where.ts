import { sameStart } from './evolve.ts';
import type { Pairing } from './state.ts';

type Boards = { readonly pairings: readonly Pairing[] };

/**
 * A filter that remembers its last answer for each tournament, and looks again only from the first board that has
 * changed. So a result costs no more late in an arena than early. The first board stands for the tournament.
 */
export function boardsWhere(isWanted: (pairing: Pairing) => boolean): (sheet: Boards) => readonly Pairing[] {
  const answers = new WeakMap<Pairing, Boards & { readonly wanted: readonly Pairing[] }>();
  return ({ pairings }) => {
    if (!pairings[0]) return [];
    const last = answers.get(pairings[0]);
    if (last?.pairings === pairings) return last.wanted;
    const same = sameStart(last?.pairings ?? [], pairings);
    const known = last?.wanted.filter(({ id }) => id <= pairings[same - 1]!.id) ?? [];
    const wanted = [...known, ...pairings.slice(same).filter(isWanted)];
    answers.set(pairings[0], { pairings, wanted });
    return wanted;
  };
}
