import type { ColorHistory } from './colors.ts';

/** A player who is free. `place` is in the standings, from 0. */
export type Waiting = ColorHistory & {
  readonly place: number;
  readonly lastOpponent: number | null;
  readonly sinceMs: number;
  /** Between their earlier games. */
  readonly waitedMs: number;
  /** They have waited long enough for an opponent near their score, and take any. */
  readonly isImpatient: boolean;
};

export type ArenaField = {
  /** How many are in the arena, playing or not. */
  readonly size: number;
  readonly areApart: (one: number, other: number) => boolean;
};

type Two = readonly [Waiting, Waiting];

/** Of an odd number, this many are tried as the one who waits on. */
const MOST_TRIED = 6;

/** How far apart two would be, in places, or `Infinity` if they must not meet now. */
function distance(one: Waiting, other: Waiting, { size, areApart }: ArenaField): number {
  if (size > 2 && (one.lastOpponent === other.id || other.lastOpponent === one.id)) return Infinity;
  const places = Math.abs(one.place - other.place);
  const isUnwanted = areApart(one.id, other.id);
  // Two who need the same colour leave one of them further out of balance.
  const clash =
    Math.sign(one.balance) === Math.sign(other.balance) ? Math.min(Math.abs(one.balance), Math.abs(other.balance)) : 0;
  const isNear = places <= Math.max(8, size / 5) && !isUnwanted && clash < 2;
  if (!isNear && !one.isImpatient && !other.isImpatient) return Infinity;
  return places + clash * clash * Math.max(2, size / 10) + (isUnwanted ? 2 * size : 0);
}

/** In the order of the queue each takes the nearest. Two who are then left with only each other change with a pair. */
function pairQueue(queue: readonly Waiting[], field: ArenaField): Two[] {
  const pairs: Two[] = [];
  const [rest, left] = [[...queue], [] as Waiting[]];
  for (let first; (first = rest.shift());) {
    const distances = rest.map((other) => distance(first!, other, field));
    const nearest = Math.min(...distances);
    if (nearest === Infinity) left.push(first);
    else pairs.push([first, rest.splice(distances.indexOf(nearest), 1)[0]!]);
  }
  for (let one, other; (one = left.shift()) && (other = left.shift());) {
    const [first, second] = [one, other];
    const swaps = pairs.flatMap(([a, b], at) =>
      [[a, b] as const, [b, a] as const].map(([x, y]) => ({
        at,
        x,
        y,
        cost: distance(first, x, field) + distance(second, y, field) - distance(a, b, field),
      })),
    );
    const [best] = swaps.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost);
    if (best) pairs.splice(best.at, 1, [first, best.x], [second, best.y]);
    else left.unshift(second);
  }
  return pairs;
}

/**
 * Those who have waited longest choose first. Of an odd number, the one to wait on is one of the last to have come, and
 * among them the one who has waited least before, so that the waiting goes round.
 */
export function pairWaiting(waiting: readonly Waiting[], field: ArenaField): Two[] {
  const queue = waiting.toSorted(
    (one, other) => one.sinceMs - other.sinceMs || other.waitedMs - one.waitedMs || one.place - other.place,
  );
  if (queue.length % 2 === 1) {
    const candidates = queue
      .toReversed()
      .sort(
        (one, other) =>
          Number(one.isImpatient) - Number(other.isImpatient) || (one.isImpatient ? 0 : one.waitedMs - other.waitedMs),
      );
    for (const candidate of candidates.slice(0, MOST_TRIED)) {
      const pairs = pairQueue(
        queue.filter((one) => one !== candidate),
        field,
      );
      if (2 * pairs.length === queue.length - 1) return pairs;
    }
  }
  return pairQueue(queue, field);
}
