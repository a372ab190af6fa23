import type { Crosstable } from '../../crosstable.ts';
import { only, setOf, type VertexSet } from '../matching/vertex-set.ts';
import type { PairingOptions, Restriction } from '../types.ts';
import type { Player } from './player.ts';

export const FLAGS: Readonly<Record<Restriction, number>> = {
  'forbidden-pair': 1,
  rematch: 2,
  'color-clash': 4,
  'kept-apart': 8,
  'recent-opponents': 16,
};

const COLOR_CLASH = FLAGS['color-clash'];

/** 1 for a player who must have White, -1 for Black, and 0 where C3 does not bind. */
export function colorDemand({ preference, isTopscorer }: Player): number {
  if (isTopscorer || preference?.strength !== 'absolute') return 0;
  return preference.color === 'white' ? 1 : -1;
}

/** What stands between any two players of a round: FIDE's absolute criteria and the club's wishes. */
export class Restrictions {
  readonly byId: ReadonlyMap<number, Player>;
  readonly #size: number;
  readonly #flags: Uint8Array;
  readonly #counts: Uint16Array;
  readonly #demands: Int8Array;
  /** By `index`, the players that each has met. */
  readonly #met: number[][];
  readonly #groups: { readonly members: readonly Player[]; readonly flag: number }[] = [];
  /** Those who have met someone more than once. */
  readonly #haveRepeats = new Set<Player>();

  constructor(table: Crosstable, round: number, players: readonly Player[], options: PairingOptions) {
    this.byId = new Map(players.map((player) => [player.id, player]));
    this.#size = players.length;
    this.#flags = new Uint8Array(players.length ** 2);
    this.#counts = new Uint16Array(players.length);
    this.#demands = new Int8Array(players.map(colorDemand));
    this.#met = players.map(() => []);
    players.forEach((player) => this.#addOpponents(player));
    for (const { firstRound, lastRound, players: group } of table.forbidden) {
      if (firstRound <= round && round <= lastRound) this.#addGroup(group, 'forbidden-pair');
    }
    for (const group of options.keepApart ?? []) this.#addGroup(group, 'kept-apart');
    for (const pair of options.recentOpponents ?? []) this.#addGroup(pair, 'recent-opponents');
  }

  /** A sum of `FLAGS`. */
  flagsBetween(a: Player, b: Player): number {
    const isClash = this.#demands[a.index]! * this.#demands[b.index]! > 0;
    return this.#flags[a.index * this.#size + b.index]! | (isClash ? COLOR_CLASH : 0);
  }

  /** For each of `players`, the places in that list of those from whom one of `flags` parts them, and their own. */
  setsAmong(players: readonly Player[], flags: number): VertexSet[] {
    const places = new Int32Array(this.#size).fill(-1);
    let [mustHaveWhite, mustHaveBlack] = [0n, 0n];
    for (let place = 0; place < players.length; place++) {
      const { index } = players[place]!;
      places[index] = place;
      if (this.#demands[index] === 1) mustHaveWhite |= only(place);
      if (this.#demands[index] === -1) mustHaveBlack |= only(place);
    }
    const sets = players.map(({ index }, place) => {
      const demand = flags & COLOR_CLASH ? this.#demands[index] : 0;
      let set = demand === 0 ? only(place) : demand === 1 ? mustHaveWhite : mustHaveBlack;
      const met = flags & FLAGS.rematch ? this.#met[index]! : [];
      for (let game = 0; game < met.length; game++) if (places[met[game]!]! >= 0) set |= only(places[met[game]!]!);
      return set;
    });
    for (const { members, flag } of this.#groups) {
      if ((flags & flag) === 0) continue;
      const listed = members.map(({ index }) => places[index]!).filter((place) => place >= 0);
      const group = setOf(listed);
      for (const place of listed) sets[place]! |= group;
    }
    return sets;
  }

  /** The gravest first. */
  between(a: Player, b: Player): Restriction[] {
    const flags = this.flagsBetween(a, b);
    if (flags === 0) return [];
    return (Object.keys(FLAGS) as Restriction[]).filter((kind) => (flags & FLAGS[kind]) !== 0);
  }

  meetings(a: Player, b: Player): number {
    if ((this.flagsBetween(a, b) & FLAGS.rematch) === 0) return 0;
    return this.#haveRepeats.has(a) ? a.opponents.filter((id) => id === b.id).length : 1;
  }

  /** How many others are restricted for this player, colours aside. */
  countFor(player: Player): number {
    return this.#counts[player.index]!;
  }

  #addOpponents(player: Player): void {
    const { opponents } = player;
    for (let game = 0; game < opponents.length; game++) {
      if (opponents.indexOf(opponents[game]!) < game) this.#haveRepeats.add(player);
      const opponent = this.byId.get(opponents[game]!);
      if (!opponent || this.#flags[player.index * this.#size + opponent.index]! & FLAGS.rematch) continue;
      this.#add(player, opponent, FLAGS.rematch);
      this.#met[player.index]!.push(opponent.index);
      this.#met[opponent.index]!.push(player.index);
    }
  }

  #addGroup(ids: readonly number[], kind: Restriction): void {
    const members = [...new Set(ids)].flatMap((id) => this.byId.get(id) ?? []);
    this.#groups.push({ members, flag: FLAGS[kind] });
    for (const a of members) for (const b of members) if (a.index < b.index) this.#add(a, b, FLAGS[kind]);
  }

  #add(a: Player, b: Player, flag: number): void {
    const flags = this.#flags[a.index * this.#size + b.index]!;
    if (flags === 0) {
      this.#counts[a.index]!++;
      this.#counts[b.index]!++;
    }
    this.#flags[a.index * this.#size + b.index] = this.#flags[b.index * this.#size + a.index] = flags | flag;
  }
}
