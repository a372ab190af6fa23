import type { Match } from './match-state.ts';
import type { Pairing } from './state.ts';
import type { Sheet } from './view-types.ts';

const boardsByList = new WeakMap<Sheet['pairings'], Map<number, Pairing[]>>();

/** In the order of their numbers in the match. */
export function boardsOfMatch({ pairings }: Pick<Sheet, 'pairings'>, { id }: Pick<Match, 'id'>): readonly Pairing[] {
  let byMatch = boardsByList.get(pairings);
  if (!byMatch) {
    boardsByList.set(pairings, (byMatch = new Map()));
    for (const pairing of pairings) {
      if (pairing.inMatch) byMatch.set(pairing.inMatch.match, [...(byMatch.get(pairing.inMatch.match) ?? []), pairing]);
    }
    for (const boards of byMatch.values()) boards.sort((one, other) => one.inMatch!.number - other.inMatch!.number);
  }
  return byMatch.get(id) ?? [];
}

export function matchesOf({ matches }: Pick<Sheet, 'matches'>, section: number, round?: number): Match[] {
  return matches
    .filter((match) => match.section === section && match.round === (round ?? match.round))
    .sort((one, other) => one.round - other.round || one.number - other.number);
}
