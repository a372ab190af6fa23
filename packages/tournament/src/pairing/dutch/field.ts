import { membersOf, setOf, span, type VertexSet } from '../matching/vertex-set.ts';
import type { Exception, Restriction, UnmetWish } from '../types.ts';
import { byRank, type Player } from './player.ts';
import { FLAGS, type Restrictions } from './restrictions.ts';

/** What a pair costs, or with `null` for the opponent, the bye. */
type Penalty = (player: Player, opponent: Player | null) => number;

export type Leeway = {
  /** With `any`, the pairing finds the smallest exception by itself. */
  readonly exceptions: readonly Exception[] | 'any';
  readonly wishes: readonly UnmetWish['kind'][];
  readonly recentByes: readonly number[];
};

const ABSOLUTE = FLAGS['forbidden-pair'] | FLAGS.rematch | FLAGS['color-clash'];
const GRAVEST_FIRST = [
  'forbidden-pair',
  'rematch',
  'second-bye',
  'color-clash',
  'kept-apart',
  'recent-bye',
  'recent-opponents',
] as const;

/** Whom each player may meet, given whom they may not. The first `movedDown` do not meet each other. */
export function allowed(barred: readonly VertexSet[], movedDown: number): VertexSet[] {
  const [all, above] = [span(0, barred.length), span(0, movedDown)];
  return barred.map((set, place) => all ^ (place < movedDown ? set | above : set));
}

/** The players to be paired, and who may meet whom. */
export class Field {
  /** In rank order. */
  readonly players: readonly Player[];
  /** For exceptions and wishes. They count over the whole round, gravest first, ahead of FIDE's criteria. */
  readonly penalties: readonly Penalty[];
  /** The most players that anyone cannot meet freely, colours aside. */
  readonly mostRestrictions: number;
  readonly #restrictions: Restrictions;
  readonly #isEverythingLifted: boolean;
  /** By the start numbers of the two players, the flags of the rules that are lifted for them. */
  readonly #lifted = new Map<number, Map<number, number>>();
  readonly #secondByes = new Set<number>();
  readonly #recentByes: ReadonlySet<number>;
  readonly #flagsInForce: number;

  constructor(players: readonly Player[], restrictions: Restrictions, { exceptions, wishes, recentByes }: Leeway) {
    this.players = players.toSorted(byRank);
    this.mostRestrictions = players.reduce((most, player) => Math.max(most, restrictions.countFor(player)), 0);
    this.#restrictions = restrictions;
    this.#isEverythingLifted = exceptions === 'any';
    if (exceptions !== 'any') for (const exception of exceptions) this.#lift(exception);
    this.#recentByes = new Set(wishes.includes('recent-bye') ? recentByes : []);
    this.#flagsInForce = wishes.reduce(
      (flags, wish) => (wish === 'recent-bye' ? flags : flags | FLAGS[wish]),
      ABSOLUTE,
    );
    this.penalties = GRAVEST_FIRST.filter((kind) => {
      if (kind === 'kept-apart' || kind === 'recent-bye' || kind === 'recent-opponents') return wishes.includes(kind);
      return exceptions === 'any' || exceptions.some((exception) => exception.kind === kind);
    }).map((kind) => this.#penaltyFor(kind));
  }

  /**
   * C1 and C3: for each of `players`, the places in that list of those whom they may meet. The first `movedDown` do not
   * meet each other.
   */
  opponentsAmong(players: readonly Player[], movedDown: number): VertexSet[] {
    const barred = this.#restrictions.setsAmong(players, this.#isEverythingLifted ? 0 : ABSOLUTE);
    if (this.#lifted.size === 0) return allowed(barred, movedDown);
    const stillBarred = barred.map((set, place) => {
      const player = players[place]!;
      const lifted = this.#lifted.get(player.id);
      if (!lifted) return set;
      const isBarred = (other: Player): boolean =>
        other === player ||
        (this.#restrictions.flagsBetween(player, other) & ABSOLUTE & ~(lifted.get(other.id) ?? 0)) !== 0;
      return setOf(membersOf(set).filter((other) => isBarred(players[other]!)));
    });
    return allowed(stillBarred, movedDown);
  }

  /** C2. */
  canHaveBye({ id, freeWins }: Player): boolean {
    return freeWins === 0 || this.#isEverythingLifted || this.#secondByes.has(id);
  }

  /** For each of `players`, the places of those whom they cannot meet without an exception or a penalty, and their own. */
  obstaclesAmong(players: readonly Player[]): VertexSet[] {
    return this.#restrictions.setsAmong(players, this.#flagsInForce);
  }

  canHaveByeFreely({ id, freeWins }: Player): boolean {
    return freeWins === 0 && !this.#recentByes.has(id);
  }

  #lift(exception: Exception): void {
    if (exception.kind === 'second-bye') {
      this.#secondByes.add(exception.player);
      return;
    }
    const [a, b] = exception.players;
    for (const [id, other] of [
      [a, b],
      [b, a],
    ] as const) {
      const flags = this.#lifted.get(id) ?? new Map<number, number>();
      this.#lifted.set(id, flags.set(other, (flags.get(other) ?? 0) | FLAGS[exception.kind]));
    }
  }

  #penaltyFor(kind: Restriction | 'second-bye' | 'recent-bye'): Penalty {
    // Repeats are shared out: a third bye or meeting is worse than a second.
    if (kind === 'second-bye') return (player, opponent) => (opponent ? 0 : player.freeWins);
    if (kind === 'recent-bye') return (player, opponent) => Number(!opponent && this.#recentByes.has(player.id));
    const flag = FLAGS[kind];
    return (player, opponent) => {
      if (!opponent || (this.#restrictions.flagsBetween(player, opponent) & flag) === 0) return 0;
      return kind === 'rematch' ? this.#restrictions.meetings(player, opponent) : 1;
    };
  }
}
