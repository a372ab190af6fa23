import { ok } from '@pawnhall/engine';
import { bergerRoundCount, type Pair } from '../../pairing/index.ts';
import { roundAfter } from '../../pairing/round-robin.ts';
import { seeded } from '../crosstable.ts';
import { TOURNAMENT_LIMITS } from '../limits.ts';
import { rankByTiebreaks } from '../ranking.ts';
import { pairingsOf, roundsPublished } from '../sheet.ts';
import type { Section } from '../state.ts';
import type { Sheet } from '../view-types.ts';
import {
  ALLOWS_NOTHING,
  checkPlayers,
  plainDraft,
  planRound,
  playersOf,
  presentPlayers,
  type Format,
} from './format.ts';

/**
 * Everybody plays everybody by the Berger tables: once, or once with each colour. After rounds from a file or made by
 * hand, it pairs the games that are left.
 */
export function roundRobin({ isDouble }: { isDouble: boolean }): Format {
  const { pairsOf, totalRounds, fixtures } = bergerTable(tableOf, pairingsOf, isDouble);
  return {
    allows: { ...ALLOWS_NOTHING, lateEntry: true, handEdits: true, tiebreaks: true },
    isRolling: false,
    hasBracket: false,
    isAllPlayAll: true,
    hasFixedTable: true,
    totalRounds,
    next: (sheet, section) => planRound(sheet, section, totalRounds(sheet, section), tableOf(sheet, section)),
    draft(view, section, { round, available }) {
      const pairs = pairsOf(view, section);
      const paired = new Set(playersOf({ pairs, bye: null }));
      const unpaired = available.filter((id) => !paired.has(id));
      return ok({ ...plainDraft(section, round, pairs), unpaired });
    },
    check: (sheet, section, _, draft) => checkPlayers(draft, playersOf({ pairs: pairsOf(sheet, section), bye: null })),
    order: tableOf,
    fixtures,
    outsiders(sheet, section) {
      const table = new Set(tableOf(sheet, section));
      return presentPlayers(sheet, section).flatMap(({ id }) => (table.has(id) ? [] : id));
    },
    orderWith,
    standings: (sheet, section, options) => rankByTiebreaks(sheet, section, totalRounds(sheet, section), options),
    // With nobody left to play, it would be forfeits to the end.
    goesOnUnattended: (sheet, section) => presentPlayers(sheet, section).length >= 2,
  };
}

type OfSection<Value> = (sheet: Sheet, section: Section) => Value;

type BergerTable = {
  /** Of the next round. */
  readonly pairsOf: OfSection<readonly Pair[]>;
  readonly totalRounds: OfSection<number>;
  readonly fixtures: OfSection<(readonly Pair[])[]>;
};

/** What players and teams have in common: `placesOf` gives who is in the table, and `pairsIn` who met in a round. */
export function bergerTable(
  placesOf: OfSection<readonly number[]>,
  pairsIn: (sheet: Sheet, section: number, round: number) => readonly Pair[],
  isDouble: boolean,
): BergerTable {
  const historyOf: OfSection<(readonly Pair[])[]> = (sheet, section) =>
    Array.from({ length: roundsPublished(sheet, section.id) }, (_, index) => pairsIn(sheet, section.id, index + 1));
  return {
    pairsOf: (sheet, section) => nextOfTable(placesOf(sheet, section), historyOf(sheet, section), isDouble),
    totalRounds: (sheet, section) => bergerRoundCount(placesOf(sheet, section).length, isDouble),
    fixtures: (sheet, section) => wholeTable(placesOf(sheet, section), historyOf(sheet, section), isDouble),
  };
}

/** The round after `history`. */
function nextOfTable(
  table: readonly number[],
  history: readonly (readonly Pair[])[],
  isDouble: boolean,
): readonly Pair[] {
  const seated = new Set(table);
  const own = history.map((pairs) => pairs.filter(({ white, black }) => seated.has(white) && seated.has(black)));
  return (table.length >= 2 && roundAfter(table, own, isDouble ? 2 : 1)?.pairs) || [];
}

/** The rounds so far, and then those to come. */
function wholeTable(
  table: readonly number[],
  history: readonly (readonly Pair[])[],
  isDouble: boolean,
): (readonly Pair[])[] {
  const rounds = [...history];
  const length = table.length < 2 ? 0 : Math.min(bergerRoundCount(table.length, isDouble), TOURNAMENT_LIMITS.rounds);
  while (rounds.length < length) rounds.push(nextOfTable(table, rounds, isDouble));
  return rounds;
}

/** Who has a place in the table. Once it has begun, only an odd table has room for one latecomer. */
function tableOf(sheet: Sheet, section: Section): number[] {
  const present = seeded(sheet, section)
    .filter(({ attendance }) => attendance === 'present')
    .map(({ id }) => id);
  if (roundsPublished(sheet, section.id) === 0) return present;
  const latecomers = present.filter((id) => !section.order.includes(id));
  return [...section.order, ...latecomers.slice(0, section.order.length % 2)];
}

/**
 * Any boards can be round 1 of a larger table, since that round is first against last, second against last but one, and
 * so on, with the first of an odd number free. Later rounds of two tables have nothing in common.
 */
function orderWith(sheet: Sheet, section: Section, player: number): number[] | null {
  if (roundsPublished(sheet, section.id) !== 1) return null;
  const pairs = pairingsOf(sheet, section.id, 1);
  const paired = new Set(playersOf({ pairs, bye: null }));
  const unpaired = [player, ...tableOf(sheet, section)].filter((id) => !paired.has(id));
  const free = unpaired.splice(0, unpaired.length % 2);
  // Any others have missed their game with each other, as has a latecomer who took the free place of an odd table.
  return [...free, ...pairs.map(({ white }) => white), ...unpaired, ...pairs.map(({ black }) => black).reverse()];
}
