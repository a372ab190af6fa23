import { keepsLiveBoards, liveBoardIds, type LiveBoard } from '@pawnhall/protocol/feed';
import type { TournamentMessage, TournamentSnapshot } from '@pawnhall/protocol/tournament';
import { diffView, meOf, nextRevealMs, view } from '@pawnhall/tournament/tournament';
import type { Presence, TournamentRole, TournamentView, ViewPatch } from '@pawnhall/tournament/tournament';
import type { Followers } from '../objects/followers.ts';
import type { Connection, Connections } from '../objects/connections.ts';
import { isAnyoneShutOut, isStaff, roleOf } from './access.ts';
import { TournamentPresence } from './presence.ts';
import { RecentLog } from './recent-log.ts';
import { RelayedBoards } from './relayed-boards.ts';
import type { StoredTournament, TournamentWithAccess } from './stored.ts';

const TOLD_MS = 'told-viewers-ms';

/** More boards than this are cheaper for a feed to fetch than to be told one by one. */
const MOST_BOARDS_PUSHED = 8;

export type Followed = { readonly view: TournamentView; readonly relayed: readonly LiveBoard[] };

/**
 * Those who follow a tournament, and what they have been told. That may lag behind what is stored while games are
 * being created, so that nobody hears of a game before it exists.
 */
export class Audience {
  readonly presence: TournamentPresence;
  readonly followers: Followers;
  readonly #connections: Connections;
  readonly #presenceSent = new WeakMap<Connection, string>();
  readonly #stored: StoredTournament;
  readonly #kv: SyncKvStorage;
  readonly #recent: RecentLog;
  readonly #relayed: RelayedBoards;
  /** When the feed was last brought up to date with the relayed boards. */
  #relayedMs = 0;
  #told: TournamentWithAccess;
  /** A delayed view changes with time alone. Sockets outlive a sleep, so the moment that they were shown is stored. */
  #toldMs: number;
  #views: Partial<Record<TournamentRole, TournamentView>> = {};

  constructor(connections: Connections, stored: StoredTournament, followers: Followers, kv: SyncKvStorage) {
    this.followers = followers;
    this.presence = new TournamentPresence(connections);
    this.#connections = connections;
    this.#stored = stored;
    this.#kv = kv;
    this.#recent = new RecentLog(stored.journal);
    this.#relayed = new RelayedBoards(stored.relayed);
    this.#told = stored.current;
    this.#toldMs = (this.#isDelayed ? kv.get<number>(TOLD_MS) : undefined) ?? Date.now();
  }

  view(role: TournamentRole, nowMs: number): TournamentView {
    // An alarm can be late, and a new viewer must start from the view that the next patch applies to.
    if (role === 'viewer') this.refreshViewers(nowMs);
    return this.#toldView(role);
  }

  /** The viewers' view, with short names whatever the settings say. */
  shortNamedView(nowMs: number): TournamentView {
    this.refreshViewers(nowMs);
    const recent = this.#recent.of(this.#told.state, this.#toldMs);
    return view({ ...this.#told, recent }, 'viewer', this.#toldMs, 'short');
  }

  /** For the first feed, which is told of every change from here on. */
  follow(feed: string, nowMs: number): Followed {
    this.followers.add(feed);
    const seen = this.view('viewer', nowMs);
    this.#relayedMs = nowMs;
    return { view: seen, relayed: this.#relayed.all(seen, nowMs) };
  }

  /** When the broadcast delay will next let a result or a relayed move through. */
  nextRevealMs(nowMs: number): number | null {
    const { state } = this.#stored.current;
    const resultMs = nextRevealMs(state, nowMs, this.#recent.of(state, Math.min(nowMs, this.#toldMs)));
    const isWatched = this.#isDelayed && this.#hasRelayedViewers;
    const moveMs = isWatched ? this.#relayed.nextRevealMs(this.#toldView('viewer'), this.#relayedMs || nowMs) : null;
    return moveMs === null ? resultMs : Math.min(moveMs, resultMs ?? Infinity);
  }

  snapshot(role: TournamentRole, secretHash: string | null, nowMs: number): TournamentSnapshot {
    const me = role === 'player' && secretHash ? meOf(this.#told, secretHash) : null;
    return {
      type: 'snapshot',
      view: { ...this.view(role, nowMs), me },
      presence: this.#presenceFor(role, nowMs),
      nowMs,
    };
  }

  tell(current: TournamentWithAccess, nowMs: number): void {
    if (current !== this.#told) this.#moveOn(current, nowMs);
    this.tellRelayed(nowMs);
  }

  tellRelayed(nowMs: number): void {
    if (!this.#hasRelayedViewers) return;
    const boards = this.#relayed.changed(this.#toldView('viewer'), nowMs);
    this.#relayedMs = nowMs;
    if (boards.length > MOST_BOARDS_PUSHED) void this.followers.tell({ type: 'changed' });
    else for (const board of boards) void this.followers.tell({ type: 'board', board });
  }

  /** Tells viewers whatever the broadcast delay has let through since they were last told. */
  refreshViewers(nowMs: number): void {
    const { state } = this.#told;
    const dueMs = nextRevealMs(state, this.#toldMs, this.#recent.of(state, this.#toldMs));
    if (dueMs !== null && dueMs <= nowMs) this.#moveOn(this.#told, nowMs);
  }

  /** The desk's own heartbeat is what notices a silent tablet, so no alarm or timer is needed. */
  updateDesk(role: TournamentRole, secretHash: string, nowMs: number): void {
    const desks = this.#connections.all().filter((connection) => connection.secretHash === secretHash);
    if (desks.length === 0) return;
    const text = JSON.stringify({
      type: 'presence',
      presence: this.#presenceFor(role, nowMs),
    } satisfies TournamentMessage);
    for (const desk of desks.filter((connection) => this.#presenceSent.get(connection) !== text)) {
      this.#presenceSent.set(desk, text);
      desk.send(text);
    }
  }

  get #hasRelayedViewers(): boolean {
    return this.followers.names.length > 0 && this.#stored.relayed.count > 0;
  }

  get #isDelayed(): boolean {
    return this.#told.state.settings.broadcastDelayMs > 0;
  }

  #toldView(role: TournamentRole): TournamentView {
    const recent = role === 'viewer' ? this.#recent.of(this.#told.state, this.#toldMs) : [];
    return (this.#views[role] ??= view({ ...this.#told, recent }, role, this.#toldMs));
  }

  /** Each role's patch is worked out and encoded once, however many have that role. */
  #moveOn(current: TournamentWithAccess, nowMs: number): void {
    const before = this.#told;
    const listeners = this.#connections
      .all()
      .map((connection) => ({ connection, was: roleOf(before.access, connection.secretHash) }));
    const roles = new Set(listeners.flatMap(({ was }) => was ?? []));
    if (this.followers.names.length > 0) roles.add('viewer');
    const earlier = new Map([...roles].map((role) => [role, this.#toldView(role)]));
    this.#told = current;
    this.#toldMs = nowMs;
    this.#views = current === before ? { ...this.#views, viewer: undefined } : {};
    const patches = new Map<TournamentRole, { patch: ViewPatch; text: string }>();
    for (const [role, seen] of earlier) {
      const patch = diffView(seen, this.#toldView(role));
      if (patch)
        patches.set(role, { patch, text: JSON.stringify({ type: 'patch', patch } satisfies TournamentMessage) });
    }
    const isDelayChanged = current.state.settings.broadcastDelayMs !== before.state.settings.broadcastDelayMs;
    const forFeeds = patches.get('viewer')?.patch;
    if (isAnyoneShutOut(before.access, current.access)) void this.followers.tell({ type: 'closed' });
    else if (forFeeds) this.#tellFeeds(earlier.get('viewer')!, forFeeds, isDelayChanged);
    for (const { connection, was } of listeners) {
      const role = current.access === before.access ? was : roleOf(current.access, connection.secretHash);
      const update = role && patches.get(role);
      if (!role) connection.close(1008, 'link-replaced');
      else if (role !== was || isDelayChanged) connection.send(this.snapshot(role, connection.secretHash, nowMs));
      else if (update && role === 'player' && connection.secretHash)
        this.#tellPlayer(connection, connection.secretHash, before, update);
      else if (update) connection.send(update.text);
    }
    // Last, so that a write that fails keeps nobody from hearing what is already stored.
    if (this.#isDelayed) this.#kv.put(TOLD_MS, nowMs);
  }

  /** A feed passes a patch on even if it has slept and has no copy. It must fetch to follow a new game or delay. */
  #tellFeeds(seen: TournamentView, patch: ViewPatch, isDelayChanged: boolean): void {
    const hasNewBoard = (): boolean => {
      const followed = new Set(liveBoardIds(seen));
      return liveBoardIds(this.#toldView('viewer')).some((id) => !followed.has(id));
    };
    const mustFetch = isDelayChanged || (!keepsLiveBoards(seen, patch) && hasNewBoard());
    void this.followers.tell(mustFetch ? { type: 'changed' } : { type: 'patch', patch });
  }

  #presenceFor(role: TournamentRole, nowMs: number): Presence[] {
    if (!isStaff(role)) return [];
    const presence = this.presence.of(this.#told.state, nowMs);
    // That a child must record tells something of their age.
    return role === 'director' ? presence : presence.map((one) => ({ ...one, recording: null }));
  }

  #tellPlayer(
    connection: Connection,
    secretHash: string,
    before: TournamentWithAccess,
    { patch, text }: { patch: ViewPatch; text: string },
  ): void {
    const { state, register } = this.#told;
    const isUnaffected = state.players === before.state.players && register === before.register && !patch.settings;
    if (isUnaffected && !state.settings.recording) return connection.send(text);
    const me = meOf(this.#told, secretHash);
    const isSame = JSON.stringify(me) === JSON.stringify(meOf(before, secretHash));
    connection.send(isSame ? text : ({ type: 'patch', patch, me } satisfies TournamentMessage));
  }
}
