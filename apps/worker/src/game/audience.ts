import type { Presence } from '@pawnhall/protocol/game';
import type { Followers } from '../objects/followers.ts';
import type { FeedUpdate } from '../objects/feed-updates.ts';
import { parseAddress, type FeedSubject } from '../objects/feed-address.ts';
import type { Connection, Connections } from '../objects/connections.ts';
import { updatesSince } from '../objects/game-updates.ts';
import { seatsOf, type GameHeader } from './header.ts';
import type { GamePresence } from './presence.ts';
import { boardOf, snapshotOf } from './views.ts';
import type { StoredGame } from './stored.ts';

/** Tells a game's sockets what has happened: the players first, and viewers when the broadcast delay allows. */
export class Audience {
  readonly #stored: StoredGame;
  readonly #kv: SyncKvStorage;
  readonly #connections: Connections;
  readonly #presence: GamePresence;
  readonly followers: Followers;
  /** How many events each has been told. */
  #toldPlayers: number;
  #toldViewers: number;
  #toldHeader: GameHeader;
  #toldPresence: Presence | null = null;

  constructor(
    stored: StoredGame,
    kv: SyncKvStorage,
    connections: Connections,
    followers: Followers,
    presence: GamePresence,
  ) {
    this.#presence = presence;
    this.#toldHeader = stored.header;
    this.followers = followers;
    this.#stored = stored;
    this.#kv = kv;
    this.#connections = connections;
    this.#toldPlayers = stored.events.length;
    this.#toldViewers = stored.isDelayed ? (kv.get<number>('told-viewers') ?? 0) : stored.events.length;
  }

  /** When the next event that is being held back from viewers is due. After a clock was set back, that is a later one. */
  get nextReleaseMs(): number | null {
    const { events, header } = this.#stored;
    if (this.#toldViewers >= events.length) return null;
    return Math.min(...events.slice(this.#toldViewers).map(({ atMs }) => atMs)) + header.broadcastDelayMs;
  }

  get ownViewers(): number {
    return this.#split().viewers.length;
  }

  presence(nowMs: number): Presence {
    const present = this.#presence.present(this.#stored.header, nowMs);
    return { present, watching: this.ownViewers + this.followers.viewers };
  }

  /** Sends whatever has not been told yet. If the header has changed, everyone gets a snapshot. */
  tell(nowMs: number): void {
    const stored = this.#stored;
    const isHeaderNew = stored.header !== this.#toldHeader;
    if (stored.header.closings !== this.#toldHeader.closings) this.#sendViewersAway();
    this.#toldHeader = stored.header;
    const { players, viewers } = this.#split();
    this.#tellPlayers(players, isHeaderNew, nowMs);

    const toldBefore = this.#toldViewers;
    const isWatched = viewers.length > 0 || this.#feeds('game').length > 0;
    // Under a delay it takes the viewers' view to say how far they have got.
    if (isWatched || stored.isDelayed) this.#tellViewers(viewers, isHeaderNew, nowMs);
    else this.#toldViewers = stored.events.length;
    if (this.#toldViewers === toldBefore && !isHeaderNew) return;

    this.#tellFeed('tournament', () => ({ type: 'board', board: boardOf(stored, nowMs) }));
    // Last, so that a write that fails keeps nobody from hearing what is already stored.
    if (stored.isDelayed) this.#kv.put('told-viewers', this.#toldViewers);
  }

  tellPresence(presence: Presence): void {
    const [told, { present, watching }] = [this.#toldPresence, presence];
    if (told?.watching === watching && told.present.white === present.white && told.present.black === present.black)
      return;
    this.#toldPresence = presence;
    const message = { type: 'presence', ...presence } as const;
    broadcast(
      this.#connections.all().filter(({ wantsPresence }) => wantsPresence),
      message,
    );
    this.#tellFeed('game', () => message);
  }

  #tellPlayers(players: readonly Connection[], isHeaderNew: boolean, nowMs: number): void {
    const stored = this.#stored;
    const { moves, needsSnapshot } = updatesSince(stored.view('insider', nowMs), this.#toldPlayers, stored);
    this.#toldPlayers = stored.events.length;
    for (const move of moves) broadcast(players, move);
    if (!needsSnapshot && !isHeaderNew) return;
    for (const player of players)
      player.send(snapshotOf(stored, seatsOf(stored.header, player.secretHash), this.presence(nowMs), nowMs));
  }

  #tellViewers(viewers: readonly Connection[], isHeaderNew: boolean, nowMs: number): void {
    const stored = this.#stored;
    const shown = stored.view('viewer', nowMs);
    const { moves, needsSnapshot } = updatesSince(shown, this.#toldViewers, stored);
    this.#toldViewers = shown.events.length;
    for (const move of moves) {
      broadcast(viewers, move);
      this.#tellFeed('game', () => move);
    }
    if (!needsSnapshot && !isHeaderNew) return;
    if (viewers.length > 0) broadcast(viewers, snapshotOf(stored, [], this.presence(nowMs), nowMs));
    this.#tellFeed('game', () => ({ type: 'changed' }));
  }

  /** Those who may still watch come back by themselves. */
  #sendViewersAway(): void {
    for (const viewer of this.#split().viewers) viewer.close(1008, 'ask-again');
    this.#tellFeed('game', () => ({ type: 'closed' }));
  }

  /** Nothing waits for a feed, so a slow one cannot slow the game. */
  #tellFeed(kind: FeedSubject['kind'], update: () => FeedUpdate): void {
    const names = this.#feeds(kind);
    if (names.length > 0) void this.followers.tell(update(), names);
  }

  #feeds(kind: FeedSubject['kind']): string[] {
    return this.followers.names.filter((name) => parseAddress(name).kind === kind);
  }

  /** The player whose turn it is comes first, since that is whose clock is running. */
  #split(): { players: Connection[]; viewers: Connection[] } {
    const { header, game } = this.#stored;
    const players: Connection[] = [];
    const viewers: Connection[] = [];
    for (const connection of this.#connections.all()) {
      const seats = seatsOf(header, connection.secretHash);
      if (seats.includes(game.position.turn)) players.unshift(connection);
      else (seats.length > 0 ? players : viewers).push(connection);
    }
    return { players, viewers };
  }
}

function broadcast(connections: readonly Connection[], message: object): void {
  const text = JSON.stringify(message);
  for (const connection of connections) connection.send(text);
}
