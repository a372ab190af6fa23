import { ok, opposite } from '@pawnhall/engine';
import { type Entrant, type RoundEntry, wasPaired } from '../../crosstable.ts';
import type { Pair } from '../../pairing/index.ts';
import { sectionTable } from '../crosstable.ts';
import { rankByScore, withPlayoff } from '../ranking.ts';
import { boardResultOf, isForfeit } from '../results.ts';
import { roundsPublished } from '../sheet.ts';
import type { KeizerRules, Section } from '../state.ts';
import type { Sheet, TournamentView } from '../view-types.ts';
import { colorHistoryOf, withColors } from './colors.ts';
import {
  ALLOWS_NOTHING,
  checkPlayers,
  type Format,
  type Plan,
  plainDraft,
  planRound,
  type ScoreTerm,
} from './format.ts';
import { keptApart, nextInLineForBye } from './wishes.ts';

/**
 * A ladder for a club where different people come each week. Each place has a value, and a win earns the opponent's.
 * After every round all games so far are valued anew, once, by the places that the ladder had before that round.
 */
export const keizer: Format = {
  allows: { ...ALLOWS_NOTHING, lateEntry: true, handEdits: true, chosenRounds: true, takingOver: true },
  ...{ isRolling: false, hasBracket: false, isAllPlayAll: false, hasFixedTable: false },
  totalRounds: (_, section) => section.totalRounds,
  next: (sheet, section) => planRound(sheet, section, section.totalRounds),
  draft: (view, section, plan) => ok(draft(view, section, plan)),
  check: (_sheet, _section, plan, drafted) => checkPlayers(drafted, plan.available),
  order: (_, section) => section.order,
  outsiders: () => [],
  standings(sheet, section, options) {
    const rounds = Math.min(options.afterRound ?? Infinity, roundsPublished(sheet, section.id));
    return withPlayoff(rankByScore(ladderAfter(sheet, section, rounds), rounds), section, options);
  },
  scoreTerms: (sheet, section, player) =>
    ladderAfter(sheet, section, roundsPublished(sheet, section.id)).find(({ id }) => id === player)?.terms ?? [],
  goesOnUnattended: (sheet, section) => roundsPublished(sheet, section.id) < (section.totalRounds ?? 1),
};

type Rung = { readonly id: number; readonly points: number; readonly terms: ScoreTerm[] };

const SHARES = { win: 1, draw: 0.5, loss: 0, unknown: 0 } as const;

/** Values are whole and shares are in hundredths, so this only removes floating-point error. */
function inHundredths(points: number): number {
  return Math.round(100 * points) / 100;
}

function termOf(
  entry: RoundEntry | null,
  round: number,
  own: number,
  values: ReadonlyMap<number, number>,
  rules: KeizerRules,
): ScoreTerm {
  const term = (kind: ScoreTerm['kind'], value: number, share: number): ScoreTerm => {
    const opponent = entry && entry.kind !== 'bye' ? entry.opponent : null;
    return { kind, round, opponent, value, share, amount: inHundredths(value * share) };
  };
  if (entry?.kind === 'game') return term('game', values.get(entry.opponent) ?? 0, SHARES[entry.outcome]);
  if (entry?.kind === 'forfeit') return term('forfeit', own, entry.won ? rules.byeShare / 100 : 0);
  return entry?.bye === 'pairing'
    ? term('bye', own, rules.byeShare / 100)
    : term('absent', own, rules.absentShare / 100);
}

/** Best first. A newcomer starts below as many players as are seeded above them, and changes no value until paired. */
function ladderAfter(sheet: Sheet, section: Section, rounds: number): Rung[] {
  const { players } = sectionTable(sheet, section, null);
  const seeds = new Map(players.map(({ id }, seed) => [id, seed]));
  const placeFor = (ladder: readonly Entrant[], { id }: Entrant): number =>
    ladder.filter((other) => seeds.get(other.id)! < seeds.get(id)!).length;
  const valueAt = (place: number, count: number): number =>
    Math.max(1, (section.keizer.topValue ?? Math.ceil(1.5 * count)) - place);
  const rungOf = (
    { id, rounds: entries }: Entrant,
    own: number,
    values: ReadonlyMap<number, number>,
    round: number,
  ): Rung => {
    const terms: ScoreTerm[] = [
      { kind: 'own', round: 0, opponent: null, value: own, share: 1, amount: own },
      ...entries.slice(0, round).map((entry, index) => termOf(entry, index + 1, own, values, section.keizer)),
    ];
    return { id, terms, points: inHundredths(terms.reduce((sum, { amount }) => sum + amount, 0)) };
  };
  let ladder: Entrant[] = [];
  let rungs: Rung[] = [];
  for (let round = 1; round <= rounds; round++) {
    const listed = new Set(ladder);
    for (const player of players)
      if (!listed.has(player) && wasPaired(player.rounds[round - 1]))
        ladder.splice(placeFor(ladder, player), 0, player);
    const values = new Map(ladder.map(({ id }, place) => [id, valueAt(place, ladder.length)]));
    rungs = ladder
      .map((player) => rungOf(player, values.get(player.id)!, values, round))
      .sort((one, other) => other.points - one.points);
    ladder = rungs.map(({ id }) => players[seeds.get(id)!]!);
  }
  const listed = new Set(ladder);
  const others = players.filter((player) => !listed.has(player));
  const newcomers = others.map((player, index) => {
    const value = rounds === 0 ? valueAt(index, players.length) : valueAt(placeFor(ladder, player), ladder.length);
    return rungOf(player, value, new Map(), rounds);
  });
  return [...rungs, ...newcomers].sort((one, other) => other.points - one.points);
}

/** Far more than a club needs, and few enough for any field to be paired at once. */
const MOST_TRIES = 20_000;

/** From the top, each player gets the nearest opponent with whom the rest can still be paired. */
function neighbours(
  ladder: readonly number[],
  mayMeet: (one: number, other: number) => boolean,
): [number, number][] | null {
  let tries = MOST_TRIES;
  const pair = (rest: readonly number[]): [number, number][] | null => {
    const [top] = rest;
    if (top === undefined) return [];
    for (let at = 1; at < rest.length && tries-- > 0; at++) {
      const below = mayMeet(top, rest[at]!) && pair(rest.slice(1).toSpliced(at - 1, 1));
      if (below) return [[top, rest[at]!], ...below];
    }
    return null;
  };
  return pair(ladder);
}

function draft(view: TournamentView, section: Section, { round, available }: Plan): ReturnType<typeof plainDraft> {
  const here = new Set(available);
  const ladder = ladderAfter(view, section, round - 1).flatMap(({ id }) => (here.has(id) ? id : []));
  const bye = ladder.length % 2 === 1 ? nextInLineForBye(view, section, ladder, round).at(-1)! : null;
  const field = ladder.filter((id) => id !== bye);
  const played = view.pairings.filter(
    (one) => one.section === section.id && !isForfeit(boardResultOf(one)) && boardResultOf(one) !== 'void',
  );
  const key = (one: number, other: number): string => `${Math.min(one, other)} ${Math.max(one, other)}`;
  const lastGames = new Map(played.map((pairing) => [key(pairing.white, pairing.black), pairing]));
  const areApart = keptApart(view, field);
  const isDue = (one: number, other: number, apart: number): boolean =>
    round - (lastGames.get(key(one, other))?.round ?? -Infinity) > apart;
  // Rematches come sooner before schoolmates meet, but never in the very next round for their sake.
  const gaps = Array.from({ length: Math.min(section.keizer.roundsApart, round - 1) + 1 }, (_, gap) => gap).reverse();
  const rules = [
    ...gaps
      .filter((gap) => gap > 0 || gaps.length === 1)
      .map((gap) => (one: number, other: number) => isDue(one, other, gap) && !areApart(one, other)),
    ...gaps.map((gap) => (one: number, other: number) => isDue(one, other, gap)),
  ];
  const found = rules.reduce<[number, number][] | null>((pairs, rule) => pairs ?? neighbours(field, rule), null) ?? [];
  const pairs = found.map(([higher, lower], index): Pair => {
    const last = lastGames.get(key(higher, lower));
    const [first, second] = [colorHistoryOf(higher, played), colorHistoryOf(lower, played)];
    if (last && first.balance === second.balance) return { white: last.black, black: last.white };
    return withColors(first, second, index % 2 === 0 ? section.initialColor : opposite(section.initialColor));
  });
  return plainDraft(section, round, pairs, bye);
}
