import type { RoundEntry } from '../crosstable.ts';
import { bergerRound, bergerRoundCount } from './berger.ts';
import { largestMatching } from './matching/cheapest-matching.ts';
import { Graph, NONE } from './matching/graph.ts';
import type { Pair } from './types.ts';

/** Makes an odd field even. Whoever meets this player is free. */
const NOBODY = -1;

/** How many ways of finishing an irregular schedule are tried. */
const ATTEMPTS = 100;

/** The games of each round so far. */
type History = readonly (readonly Pair[])[];

/** A schedule as a Berger table: who sits at each of its seats, and which of its rounds were played, in order. */
type Table = { readonly seats: readonly number[]; readonly rows: readonly number[] };

export type RoundRobinRound = {
  readonly round: number;
  readonly pairs: readonly Pair[];
  /** One player of an odd field. More only if the games that are left cannot fill a round. */
  readonly free: readonly number[];
};

function keyOf(one: number, other: number): string {
  return one < other ? `${one} ${other}` : `${other} ${one}`;
}

function rowPairs(seats: readonly number[], row: number): readonly Pair[] {
  return bergerRound(seats, row, false)!.pairs;
}

/** The table's next round. A later cycle repeats the order of the first, but for FIDE's swap in a double round robin. */
function nextRow(rows: readonly number[], length: number, cycles: number): number {
  const plain = Array.from({ length }, (_, index) => index + 1);
  const usual = cycles === 2 && length > 1 ? [...plain.slice(0, -2), length, length - 1] : plain;
  const countOf = (row: number): number => rows.filter((each) => each === row).length;
  const isBackToBack = rows.length > 1 && rows[0] === rows[1];
  if (isBackToBack && countOf(rows.at(-1)!) < cycles) return rows.at(-1)!;
  const least = Math.min(...plain.map(countOf));
  const first = [...new Set(rows)];
  const order = isBackToBack ? plain : least === 0 ? usual : String(first) === String(usual) ? plain : first;
  return order.find((row) => countOf(row) === least)!;
}

/** `null` unless every round is one round of the Berger table for these seats, or a part of one. */
function asTable(seats: readonly number[], history: History, cycles: number): Table | null {
  const length = seats.length - 1;
  const seatOf = new Map(seats.map((id, index) => [id, index]));
  const rowOf = ({ white, black }: Pair): number => {
    const [one, other] = [seatOf.get(white)!, seatOf.get(black)!];
    // The last seat meets the one who would otherwise meet themselves.
    return (((one === length ? other : one) + (other === length ? one : other)) % length) + 1;
  };
  const rows: number[] = [];
  for (const pairs of history) {
    const [row = nextRow(rows, length, cycles), another] = new Set(pairs.map(rowOf));
    if (another || rows.filter((each) => each === row).length >= cycles) return null;
    rows.push(row);
  }
  return { seats, rows };
}

/** The seatings under which the first two different full rounds would be the first two of a Berger table. */
function otherSeatings(field: readonly number[], history: History): number[][] {
  const full = history.flatMap((pairs) => {
    const paired = new Set(pairs.flatMap(({ white, black }) => [white, black]));
    const free = field.filter((id) => !paired.has(id));
    if (free.length === 0) return [pairs];
    return free.length === 2 && free[1] === NOBODY ? [[{ white: free[0]!, black: NOBODY }, ...pairs]] : [];
  });
  const opponents = full.map(
    (pairs) => new Map(pairs.flatMap(({ white, black }) => [[white, black] as const, [black, white] as const])),
  );
  const [first] = opponents;
  if (!first) return [];
  const second = opponents.find((round) => field.some((id) => round.get(id) !== first.get(id)));
  if (!second) return [[...full[0]!.map(({ white }) => white), ...full[0]!.map(({ black }) => black).reverse()]];
  // Seat 1 meets the last seat in round 1, and seat 2 in round 2. That one met the last but one in round 1, and so on.
  const seatings = field.map((last) => {
    const [upper, lower] = [[first.get(last)!], [last]];
    while (upper.length < field.length / 2) {
      upper.push(second.get(upper.length === 1 ? upper[0]! : lower[0]!)!);
      lower.unshift(first.get(upper.at(-1)!)!);
    }
    return [...upper, ...lower];
  });
  return seatings.filter((seats) => new Set(seats).size === field.length);
}

/** From 1, when every first meeting had the table's colours, to -1, when each had the others. */
function colorAgreement({ seats, rows }: Table, history: History): number {
  const votes = rows.flatMap((row, index) => {
    if (rows.indexOf(row) < index) return [];
    const whites = new Set(rowPairs(seats, row).map(({ white }) => white));
    return history[index]!.map(({ white }) => (whites.has(white) ? 1 : -1));
  });
  return votes.length === 0 ? 1 : votes.reduce<number>((total, vote) => total + vote, 0) / votes.length;
}

function findTable(field: readonly number[], history: History, cycles: number): Table | undefined {
  const own = asTable(field, history, cycles);
  if (own) return own;
  const tables = otherSeatings(field, history).flatMap((seats) => asTable(seats, history, cycles) ?? []);
  const agreements = tables.map((table) => Math.abs(colorAgreement(table, history)));
  return tables[agreements.indexOf(Math.max(...agreements))];
}

/** How often each two have met. A lone free player has met `NOBODY`. */
function meetingsIn(field: readonly number[], history: History): Map<string, number> {
  const meetings = new Map<string, number>();
  for (const pairs of history) {
    const free = field.filter((id) => !pairs.some(({ white, black }) => white === id || black === id));
    const keys = pairs.map(({ white, black }) => keyOf(white, black));
    if (free.length === 2 && free[1] === NOBODY) keys.push(keyOf(free[0]!, NOBODY));
    for (const key of keys) meetings.set(key, (meetings.get(key) ?? 0) + 1);
  }
  return meetings;
}

/** As many games as can be had between players who have met fewer than `most` times. */
function largestRound(field: readonly number[], meetings: ReadonlyMap<string, number>, most: number): Pair[] {
  const graph = Graph.of(field.length, (one, other) => (meetings.get(keyOf(field[one]!, field[other]!)) ?? 0) < most);
  const { mates } = largestMatching(graph);
  return field.flatMap((white, index) => {
    const mate = mates[index]!;
    return mate !== NONE && index < mate ? { white, black: field[mate]! } : [];
  });
}

/** A round for a schedule that follows no table. If the search finds one, it is a round that lets the cycle be finished. */
function searchRound(field: readonly number[], history: History, cycles: number): Pair[] {
  const length = field.length - 1;
  const cycle = Math.floor(history.length / length) + 1;
  const met = meetingsIn(field, history);
  // A fixed sequence stands in for lots, so that the same rounds always give the same answer.
  let seed = 1;
  const shuffled = (): number[] =>
    field
      .map((id) => [id, (seed = (seed * 48_271) % 2_147_483_647)] as const)
      .sort((one, other) => one[1] - other[1])
      .map(([id]) => id);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const meetings = new Map(met);
    const rounds: Pair[][] = [];
    for (;;) {
      const pairs = largestRound(shuffled(), meetings, cycle);
      if (pairs.length * 2 < field.length) break;
      if (history.length + rounds.push(pairs) === cycle * length) return rounds[0]!;
      for (const key of pairs.map(({ white, black }) => keyOf(white, black)))
        meetings.set(key, (meetings.get(key) ?? 0) + 1);
    }
  }
  return largestRound(
    field.filter((id) => id !== NOBODY),
    met,
    cycles,
  );
}

/** White goes to whoever has had it less, and then to whoever had Black more lately. */
function withFairColors({ white, black }: Pair, history: History): Pair {
  const colorsOf = (id: number): number[] =>
    history.flat().flatMap((pair) => (pair.white === id ? 1 : pair.black === id ? -1 : []));
  const [one, other] = [colorsOf(white), colorsOf(black)];
  const surplus = (colors: number[]): number => colors.reduce((total, color) => total + color, 0);
  const lead = surplus(one) - surplus(other) || (one.at(-1) ?? 0) - (other.at(-1) ?? 0);
  return lead > 0 ? { white: black, black: white } : { white, black };
}

/**
 * The round that follows `history` when all `players` meet `cycles` times, or `null` after the last. It goes on with the
 * Berger table that the rounds so far follow, in whatever order and under whatever numbering, and otherwise searches.
 */
export function roundAfter(players: readonly number[], history: History, cycles: number): RoundRobinRound | null {
  const length = bergerRoundCount(players.length, false);
  if (history.length >= length * cycles) return null;
  const field = players.length % 2 === 0 ? players : [...players, NOBODY];
  const table = findTable(field, history, cycles);
  const row = nextRow(table?.rows ?? [], length, cycles);
  const games = table ? rowPairs(table.seats, row) : searchRound(field, history, cycles);
  const isReturn = !!table && table.rows.filter((each) => each === row).length % 2 === 1;
  const agreement = table ? colorAgreement(table, history) : 0;
  const lastMeetings = new Map(history.flat().map((pair) => [keyOf(pair.white, pair.black), pair]));
  const pairs = games
    .filter(({ white, black }) => white !== NOBODY && black !== NOBODY)
    .map((game) => {
      const last = lastMeetings.get(keyOf(game.white, game.black));
      if (last) return { white: last.black, black: last.white };
      if (Math.abs(agreement) < 0.5) return withFairColors(game, history);
      return agreement < 0 === isReturn ? game : { white: game.black, black: game.white };
    });
  const paired = new Set(pairs.flatMap(({ white, black }) => [white, black]));
  return { round: history.length + 1, pairs, free: players.filter((id) => !paired.has(id)) };
}

type Entrant = { readonly id: number; readonly rounds: readonly (RoundEntry | null)[] };

/** The next round of a round robin of players or teams, in the order of their lots, or `null` after the last. */
export function pairRoundRobin(entrants: readonly Entrant[], cycles: number): RoundRobinRound | null {
  const history: Pair[][] = [];
  for (const { id, rounds } of entrants) {
    rounds.forEach((entry, index) => {
      if (!entry || entry.kind === 'bye' || entry.opponent < id) return;
      const pair =
        entry.color === 'black' ? { white: entry.opponent, black: id } : { white: id, black: entry.opponent };
      (history[index] ??= []).push(pair);
    });
  }
  const ids = entrants.map(({ id }) => id);
  return roundAfter(
    ids,
    Array.from(history, (pairs) => pairs ?? []),
    cycles,
  );
}
