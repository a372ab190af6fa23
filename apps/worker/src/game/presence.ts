import { COLORS, type ByColor, type Color } from '@pawnhall/engine';
import { ABSENT_AFTER_MS } from '@pawnhall/protocol';
import { ROLL_CALL, type Connection, type Connections } from '../objects/connections.ts';
import { seatsOf, type GameHeader } from './header.ts';

/** Stored only when the first player's socket opens or the last one closes. */
type Contact = { readonly hasSockets: boolean; readonly lastMs: number };

/** The silence after which a board pauses, the wait for the next heartbeat, and a second to spare. */
const ROLL_CALL_BEFORE_FLAG_MS = 14_000;

/** Knows when each player was last heard from, over a socket or by polling. */
export class GamePresence {
  readonly #kv: SyncKvStorage;
  readonly #connections: Connections;
  readonly #heardMs = { white: 0, black: 0 };
  #contact: Contact;
  #hadSocket = { white: false, black: false };
  #lastContactMs: number;
  /** The last heartbeat, counting those that the Worker sends for a long poll. */
  #presumedMs = 0;
  #hasLostSockets: boolean;

  constructor(kv: SyncKvStorage, connections: Connections) {
    this.#kv = kv;
    this.#connections = connections;
    this.#contact = kv.get<Contact>('contact') ?? { hasSockets: false, lastMs: 0 };
    this.#lastContactMs = this.#contact.lastMs;
    this.#hasLostSockets = this.#contact.hasSockets && connections.withLeaving().length === 0;
  }

  /** Sockets that vanished with no close event were dropped by the server: it crashed or was moved. True once. */
  takeCrash(): boolean {
    const hasCrashed = this.#hasLostSockets;
    this.#hasLostSockets = false;
    return hasCrashed;
  }

  /**
   * A device is taken to be there while its long poll is held. If it then fails to make the next, its silence is counted
   * from the start of that one, so that the wait costs its player no time.
   */
  lastContactMs(header: GameHeader, nowMs: number): number {
    const players = this.#connections.withLeaving().filter(({ secretHash }) => seatsOf(header, secretHash).length > 0);
    this.#lastContactMs = Math.max(this.#lastContactMs, ...players.map(({ lastProvenMs }) => lastProvenMs));
    this.#presumedMs = Math.max(
      this.#presumedMs,
      this.#lastContactMs,
      ...players.map(({ lastHeardMs }) => lastHeardMs),
    );
    return nowMs - this.#presumedMs < ABSENT_AFTER_MS ? this.#presumedMs : this.#lastContactMs;
  }

  /** Ends the players' long polls in time to learn, before a flag falls, whether the board has been cut off. */
  callRoll(header: GameHeader, flagMs: number, nowMs: number): void {
    const dueMs = flagMs - ROLL_CALL_BEFORE_FLAG_MS;
    if (nowMs < dueMs || this.#lastContactMs >= dueMs) return;
    for (const connection of COLORS.flatMap((color) => socketsOf(this.#connections.all(), header, color))) {
      if (connection.poll) connection.send(ROLL_CALL);
    }
  }

  /** Notes a contact by the holder of a secret, if any, and which sockets are open now. */
  update(header: GameHeader, secretHash: string | null, nowMs: number): void {
    const open = this.#connections.all();
    const hasSocket = {
      white: socketsOf(open, header, 'white').length > 0,
      black: socketsOf(open, header, 'black').length > 0,
    };
    for (const color of COLORS) {
      // A closed tab shows at once, without the wait that a lost connection needs.
      if (this.#hadSocket[color] && !hasSocket[color]) this.#heardMs[color] = 0;
    }
    this.#hadSocket = hasSocket;
    for (const color of seatsOf(header, secretHash)) this.#heardMs[color] = this.#lastContactMs = nowMs;

    const hasSockets = hasSocket.white || hasSocket.black;
    if (hasSockets === this.#contact.hasSockets) return;
    const contact = { hasSockets, lastMs: this.#lastContactMs };
    this.#kv.put('contact', contact);
    this.#contact = contact;
  }

  present(header: GameHeader, nowMs: number): ByColor<boolean> {
    const open = this.#connections.all();
    const isPresent = (color: Color): boolean => {
      const heard = socketsOf(open, header, color).map(({ lastHeardMs }) => lastHeardMs);
      return header.seats[color].key !== null && nowMs - Math.max(this.#heardMs[color], ...heard) < ABSENT_AFTER_MS;
    };
    return { white: isPresent('white'), black: isPresent('black') };
  }
}

function socketsOf(open: readonly Connection[], header: GameHeader, color: Color): Connection[] {
  return open.filter(({ secretHash }) => secretHash !== null && secretHash === header.seats[color].key);
}
