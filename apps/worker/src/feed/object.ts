import { err, ok } from '@pawnhall/engine';
import { ClientMessageSchema, PONG } from '@pawnhall/protocol';
import type { LiveSnapshot } from '@pawnhall/protocol/feed';
import { DurableObject } from 'cloudflare:workers';
import * as v from 'valibot';
import type { Env } from '../env.ts';
import { inJurisdiction } from '../host/jurisdiction.ts';
import { respond, tagged, type Tagged } from '../http/respond.ts';
import { hashOf } from '../ids.ts';
import { call } from '../objects/call.ts';
import { Connections, type Connection } from '../objects/connections.ts';
import { Turns } from '../objects/turns.ts';
import { parseJson } from '../parse.ts';
import { refuse, type Reply } from '../reply.ts';
import { CheckUps } from './check-ups.ts';
import type { FeedUpdate } from '../objects/feed-updates.ts';
import { feedShape, formatAddress, parentOf, parseAddress, type FeedAddress } from '../objects/feed-address.ts';
import { Relay } from './relay.ts';
import { RoundPgn } from './round-pgn.ts';

/** A feed that is only polled keeps following its source for this long after the last poll. */
const POLLED_MS = 15_000;
const COUNT_EVERY_MS = 1000;
/** A new count goes to every viewer, so a crowd's is taken less often. */
const CROWD = { size: 100, countEveryMs: 10_000 };
const LONGEST_MESSAGE = 512;

/** Serves viewers, so that a game or a tournament tells one object however many are watching. */
export class FeedObject extends DurableObject<Env> {
  readonly #address: FeedAddress = parseAddress(this.ctx.id.name ?? '');
  readonly #connections = new Connections(this.ctx);
  readonly #checkUps = new CheckUps(this.ctx);
  #following: { relay: Relay; admitted: Set<string | null>; pgn: RoundPgn } | null = null;
  /** So that each viewer gets a snapshot and then exactly the changes after it. */
  readonly #turns = new Turns();
  #polledMs = 0;
  #reportedViewers: number | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, inJurisdiction(env));
  }

  /** From the source or the feed above. It answers when all below have heard, and says whether to go on telling it. */
  async push(update: FeedUpdate): Promise<boolean> {
    const { isListening, delivery } = await this.#turns.take(async () => {
      if (await this.#stopIfIdle()) return { isListening: false };
      const { relay, admitted } = this.#follow();
      if (update.type === 'closed') admitted.clear();
      this.#connections.closeSilent(Date.now());
      await relay.hear(update);
      return { isListening: true, delivery: relay.delivery() };
    });
    await delivery;
    return isListening;
  }

  /** From a feed below, which is told every change from this snapshot on. */
  follow(name: string): Promise<Reply<object>> {
    return this.#turns.take(async () => {
      const { relay } = this.#follow();
      const snapshot = await relay.snapshot();
      if (snapshot.ok) relay.followers.add(name);
      return snapshot;
    });
  }

  count(name: string, viewers: number): void {
    this.#follow().relay.followers.count(name, viewers);
    this.#countSoon();
  }

  read(secretHash: string | null): Promise<Reply<object>> {
    this.#polledMs = Date.now();
    return this.#turns.take(() => this.#snapshotFor(secretHash));
  }

  async poll(secretHash: string | null): Promise<Reply<Tagged>> {
    return tagged(await this.read(secretHash));
  }

  async roundPgn(secretHash: string | null, round: number, section?: number): Promise<Reply<string>> {
    const live = (await this.read(secretHash)) as Reply<LiveSnapshot>;
    return live.ok ? this.#follow().pgn.of(live.value, round, section) : live;
  }

  override async alarm(): Promise<void> {
    try {
      const isCheckUpDue = this.#checkUps.planNext();
      await this.#reportCount();
      if (isCheckUpDue) await this.#turns.take(() => this.#checkUp());
    } catch (error) {
      console.error('A feed will ask its source again.', error);
      this.#checkUps.hurry();
    }
  }

  override fetch(request: Request): Promise<Response> {
    return this.#turns.take(async () => {
      const url = new URL(request.url);
      const hasRoom = this.#connections.count < feedShape(this.env).size;
      if (!hasRoom && !this.#connections.keepsPlaceFor(url)) return respond(refuse('too-many-sockets'));
      const resumed = this.#connections.resumeAtOnce(url, Date.now());
      if (resumed) return resumed;
      const snapshot = url.searchParams.has('hello') ? null : await this.#snapshotFor(null);
      if (snapshot && !snapshot.ok) return respond(snapshot);
      const { connection, response } = this.#connections.accept(url, Date.now());
      if (snapshot) this.#connections.greet(connection, snapshot.value);
      this.#countSoon();
      return response;
    });
  }

  /** A viewer has nothing to say but hello, once, and the ping that the runtime answers. */
  override async webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): Promise<void> {
    const connection = this.#connections.of(socket);
    const json = typeof frame === 'string' && frame.length <= LONGEST_MESSAGE ? parseJson(frame) : err(null);
    const message = json.ok && v.is(ClientMessageSchema, json.value) ? json.value : null;
    if (message?.type === 'ping') return connection.send(PONG);
    if (message?.type !== 'hello' || !connection.isAwaited)
      return connection.close(1008, 'This socket is for watching.');
    await this.#greet(connection, await hashOf(message.secret)).catch((error: unknown) => connection.closeAfter(error));
  }

  override webSocketClose(socket: WebSocket): void {
    this.#connections.noteLeaving(socket).close();
    this.#countSoon();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  #greet(connection: Connection, secretHash: string): Promise<void> {
    return this.#turns.take(async () => {
      if (this.#connections.resume(connection, secretHash)) return;
      const snapshot = await this.#snapshotFor(secretHash);
      if (!snapshot.ok) return connection.close(1008, snapshot.error.code);
      connection.identify(secretHash);
      this.#connections.greet(connection, snapshot.value);
    });
  }

  /** The source is followed before it is asked who may watch, so that no change of access can fall between the two. */
  async #snapshotFor(secretHash: string | null): Promise<Reply<object>> {
    const { relay, admitted } = this.#follow();
    const snapshot = await relay.snapshot();
    if (!snapshot.ok || this.#address.kind === 'game' || admitted.has(secretHash)) return snapshot;
    const verdict = await this.#mayWatch(secretHash);
    if (verdict.ok) admitted.add(secretHash);
    return verdict.ok ? ok(snapshot.value) : verdict;
  }

  async #checkUp(): Promise<void> {
    if (await this.#stopIfIdle()) return;
    await this.#follow().relay.checkUp();
    if (this.#address.kind === 'tournament') await this.#checkAccess();
  }

  /** A lost update may have said that the parents' link has been replaced. */
  async #checkAccess(): Promise<void> {
    if ((await this.#mayWatch(null)).ok) return;
    this.#follow().admitted.clear();
    const connections = this.#connections.all();
    for (const secretHash of new Set(connections.map((connection) => connection.secretHash))) {
      if ((await this.#mayWatch(secretHash)).ok) continue;
      for (const connection of connections)
        if (connection.secretHash === secretHash) connection.close(1008, 'ask-again');
    }
  }

  #mayWatch(secretHash: string | null): Promise<Reply<null>> {
    return call(async () => this.env.TOURNAMENT.getByName(this.#address.id).mayWatch(secretHash));
  }

  #follow(): { relay: Relay; admitted: Set<string | null>; pgn: RoundPgn } {
    return (this.#following ??= {
      relay: new Relay(this.env, this.#address, this.ctx.storage.kv, this.#connections, this.#checkUps),
      admitted: new Set(),
      pgn: new RoundPgn(this.env, this.#address.id),
    });
  }

  async #stopIfIdle(): Promise<boolean> {
    const isPolled = Date.now() - this.#polledMs < POLLED_MS;
    if (isPolled || this.#connections.count > 0 || this.#follow().relay.followers.names.length > 0) return false;
    this.#following = null;
    this.#reportedViewers = null;
    this.#checkUps.forget();
    await this.ctx.storage.deleteAll();
    return true;
  }

  /**
   * A game shows how many are watching. Comings and goings are gathered, so a crowd arriving is one message. It goes
   * from an alarm, since the game answers with a push, and calls that lead to each other may go only so deep.
   */
  #countSoon(): void {
    const viewers = this.#viewersToReport();
    if (viewers === null) return;
    this.#checkUps.lendAlarm(Date.now() + (viewers > CROWD.size ? CROWD.countEveryMs : COUNT_EVERY_MS));
  }

  async #reportCount(): Promise<void> {
    const viewers = this.#viewersToReport();
    if (viewers === null) return;
    const parent = parentOf(this.#address, feedShape(this.env));
    const above = parent ? this.env.FEED.getByName(formatAddress(parent)) : this.env.GAME.getByName(this.#address.id);
    this.#reportedViewers = viewers;
    // A count that is lost is put right by the next.
    await above.count(formatAddress(this.#address), viewers).catch(() => (this.#reportedViewers = null));
  }

  #viewersToReport(): number | null {
    if (this.#address.kind !== 'game') return null;
    const viewers = this.#connections.all().length + this.#follow().relay.followers.viewers;
    return viewers === this.#reportedViewers ? null : viewers;
  }
}
