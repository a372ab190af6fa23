import { ok } from '@pawnhall/engine';
import { DurableObject } from 'cloudflare:workers';
import type { GenericSchema } from 'valibot';
import type { Env } from '../env.ts';
import { inJurisdiction } from '../host/jurisdiction.ts';
import { parseWith } from '../parse.ts';
import { refuse, type Reply } from '../reply.ts';
import { Alarm } from './alarm.ts';
import { Allowance } from './allowance.ts';
import { callsAtOnce, CLOSED_UNUSED } from './call.ts';
import { Connections } from './connections.ts';
import type { Journal, Receipt, Sender } from './journal.ts';
import { Outbox, type Outgoing } from './outbox.ts';
import { SocketServer } from './socket-server.ts';
import { Store, type Migration } from './store.ts';

/** What is stored in one transaction. Each object adds the fields for its own state. */
export type Change<Entry, Message> = {
  /** A row for the journal. */
  readonly entry?: Entry;
  readonly messages?: readonly Outgoing<Message>[];
};

/** An accepted command. It has no `change` if things already are as it asks. */
export type Decision<Answer, OwnChange> = { readonly answer: Answer; readonly change?: OwnChange };

/** A command that its sender may give, with what `prepare` fetched for it. */
export type Authorised<Command, Role, Facts> = {
  readonly command: Command;
  readonly secretHash: string;
  readonly role: Role;
  readonly facts: Partial<Facts>;
  readonly nowMs: number;
};

/** An object's state as it is stored, with the copy in memory that is rebuilt from that after each sleep. */
export type Stored<Entry, OwnChange> = {
  readonly journal: Journal<Entry>;
  /** Writes all of a change but its entry and its messages. It runs in the transaction, and leaves memory alone. */
  write(change: OwnChange): void;
  /** Whether `write` has nothing to do for this change. If left out, it is taken to have. */
  writesNothing?(change: OwnChange): boolean;
  /** Brings memory up to date, once the transaction has succeeded. */
  apply(change: OwnChange): void;
};

type Work<Value> = () => Reply<Value> | Promise<Reply<Value>>;

/** The types in which games, tournaments and clubs differ. */
type ObjectTypes = { command: object; role: string; facts: object; answer: object; entry: unknown; message: unknown };

/**
 * The base of games, tournaments and clubs. Every command, whether it comes by HTTP, by socket or from another object,
 * takes the steps of `runCommand`: repeat, authorise, decide, commit with the outbox, tell.
 */
export abstract class CommandObject<
  T extends ObjectTypes,
  OwnChange extends Change<T['entry'], T['message']>,
  Loaded extends { readonly stored: Stored<T['entry'], OwnChange> },
> extends DurableObject<Env> {
  protected readonly store: Store;
  protected readonly outbox: Outbox<T['message']>;
  protected readonly connections: Connections;
  protected readonly allowance = new Allowance();
  /** One reading of the clock for all that is done in answer to one request, message or alarm. */
  protected nowMs = Date.now();
  /** If so, the alarm that guards a message is put off once that has arrived. Otherwise it is left to guard the next. */
  protected readonly sendsSeldom: boolean = false;
  readonly #alarm: Alarm;
  readonly #sockets: SocketServer;
  #loaded: Loaded | null = null;
  #callsUnderWay = 0;
  #isInUse = false;

  /** The commands that may come from outside. */
  protected abstract readonly commandSchema: GenericSchema<unknown, T['command'] & { id: string }>;
  /** Builds what the object keeps in memory, the first time that it is needed after a sleep. */
  protected abstract load(): Loaded;
  /** All that the holder of a secret may see, as a message with a `type`. */
  protected abstract snapshot(secretHash: string | null): Reply<object>;
  /** The role in which the holder of a secret may give this command. */
  protected abstract authorise(secretHash: string, command: T['command']): Reply<T['role']>;
  /** Fetches what `decide` cannot wait for, such as a new join code. `null` if the command needs nothing. */
  protected abstract prepare(command: T['command']): Promise<T['facts']> | null;
  /** Judges a command. It writes nothing, and tells nobody. */
  protected abstract decide(
    authorised: Authorised<T['command'], T['role'], T['facts']>,
  ): Reply<Decision<T['answer'], OwnChange>>;
  /** Brings sockets and feeds up to date with what is stored. The sender's answer waits for it. */
  protected abstract tell(): void | Promise<void>;
  /** Sends one message from the outbox, and throws to have it tried again. */
  protected abstract deliver(message: T['message']): Promise<unknown>;
  /** Does whatever has fallen due by `nowMs`. It runs before everything else, since an alarm can be late. */
  protected catchUp(): void {}
  /** Somebody has come to use the object, as against work that passes through many. It runs after `catchUp`. */
  protected onUse(): void {}
  /** Where it takes another object to say who may have a snapshot. `null` if `snapshot` can tell by itself. */
  protected askAccess(_secretHash: string | null): Promise<Reply<null>> | null {
    return null;
  }
  /** When `catchUp` will next have something to do. */
  protected nextDueMs(): number | null {
    return null;
  }
  /**
   * The holder of a secret was heard from, or with `null`, a socket came or went. `isPresumed` if it was the
   * Worker that spoke, for a device whose long poll it holds.
   */
  protected onContact(_secretHash: string | null, _isPresumed?: boolean): void {}
  /** Whether to take a socket that asks for this address. */
  protected acceptsSocket(_url: URL): boolean {
    return true;
  }

  constructor(ctx: DurableObjectState, env: Env, migrations: readonly Migration[]) {
    super(ctx, inJurisdiction(env));
    this.store = new Store(ctx.storage, migrations);
    this.outbox = new Outbox(ctx.storage, (message) => this.deliver(message), callsAtOnce(env));
    this.connections = new Connections(ctx);
    this.#alarm = new Alarm(ctx);
    this.#sockets = new SocketServer(this.connections, {
      enter: (work) => this.enter(work),
      enterToRead: (secretHash, work) => this.enterToRead(secretHash, work),
      nowMs: () => this.nowMs,
      acceptsSocket: (url) => this.acceptsSocket(url),
      snapshot: (secretHash) => this.snapshot(secretHash),
      onContact: (secretHash, isPresumed) => this.onContact(secretHash, isPresumed),
      command: (secretHash, unchecked) => {
        const command = parseWith(this.commandSchema, unchecked);
        return command.ok ? this.command(secretHash, command.value) : command;
      },
    });
  }

  protected get loaded(): Loaded {
    return (this.#loaded ??= this.load());
  }

  protected get stored(): Loaded['stored'] {
    return this.loaded.stored;
  }

  read(secretHash: string | null): Promise<Reply<object>> {
    return this.enterToRead(secretHash, () => {
      if (secretHash) this.onContact(secretHash);
      return this.snapshot(secretHash);
    });
  }

  /** See `thenClose`. An object in use keeps things in memory, such as who is present, so it is left to the runtime. */
  closeIfUnused(): void {
    const isBusy = this.#callsUnderWay > 0 || (this.store.state === 'ready' && !this.outbox.isEmpty);
    if (!this.#isInUse && !isBusy && this.connections.count === 0) this.ctx.abort(CLOSED_UNUSED);
  }

  /** A command from outside, by HTTP or by socket. */
  command(secretHash: string, command: T['command'] & { id: string }): Promise<Reply<object>> {
    return this.enter(async () => {
      if (!this.allowance.spend(secretHash, this.nowMs)) return refuse('too-many-requests');
      this.onContact(secretHash);
      const reply = await this.runCommand({ secretHash, id: command.id }, command);
      this.#sockets.echo(secretHash, command.id, reply);
      return reply;
    });
  }

  /** The pipeline. Call it inside `enter`. */
  protected runCommand(sender: Sender, command: T['command']): Promise<Reply<T['answer']>> {
    return this.#run(sender, command, null);
  }

  async #run(sender: Sender, command: T['command'], facts: T['facts'] | null): Promise<Reply<T['answer']>> {
    const { secretHash } = sender;
    // This comes first, since the repeat of a command that replaced a link still carries the old secret.
    const earlier = this.stored.journal.answerTo<T['answer']>(sender);
    if (earlier) return this.#tellThen(ok(earlier));

    const role = this.authorise(secretHash, command);
    if (!role.ok) return role;

    const preparing = facts ? null : this.prepare(command);
    if (preparing) {
      // During the wait a repeat may be stored or a link replaced, so the steps start again.
      const prepared = await preparing;
      return this.enter(() => this.#run(sender, command, prepared));
    }

    const decided = this.decide({ command, secretHash, role: role.value, facts: facts ?? {}, nowMs: this.nowMs });
    // A refusal may rest on a change that its sender has not been told of yet.
    if (!decided.ok) return this.#tellThen(decided);

    const { answer, change } = decided.value;
    const receipt = { sender, role: role.value, answer };
    if (change) this.commit(change, receipt);
    else this.stored.journal.remember(receipt);
    return this.#tellThen(ok(answer));
  }

  async #tellThen<Value>(reply: Reply<Value>): Promise<Reply<Value>> {
    await this.tell();
    return reply;
  }

  /** Stores a change, its messages and its command's receipt, all or nothing. If a write fails, memory stays too. */
  protected commit(change: OwnChange, receipt?: Receipt): void {
    const { stored } = this;
    const write = (): void => {
      stored.write(change);
      for (const { lane, message } of change.messages ?? []) this.outbox.post(lane, message);
      if (change.entry) stored.journal.append(change.entry, receipt);
      else if (receipt) stored.journal.remember(receipt);
    };
    // One row is all or nothing by itself, and a transaction would add two statements to every move.
    if (stored.writesNothing?.(change) && !change.messages?.length) write();
    else this.ctx.storage.transactionSync(write);
    stored.apply(change);
  }

  /** Every way in goes through here, except the one that creates the object. That one calls `settle` itself. */
  protected enter<Value>(work: Work<Value>): Promise<Reply<Value>> {
    return this.enterInPassing(() => {
      this.#isInUse = true;
      this.onUse();
      return work();
    });
  }

  protected enterToRead<Value>(secretHash: string | null, work: Work<Value>): Promise<Reply<Value>> {
    return this.enter(
      () => this.askAccess(secretHash)?.then((access) => (access.ok ? this.enter(work) : access)) ?? work(),
    );
  }

  /** For alarms, and for calls from a parent object that may be going through all of its children. */
  protected async enterInPassing<Value>(work: Work<Value>): Promise<Reply<Value>> {
    if (this.store.state !== 'ready') return refuse(this.store.state === 'empty' ? 'not-found' : 'newer-data');
    this.nowMs = Date.now();
    this.#callsUnderWay++;
    try {
      this.catchUp();
      return await work();
    } finally {
      this.#callsUnderWay--;
      this.settle();
    }
  }

  /** For work that cannot go through `enter`. */
  protected async keepOpen<Value>(work: Promise<Value>): Promise<Value> {
    this.#callsUnderWay++;
    return work.finally(() => this.#callsUnderWay--);
  }

  /** Starts sending the outbox, and sets the alarm for whatever is due next. */
  protected settle(): void {
    if (this.store.state !== 'ready') return;
    const setAlarm = (): void => {
      if (this.store.state !== 'ready') return;
      const dueMs = Math.min(this.nextDueMs() ?? Infinity, this.outbox.nextRetryMs(Date.now()) ?? Infinity);
      if (dueMs < Infinity) this.#alarm.ringBy(dueMs);
    };
    setAlarm();
    if (this.outbox.isEmpty) return;
    this.ctx.waitUntil(
      this.outbox.flush().then(() => {
        setAlarm();
        if (!this.sendsSeldom || this.store.state !== 'ready' || !this.outbox.isEmpty) return;
        const dueMs = this.nextDueMs() ?? Infinity;
        if (dueMs < Infinity) this.#alarm.putOffUntil(dueMs);
      }),
    );
  }

  /** For an object that is not ready yet, and so cannot `settle`. */
  protected ringBy(dueMs: number): void {
    this.#alarm.ringBy(dueMs);
  }

  /** Deletes all that is stored, and sends everyone away. */
  protected async destroy(): Promise<void> {
    for (const connection of this.connections.all()) connection.close();
    this.#loaded = null;
    this.#alarm.hasRung();
    await this.store.erase();
  }

  override async alarm(): Promise<void> {
    this.#alarm.hasRung();
    const entered = await this.enterInPassing(() => ok(null));
    if (entered.ok) await this.outbox.flush();
  }

  override fetch(request: Request): Promise<Response> {
    return this.#sockets.open(request);
  }

  override webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): Promise<void> {
    return this.#sockets.receive(socket, frame);
  }

  override webSocketClose(socket: WebSocket): Promise<void> {
    return this.#sockets.close(socket);
  }

  override webSocketError(socket: WebSocket): Promise<void> {
    return this.#sockets.close(socket);
  }
}
