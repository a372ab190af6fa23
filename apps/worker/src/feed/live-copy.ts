import { ok } from '@pawnhall/engine';
import { applyLiveChange, liveGameIds, type LiveTournament, type LiveSnapshot } from '@pawnhall/protocol/feed';
import { diffView } from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import { call, callEach } from '../objects/call.ts';
import type { Reply } from '../reply.ts';
import type { Followed } from '../tournament/audience.ts';
import type { Copy } from './copy.ts';
import type { FeedChange } from '../objects/feed-updates.ts';
import { formatAddress, type FeedAddress } from '../objects/feed-address.ts';

export class LiveCopy implements Copy<LiveSnapshot> {
  readonly #env: Env;
  readonly #address: FeedAddress;
  #live: LiveTournament | null = null;

  constructor(env: Env, address: FeedAddress) {
    this.#env = env;
    this.#address = address;
  }

  snapshot(nowMs: number): LiveSnapshot | null {
    return this.#live && snapshotOf(this.#live, nowMs);
  }

  /** A tournament waits only so long for its games to open before it speaks of them. */
  get isIncomplete(): boolean {
    const live = this.#live;
    return live !== null && liveGameIds(live.view).some((id) => !live.boards[id]);
  }

  take(change: FeedChange): 'new' | 'old' | 'gap' {
    if (change.type !== 'patch' && change.type !== 'board') return 'old';
    // With no copy to check it against, it is passed on: each client checks for itself.
    if (!this.#live) return 'new';
    const live = applyLiveChange(this.#live, change);
    if (!live) return 'gap';
    if (live === this.#live) return 'old';
    this.#live = live;
    return 'new';
  }

  drop(): void {
    this.#live = null;
  }

  /** Asking a game for its board also has it send each later one here, and never through the tournament. */
  async fetch(isTrusted: boolean): Promise<Reply<LiveSnapshot>> {
    const name = formatAddress(this.#address);
    // The types of RPC turn a tuple into an array.
    const followed = (await call(async () =>
      this.#env.TOURNAMENT.getByName(this.#address.id).follow(name),
    )) as Reply<Followed>;
    if (!followed.ok) return followed;
    const { view, relayed } = followed.value;
    const known = (isTrusted && this.#live?.boards) || {};
    const ids = liveGameIds(view);
    const unknown = ids.filter((id) => !known[id]);
    const fetched = await callEach(unknown, async (id) => this.#env.GAME.getByName(id).followBoard(name));
    const boards = [
      ...ids.flatMap((id) => known[id] ?? []),
      ...fetched.flatMap((one) => (one.ok ? one.value : [])),
      ...relayed,
    ];
    const live = { view, boards: Object.fromEntries(boards.map((board) => [board.gameId, board])) };
    return ok(snapshotOf(live, Date.now()));
  }

  replace({ view, boards }: LiveSnapshot): { changes: FeedChange[]; needsSnapshot: boolean } {
    const before = this.#live;
    this.#live = { view, boards };
    // A new delay moves the time that clocks are read against, which only a snapshot tells.
    if (before?.view.settings.broadcastDelayMs !== view.settings.broadcastDelayMs) {
      return { changes: [], needsSnapshot: true };
    }
    const patch = diffView(before.view, view);
    const moved = Object.values(boards).filter(
      ({ gameId, eventCount }) => eventCount !== before.boards[gameId]?.eventCount,
    );
    const changes = moved.map((board): FeedChange => ({ type: 'board', board }));
    return { changes: patch ? [{ type: 'patch', patch }, ...changes] : changes, needsSnapshot: false };
  }
}

function snapshotOf(live: LiveTournament, nowMs: number): LiveSnapshot {
  return { type: 'snapshot', ...live, nowMs: nowMs - live.view.settings.broadcastDelayMs };
}
