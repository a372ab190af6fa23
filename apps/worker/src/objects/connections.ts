import { PING, PONG } from '@pawnhall/protocol';

/** Longer than the minute between the heartbeats of a tab in the background. */
const LONGEST_SILENCE_MS = 180_000;
const SWEEP_EVERY_MS = 60_000;

/** Asks the Worker to end a long poll now, so that the device shows whether it is there by making the next. */
export const ROLL_CALL = '{"type":"roll-call"}';

/** The Worker holds the socket on behalf of a device's long poll. */
type Poll = {
  readonly id: string;
  readonly openedMs: number;
  /** How many messages it has been sent. */
  readonly sent: number;
  /** The id of the device's last poll, and how many messages of that it got. */
  readonly after: string;
  readonly heard: number | null;
};

type Attachment = {
  /** The hash of the secret that the socket said hello with. */
  readonly key: string | null;
  /** It has said that it will say hello, and is told nothing until it has. */
  readonly isAwaited: boolean;
  readonly wantsPresence: boolean;
  readonly lastHeardMs: number;
  readonly poll?: Poll;
};

/** One socket, and what is known of it. That is kept in its attachment, which outlives hibernation. */
export class Connection {
  readonly #ctx: DurableObjectState;
  #socket: WebSocket;
  #attachment: Attachment;

  constructor(ctx: DurableObjectState, socket: WebSocket) {
    this.#ctx = ctx;
    this.#socket = socket;
    this.#attachment = socket.deserializeAttachment() as Attachment;
  }

  get secretHash(): string | null {
    return this.#attachment.key;
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  get isAwaited(): boolean {
    return this.#attachment.isAwaited;
  }

  get wantsPresence(): boolean {
    return this.#attachment.wantsPresence;
  }

  get lastHeardMs(): number {
    return this.#attachment.lastHeardMs;
  }

  get poll(): Poll | undefined {
    return this.#attachment.poll;
  }

  /** A long poll's heartbeats are the Worker's, which cannot tell that a device has silently gone. */
  get lastProvenMs(): number {
    return this.poll?.openedMs ?? this.lastHeardMs;
  }

  /** Counts pings as well, which the runtime answers by itself. */
  get lastAliveMs(): number {
    return Math.max(this.lastHeardMs, this.#ctx.getWebSocketAutoResponseTimestamp(this.#socket)?.getTime() ?? 0);
  }

  /** Its hello has been accepted. */
  identify(secretHash: string): void {
    this.#update({ key: secretHash, isAwaited: false });
  }

  noteHeard(nowMs: number): void {
    this.#update({ lastHeardMs: nowMs });
  }

  /** Goes on over the socket of `next`, so that whoever remembers what this connection was told can go on too. */
  moveTo(next: Connection): { from: WebSocket; to: WebSocket } {
    const from = this.#socket;
    this.#socket = next.#socket;
    this.#update({ poll: next.poll, lastHeardMs: next.lastHeardMs });
    return { from, to: this.#socket };
  }

  #update(change: Partial<Attachment>): void {
    this.#attachment = { ...this.#attachment, ...change };
    this.#socket.serializeAttachment(this.#attachment);
  }

  /** Pass text to send one message to many without encoding it for each. */
  send(message: object | string): void {
    const { poll } = this;
    try {
      if (poll && message !== PONG && message !== ROLL_CALL) this.#update({ poll: { ...poll, sent: poll.sent + 1 } });
      this.#socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    } catch {
      // It is closing, and its close event will follow. The others must still be told.
    }
  }

  close(code = 1000, reason = ''): void {
    try {
      this.#socket.close(code, reason);
    } catch {
      // It was closed already.
    }
  }

  /** For a hello that could not be answered. Left open, the socket would go on ponging and never be told a thing. */
  closeAfter(error: unknown): void {
    console.error(error);
    this.close(1011, 'unavailable');
  }
}

/** An object's hibernating sockets. */
export class Connections {
  readonly #ctx: DurableObjectState;
  readonly #known = new WeakMap<WebSocket, Connection>();
  /** Kept until a socket comes or goes, since every command looks at it and the runtime is slow to list them. */
  #listed: readonly Connection[] | null = null;
  #lastToLeave: Connection | null = null;
  #sweptMs = 0;

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  /**
   * The address may carry `?hello` or `?presence`, and a long poll's `poll`, `after` and `heard`. Returns the
   * connection, and the response that opens its socket.
   */
  accept(url: URL, nowMs: number): { connection: Connection; response: Response } {
    const { 0: client, 1: server } = new WebSocketPair();
    const isAwaited = url.searchParams.has('hello');
    const wantsPresence = isAwaited || url.searchParams.has('presence');
    this.#ctx.acceptWebSocket(server);
    this.#listed = null;
    const poll = pollIn(url, nowMs);
    server.serializeAttachment({ key: null, isAwaited, wantsPresence, lastHeardMs: nowMs, poll } satisfies Attachment);
    return { connection: this.of(server), response: new Response(null, { status: 101, webSocket: client }) };
  }

  /** Whether this address is that of a long poll whose last socket is still here. It then needs no place of its own. */
  keepsPlaceFor(url: URL): boolean {
    return this.#before(pollIn(url, 0)) !== undefined;
  }

  /**
   * Opens the socket of a long poll that has no secret and has missed nothing. `null` for any other, which needs a
   * snapshot.
   */
  resumeAtOnce(url: URL, nowMs: number): Response | null {
    if (url.searchParams.has('hello') || !this.#isCaughtUp(pollIn(url, nowMs), null)) return null;
    const { connection, response } = this.accept(url, nowMs);
    this.resume(connection, null);
    return response;
  }

  /**
   * If `next` is a long poll that got every message of its last, that last connection moves to the new socket and is
   * returned. It needs no snapshot, and no check of access either: it would have been closed if that had been taken back.
   */
  resume(next: Connection, secretHash: string | null): Connection | null {
    const last = this.#before(next.poll);
    if (!last || !this.#isCaughtUp(next.poll, secretHash)) return null;
    const { from, to } = last.moveTo(next);
    this.#known.set(to, last).delete(from);
    this.#listed = null;
    this.of(from).close();
    last.send(PONG);
    return last;
  }

  /** Sends a connection its first message. A long poll's then takes the place of its last. */
  greet(connection: Connection, snapshot: object): void {
    this.#before(connection.poll)?.close();
    connection.send(snapshot);
  }

  #before(poll: Poll | undefined): Connection | undefined {
    return poll?.after ? this.all().find((other) => other.poll?.id === poll.after) : undefined;
  }

  #isCaughtUp(poll: Poll | undefined, secretHash: string | null): boolean {
    const last = this.#before(poll);
    return last !== undefined && last.secretHash === secretHash && last.poll?.sent === poll?.heard;
  }

  of(socket: WebSocket): Connection {
    let connection = this.#known.get(socket);
    if (!connection) this.#known.set(socket, (connection = new Connection(this.#ctx, socket)));
    return connection;
  }

  /** Those that are open, and not still to say hello. */
  all(): Connection[] {
    return this.#list().filter(({ isOpen, isAwaited }) => isOpen && !isAwaited);
  }

  /** The runtime no longer lists a socket by the time it says that the socket has closed. */
  noteLeaving(socket: WebSocket): Connection {
    this.#listed = null;
    return (this.#lastToLeave = this.of(socket));
  }

  withLeaving(): readonly Connection[] {
    const listed = this.#list();
    return this.#lastToLeave ? [...listed, this.#lastToLeave] : listed;
  }

  /**
   * The app's own sockets have a heartbeat, so one without is dead or stuck, and what is sent to it only piles up.
   * A script's socket need send nothing, and is left to the runtime.
   */
  closeSilent(nowMs: number): void {
    if (nowMs - this.#sweptMs < SWEEP_EVERY_MS) return;
    this.#sweptMs = nowMs;
    for (const connection of this.#list()) {
      if (!connection.wantsPresence) continue;
      if (nowMs - connection.lastAliveMs > LONGEST_SILENCE_MS) connection.close(1001, 'silent');
    }
  }

  /** Counts those that are still to say hello as well. */
  get count(): number {
    return this.#list().filter(({ isOpen }) => isOpen).length;
  }

  #list(): readonly Connection[] {
    return (this.#listed ??= this.#ctx.getWebSockets().map((socket) => this.of(socket)));
  }
}

function pollIn({ searchParams }: URL, nowMs: number): Poll | undefined {
  // An attachment is small, and a socket's address can be anything.
  const [id, after = '', heard] = ['poll', 'after', 'heard'].map((name) => searchParams.get(name)?.slice(0, 40));
  return id ? { id, openedMs: nowMs, sent: 0, after, heard: heard ? Number(heard) : null } : undefined;
}
