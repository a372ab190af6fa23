import { COLORS } from '@pawnhall/engine';
import { type PointSystem, pointsFor } from '../../crosstable.ts';
import { sumOfPoints } from '../../team-table.ts';
import { sameStart } from '../evolve.ts';
import { boardResultOf, endedAtMs, entryOf, isForfeit } from '../results.ts';
import { colorOf } from '../sheet.ts';
import type { Pairing, Section } from '../state.ts';
import type { Sheet } from '../view-types.ts';
import { colorHistoryOf, type ColorHistory } from './colors.ts';
import type { ScoreTerm } from './format.ts';

/** What one player has done in an arena. */
export type Tally = ColorHistory & {
  readonly games: readonly Pairing[];
  readonly points: number;
  readonly isPlaying: boolean;
  /** Between all of their games together. */
  readonly waitedMs: number;
};

/** With the bonus, every game that follows two wins in a row counts double, until one is not won. */
export function arenaTermsOf(
  id: number,
  games: readonly Pairing[],
  points: PointSystem,
  hasStreakBonus: boolean,
): ScoreTerm[] {
  let wins = 0;
  return games.map((pairing, index) => {
    const entry = entryOf(pairing, colorOf(pairing, id)!);
    const value = entry.kind === 'game' && entry.outcome === 'unknown' ? 0 : pointsFor(entry, points);
    const share = hasStreakBonus && wins >= 2 && entry.kind === 'game' ? 2 : 1;
    // A game that was not played neither makes a streak nor ends one.
    if (entry.kind === 'game' && entry.outcome !== 'unknown') wins = entry.outcome === 'win' ? wins + 1 : 0;
    const opponent = pairing.white === id ? pairing.black : pairing.white;
    return { kind: share === 2 ? 'doubled' : 'game', round: index + 1, opponent, value, share, amount: value * share };
  });
}

function tallyOf(id: number, games: readonly Pairing[], points: PointSystem, { hasStreakBonus }: Section): Tally {
  const waits = games
    .slice(1)
    .map(({ pairedAtMs = 0 }, index) => Math.max(0, pairedAtMs - (endedAtMs(games[index]!) || pairedAtMs)));
  return {
    ...colorHistoryOf(
      id,
      games.filter((one) => !isForfeit(boardResultOf(one))),
    ),
    games,
    points: sumOfPoints(arenaTermsOf(id, games, points, hasStreakBonus).map(({ amount }) => amount)),
    isPlaying: games.some((one) => boardResultOf(one) === null),
    waitedMs: waits.reduce((sum, ms) => sum + ms, 0),
  };
}

type Worked = {
  readonly pairings: readonly Pairing[];
  readonly points: PointSystem;
  readonly tallies: ReadonlyMap<number, Tally>;
};

const lastWorked = new WeakMap<Section, Worked>();

/**
 * By player, for those who have had a game. An arena asks after every result, so only the players of the boards that
 * differ from last time are counted again.
 */
export function talliesOf({ pairings, settings: { points } }: Sheet, section: Section): ReadonlyMap<number, Tally> {
  const last = lastWorked.get(section);
  if (last?.pairings === pairings && last.points === points) return last.tallies;
  const same = sameStart(last?.pairings ?? [], pairings);
  const isSameBoard = (old: Pairing, index: number): boolean => {
    const now = pairings[same + index];
    return now === old || (now?.id === old.id && now.white === old.white && now.black === old.black);
  };
  const known = last?.points === points && last.pairings.slice(same).every(isSameBoard) ? last : null;
  const tallies = new Map(known?.tallies);
  const changed = new Map<number, Pairing[]>();
  const from = known ? same : 0;
  pairings.slice(from).forEach((pairing, index) => {
    const old = known?.pairings[from + index];
    if (pairing === old || pairing.section !== section.id) return;
    for (const color of COLORS) {
      const games = changed.get(pairing[color]) ?? [...(tallies.get(pairing[color])?.games ?? [])];
      games[old ? games.indexOf(old) : games.length] = pairing;
      changed.set(pairing[color], games);
    }
  });
  for (const [id, games] of changed) tallies.set(id, tallyOf(id, games, points, section));
  lastWorked.set(section, { pairings, points, tallies });
  return tallies;
}
