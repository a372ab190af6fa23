import { evolve, replay, type Game } from '@pawnhall/engine/game';
import type { GameSnapshot } from '@pawnhall/protocol/game';
import type { Env } from '../env.ts';
import { updatesSince, summaryOf } from '../objects/game-updates.ts';
import { call } from '../objects/call.ts';
import type { Reply } from '../reply.ts';
import type { Copy } from './copy.ts';
import type { FeedChange } from '../objects/feed-updates.ts';
import { formatAddress, type FeedAddress } from '../objects/feed-address.ts';

/** What can change with no event. */
function labelsOf({ players, occasion, rematchId, delayMs, showsEvaluation, present }: GameSnapshot): string {
  return JSON.stringify([players, occasion, rematchId, delayMs, showsEvaluation, present]);
}

export class GameCopy implements Copy<GameSnapshot> {
  readonly #env: Env;
  readonly #address: FeedAddress;
  readonly #kv: SyncKvStorage;
  #held: { snapshot: GameSnapshot; game: Game } | null = null;
  /** How many events the viewers have had. It is stored, so that a move after hibernation needs no snapshot. */
  #told: number | undefined;

  constructor(env: Env, address: FeedAddress, kv: SyncKvStorage) {
    this.#env = env;
    this.#address = address;
    this.#kv = kv;
    this.#told = kv.get<number>('told');
  }

  snapshot(nowMs: number): GameSnapshot | null {
    if (!this.#held) return null;
    const { snapshot, game } = this.#held;
    return { ...snapshot, ...summaryOf(game), nowMs: nowMs - snapshot.delayMs };
  }

  take(change: FeedChange): 'new' | 'old' | 'gap' {
    const held = this.#held;
    if (change.type === 'presence') {
      if (held) held.snapshot = { ...held.snapshot, present: change.present, watching: change.watching };
      return 'new';
    }
    if (change.type !== 'move' || change.eventCount <= (this.#told ?? 0)) return 'old';
    if (change.eventCount - change.events.length !== this.#told) return 'gap';
    if (held) {
      held.game = change.events.reduce(evolve, held.game);
      held.snapshot = { ...held.snapshot, events: [...held.snapshot.events, ...change.events] };
    }
    this.#told = change.eventCount;
    return 'new';
  }

  fetch(): Promise<Reply<GameSnapshot>> {
    return call(async () => this.#env.GAME.getByName(this.#address.id).follow(formatAddress(this.#address)));
  }

  replace(snapshot: GameSnapshot, isKnownToDiffer: boolean): { changes: FeedChange[]; needsSnapshot: boolean } {
    const { moves, needsSnapshot } = updatesSince(snapshot, this.#told ?? Infinity, snapshot);
    const isRelabelled = this.#held !== null && labelsOf(this.#held.snapshot) !== labelsOf(snapshot);
    this.#held = { snapshot, game: replay(snapshot.setup, snapshot.events) };
    this.#told = snapshot.events.length;
    return { changes: moves, needsSnapshot: needsSnapshot || isKnownToDiffer || isRelabelled };
  }

  drop(): void {
    this.#held = null;
  }

  save(): void {
    if (this.#told !== this.#kv.get('told')) this.#kv.put('told', this.#told);
  }
}
