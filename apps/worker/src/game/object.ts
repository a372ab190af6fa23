import { ok, type ByColor } from '@pawnhall/engine';
import { nextTickMs, remainingMs, gameResultOf, type GameEvent, type HostCommand } from '@pawnhall/engine/game';
import type { LiveBoard } from '@pawnhall/protocol/feed';
import { GameCommandSchema, type GameAnswer, type GameSnapshot } from '@pawnhall/protocol/game';
import { firstMoveDueMs } from '@pawnhall/tournament/tournament';
import { isLaptop, type Env } from '../env.ts';
import { noteClock } from '../host/clocks.ts';
import { call } from '../objects/call.ts';
import { CommandObject, type Authorised, type Decision } from '../objects/command-object.ts';
import { currentEpoch, LONGEST_GAP_MS } from '../objects/epoch.ts';
import { feedShape } from '../objects/feed-address.ts';
import { Followers } from '../objects/followers.ts';
import type { Sender } from '../objects/journal.ts';
import type { Reply } from '../reply.ts';
import { authorise, type GameRole } from './access.ts';
import { Audience } from './audience.ts';
import { decide, decideNotice, prepare } from './commands.ts';
import type { Command, CommandFromTournament, Facts, Situation } from './commands.ts';
import { checkGame, rematchHeader } from './create.ts';
import { completeHeader, seatsOf, withArrival, type GameHeader, type NewGameHeader } from './header.ts';
import { reportOf, type Message, type ReportInAnswer } from './messages.ts';
import { GamePresence } from './presence.ts';
import { MIGRATIONS, StoredGame, type Entry, type GameChange } from './stored.ts';
import { boardOf, pgnOf, snapshotOf } from './views.ts';

/** A friendly game with no result is deleted when nothing has happened in it for this long. */
const ABANDONED_AFTER_MS = 90 * 24 * 60 * 60 * 1000;

/** Any more are served by feeds. */
const MOST_OWN_VIEWERS = 8;

/** What stands for a secret hash in the journal, where the server itself sent the command. */
const SENDERS = { tournament: 'director', rematch: 'rematch' };

/** A whole game, as a backup holds it. `create` takes it back. */
export type GameExport = { readonly header: GameHeader; readonly events: readonly GameEvent[] };

type Types = { command: Command; role: GameRole; facts: Facts; answer: GameAnswer; entry: Entry; message: Message };
type Loaded = { readonly stored: StoredGame; readonly presence: GamePresence; readonly audience: Audience };

export class GameObject extends CommandObject<Types, GameChange, Loaded> {
  protected readonly commandSchema = GameCommandSchema;
  protected override readonly sendsSeldom = true;
  /** The server's epoch when the game last looked for an outage. */
  #epoch: string | undefined;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env, MIGRATIONS);
  }

  /** Makes the game, with `events` if it comes from a backup. A repeat changes nothing. */
  create(newHeader: NewGameHeader, events: readonly GameEvent[] = []): Reply<null> {
    if (this.store.state !== 'empty') return ok(null);
    const countsArrivals = newHeader.setup.kind === 'unattended' && events.length === 0;
    const header = completeHeader({ ...newHeader, ...(countsArrivals && { arrivals: [] }) }, Date.now());
    const checked = checkGame(header.setup, events);
    if (!checked.ok) return checked;
    // No epoch is this one, so a game that was backed up with its clock running comes back paused.
    this.store.create(() => StoredGame.create(this.ctx.storage, header, { events, epoch: 'restored' }));
    this.settle();
    return ok(null);
  }

  /**
   * From the game's tournament. Each command's id is `name` and its place in the list. One that is refused has been
   * overtaken by play, and is dropped.
   */
  execute(name: string, commands: readonly CommandFromTournament[]): Promise<Reply<ReportInAnswer | null>> {
    return this.enterInPassing(async () => {
      for (const [index, command] of commands.entries()) {
        const sender = { secretHash: SENDERS.tournament, id: `${name}.${index}` };
        await this.runCommand(sender, { type: 'from-tournament', command });
      }
      const { header, game } = this.stored;
      const report = reportOf(header, game);
      return ok(report && { ...report, isRuled: game.ruling !== null });
    });
  }

  download(secretHash: string | null): Promise<Reply<string>> {
    return this.enterToRead(secretHash, () => ok(pgnOf(this.stored, 'viewer', this.nowMs, {})));
  }

  /** From its tournament or a feed, which has seen to who may read it. */
  pgn(viewer: 'insider' | 'viewer', tags: Record<string, string> = {}): Promise<Reply<string>> {
    return this.enterInPassing(() => ok(pgnOf(this.stored, viewer, this.nowMs, tags)));
  }

  /** What the clocks show now, or `null` if the game has none. */
  clocks(): Promise<Reply<ByColor<number> | null>> {
    return this.enter(() => {
      const { clock } = this.stored.game;
      return ok(
        clock && { white: remainingMs(clock, 'white', this.nowMs), black: remainingMs(clock, 'black', this.nowMs) },
      );
    });
  }

  exportGame(): Promise<Reply<GameExport>> {
    return this.enterInPassing(() => ok({ header: this.stored.header, events: this.stored.events }));
  }

  /** From this game's first feed, which is told every change from this snapshot on. */
  follow(feed: string): Promise<Reply<GameSnapshot>> {
    return this.enterToRead(null, () => {
      this.loaded.audience.followers.add(feed);
      return this.snapshot(null);
    });
  }

  /** From its tournament's first feed. */
  followBoard(feed: string): Promise<Reply<LiveBoard>> {
    return this.enter(() => {
      this.loaded.audience.followers.add(feed);
      return ok(boardOf(this.stored, this.nowMs));
    });
  }

  async count(feed: string, viewers: number): Promise<void> {
    await this.enter(() => {
      this.loaded.audience.followers.count(feed, viewers);
      return ok(this.onContact(null));
    });
  }

  /** Deletes the game for good. */
  async remove(): Promise<void> {
    if (this.store.state !== 'ready') return;
    const { followers } = this.loaded.audience;
    await this.destroy();
    await followers.tell({ type: 'changed' });
  }

  override async alarm(): Promise<void> {
    if (this.store.state === 'ready' && Date.now() >= this.#abandonedMs) await this.remove();
    else await super.alarm();
  }

  protected load(): Loaded {
    const { storage } = this.ctx;
    const stored = new StoredGame(storage);
    const presence = new GamePresence(storage.kv, this.connections);
    const followers = new Followers(storage.kv, this.env);
    this.#epoch = stored.epoch;
    return { stored, presence, audience: new Audience(stored, storage.kv, this.connections, followers, presence) };
  }

  protected snapshot(secretHash: string | null): Reply<GameSnapshot> {
    const { stored, audience } = this.loaded;
    return ok(snapshotOf(stored, seatsOf(stored.header, secretHash), audience.presence(this.nowMs), this.nowMs));
  }

  protected override askAccess(secretHash: string | null): Promise<Reply<null>> | null {
    const { header } = this.stored;
    const { closings, occasion } = header;
    if (!closings || !occasion || seatsOf(header, secretHash).length > 0) return null;
    const asked = call(async () => this.env.TOURNAMENT.getByName(occasion.tournamentId).mayOpenGames(secretHash));
    // If the link was replaced again meanwhile, the answer may be older than that.
    const isCurrent = (): boolean => this.store.state !== 'ready' || this.stored.header.closings === closings;
    return asked.then((access) => (isCurrent() ? access : (this.askAccess(secretHash) ?? access)));
  }

  protected authorise(secretHash: string, command: Command): Reply<GameRole> {
    return authorise(this.stored, secretHash, command);
  }

  protected prepare(command: Command): Promise<Facts> | null {
    return prepare(command);
  }

  protected decide(authorised: Authorised<Command, GameRole, Facts>): Reply<Decision<GameAnswer, GameChange>> {
    return decide(this.#situation(), authorised);
  }

  protected tell(): void {
    this.loaded.audience.tell(this.nowMs);
    if (isLaptop(this.env)) noteClock(this.stored.header.id, this.stored.game.clock, this.nowMs);
  }

  /** A seat that has changed hands changes who is present. */
  protected override async runCommand(sender: Sender, command: Command): Promise<Reply<GameAnswer>> {
    const { seats } = this.stored.header;
    const reply = await super.runCommand(sender, command);
    if (reply.ok && this.stored.header.seats !== seats) this.onContact(sender.secretHash);
    return reply;
  }

  protected async deliver(message: Message): Promise<unknown> {
    if (message.kind === 'report') return this.env.TOURNAMENT.getByName(message.tournamentId).report(message.report);
    const { id } = message;
    await this.env.GAME.getByName(id).create(rematchHeader(this.stored.header, id));
    // The players hear of the rematch only now that it exists.
    return this.enter(() =>
      this.runCommand({ secretHash: SENDERS.rematch, id }, { type: 'link-rematch', rematchId: id }),
    );
  }

  /** An outage is looked for first, and then a silent board, so that neither costs anyone their flag. */
  protected override catchUp(): void {
    const { stored, presence, audience } = this.loaded;
    const epoch = currentEpoch(this.env, this.nowMs);
    // A clock that is set back a little is waited for. More is an outage, after which the game goes on at the new time.
    const isSetBack = stored.lastChangeMs - this.nowMs > LONGEST_GAP_MS;
    if (!isSetBack) this.nowMs = Math.max(this.nowMs, stored.lastChangeMs);
    if (presence.takeCrash() || isSetBack || epoch !== this.#epoch) this.#notice({ type: 'outage' }, epoch);
    this.#epoch = epoch;
    if (stored.header.occasion) {
      this.#notice({ type: 'silence', lastContactMs: presence.lastContactMs(stored.header, this.nowMs) });
      if (stored.game.clock?.running) presence.callRoll(stored.header, nextTickMs(stored.game) ?? Infinity, this.nowMs);
    }
    this.#notice({ type: 'tick' });
    if (this.nowMs >= (audience.nextReleaseMs ?? Infinity)) this.tell();
  }

  protected override nextDueMs(): number {
    const { stored, audience } = this.loaded;
    const tickMs = nextTickMs(stored.game) ?? firstMoveDueMs(stored.game, stored.events);
    return Math.min(tickMs ?? Infinity, audience.nextReleaseMs ?? Infinity, this.#abandonedMs);
  }

  protected override onContact(secretHash: string | null, isPresumed = false): void {
    const { stored, presence, audience } = this.loaded;
    presence.update(stored.header, isPresumed ? null : secretHash, this.nowMs);
    const header = withArrival(stored.header, stored.game, secretHash);
    if (header) {
      this.commit({ header });
      this.tell();
    }
    const current = audience.presence(this.nowMs);
    this.#notice({ type: 'presence', present: current.present });
    audience.tellPresence(current);
  }

  protected override acceptsSocket(url: URL): boolean {
    const mostViewers = Math.min(MOST_OWN_VIEWERS, feedShape(this.env).size);
    return url.searchParams.has('hello') || this.loaded.audience.ownViewers < mostViewers;
  }

  /** A notice has no sender and is never repeated, so it is only decided, committed and told. */
  #notice(notice: HostCommand, epoch?: string): void {
    const change = decideNotice(this.#situation(epoch), notice);
    if (!change) return;
    this.commit(change);
    this.tell();
  }

  #situation(epoch = this.#epoch ?? ''): Situation {
    return { stored: this.stored, nowMs: this.nowMs, epoch };
  }

  get #abandonedMs(): number {
    const { header, game, lastChangeMs } = this.stored;
    const isKept = header.setup.kind !== 'friendly' || gameResultOf(game) !== null || game.clock?.running;
    return isKept ? Infinity : lastChangeMs + ABANDONED_AFTER_MS;
  }
}
