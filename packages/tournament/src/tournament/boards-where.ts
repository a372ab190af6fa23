import { diffList, patchedList } from './list-patch.ts';
import type { Pairing } from './state.ts';

type Boards = { readonly pairings: readonly Pairing[] };
type Answer = Boards & { readonly wanted: readonly Pairing[] };

/**
 * A filter that remembers its last answer for each tournament, and looks again only at the boards that have
 * changed. So a result costs little more among thousands of boards than among ten. The first board stands for the tournament.
 */
export function boardsWhere(isWanted: (pairing: Pairing) => boolean): (sheet: Boards) => readonly Pairing[] {
  const updated = (last: Answer, pairings: readonly Pairing[]): readonly Pairing[] => {
    const { put, drop } = diffList(last.pairings, pairings);
    const unwanted = put.filter((pairing) => !isWanted(pairing)).map(({ id }) => id);
    return patchedList(last.wanted, { put: put.filter(isWanted), drop: [...drop, ...unwanted] });
  };
  const answers = new WeakMap<Pairing, Answer>();
  return ({ pairings }) => {
    if (!pairings[0]) return [];
    const last = answers.get(pairings[0]);
    if (last?.pairings === pairings) return last.wanted;
    const wanted = last ? updated(last, pairings) : pairings.filter(isWanted);
    answers.set(pairings[0], { pairings, wanted });
    return wanted;
  };
}
