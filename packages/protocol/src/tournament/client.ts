import { err, ok } from '@pawnhall/engine';
import { applyPatch, type Presence, type TournamentView } from '@pawnhall/tournament/tournament';
import type { ChannelStatus } from '../client/channel.ts';
import { Client, type ClientOptions, type ClientState } from '../client/client.ts';
import { exchange, request, type Network } from '../client/request.ts';
import { newCommandId, newSecret } from '../client/secrets.ts';
import type { Answer } from '../messages.ts';
import type { ApiError } from '../refusals/codes.ts';
import type { LogPage, TournamentAnswer, TournamentMessage } from './messages.ts';
import type { TournamentCommand, TournamentRequest } from './requests.ts';
import { UnsentCommands, type CommandStorage } from './unsent-commands.ts';

/** The secret is the director's, the assistant's, a joined device's, or the watch link's. */
type Options = ClientOptions & {
  /** Give the desk `localStorage`, and results and players entered offline outlive a reload. */
  readonly storage?: CommandStorage;
};

/** @deprecated Pass the id first: `new TournamentClient(id, options)`. */
export type TournamentClientOptions = Options & { readonly id: string };

export type TournamentState = ClientState & {
  /** `null` until the server has first been heard. */
  readonly view: TournamentView | null;
  readonly presence: readonly Presence[];
  /** Sent, or waiting for the network, and not yet answered. */
  readonly pending: readonly TournamentRequest[];
  /** Commands from before a reload that were then refused. Nobody awaits those, so the page must show them. */
  readonly rejected: readonly { readonly command: TournamentRequest; readonly error: ApiError }[];
  /** @deprecated Use `status`. */
  readonly connection: ChannelStatus;
  /** @deprecated Use the client's `nowMs()`. */
  readonly clockOffsetMs: number;
};

export type TournamentFile = 'backup' | 'trf' | 'csv' | 'pgn';

const POLL_MS = 1500;

/** Follows one tournament in whatever role the secret has. */
export class TournamentClient extends Client<TournamentState, TournamentMessage, TournamentCommand, TournamentAnswer> {
  readonly #network: Network;
  readonly #base: string;
  readonly #origin = newCommandId();
  readonly #unsent: UnsentCommands;
  #secret: string | null;
  #isChangingSecret = false;
  #isClosed = false;

  constructor(id: string, options?: Options);
  /** @deprecated Pass the id first. */
  constructor(options: TournamentClientOptions);
  constructor(first: string | TournamentClientOptions, options?: Options) {
    super({ view: null, presence: [], pending: [], rejected: [], connection: 'connecting', clockOffsetMs: 0 });
    const { id, secret = null, storage, ...network } = typeof first === 'string' ? { ...options, id: first } : first;
    this.#network = network;
    this.#base = `/api/tournaments/${encodeURIComponent(id)}`;
    this.#secret = secret;
    this.#unsent = new UnsentCommands(storage, id);
    this.#unsent.dropOldNames();
    this.#connect();
    for (const command of this.#unsent.all()) void this.#sendAgain(command);
  }

  /** Waits out any outage. Pass `basedOn` if the person decided on an older view than the present one. */
  override send(command: TournamentCommand, basedOn = this.state.view?.version): Promise<Answer<TournamentAnswer>> {
    const whole = { ...command, id: newCommandId(), basedOn, origin: this.#origin };
    this.#unsent.add(whole);
    return this.#deliver(whole);
  }

  /** The pending commands that are not in storage, and so are lost if this page is left before they are sent. */
  unkept(): TournamentRequest[] {
    const kept = new Set(this.#unsent.all().map(({ id }) => id));
    return this.state.pending.filter(({ id }) => !kept.has(id));
  }

  /** Makes a new secret for a link, after which the old one is of no use. This client goes on with the director's. */
  async replaceLink(link: 'director' | 'assistant' | 'watch' | 'relay'): Promise<Answer<string>> {
    const secret = newSecret();
    if (link !== 'director') {
      const answer = await this.send({ type: 'replace-link', link, secret });
      return answer.ok ? ok(secret) : answer;
    }
    // The server takes the old secret's rights away before it answers, which the page need not see.
    this.#isChangingSecret = true;
    const answer = await this.send({ type: 'replace-link', link, secret });
    // If only the answer was lost, the new secret is already the only one that works, and must not be thrown away.
    const isInUse = answer.ok || (await request(`${this.#base}/log`, { ...this.#network, secret })).ok;
    if (isInUse) this.#secret = secret;
    this.channel.close();
    this.#isChangingSecret = false;
    if (!this.#isClosed) this.#connect();
    return answer.ok || isInUse ? ok(secret) : answer;
  }

  /** A code that moves this player to the device that enters it where a join code goes. */
  async seatCode(player: number): Promise<Answer<string>> {
    const answer = await this.send({ type: 'seat-code', player });
    return answer.ok ? ok(answer.value.code ?? '') : answer;
  }

  log(before?: number): Promise<Answer<LogPage>> {
    return request(`${this.#base}/log${before ? `?before=${before}` : ''}`, this.#access);
  }

  /** The text of an export. A TRF file holds one section, by default the first. */
  async download(file: TournamentFile, { section }: { section?: number } = {}): Promise<Answer<string>> {
    const response = await exchange(`${this.#base}/${file}${section ? `?section=${section}` : ''}`, this.#access);
    if (!response.ok) return response;
    try {
      // `text()` would drop the byte-order mark by which a spreadsheet knows that a CSV file is UTF-8.
      return ok(new TextDecoder('utf-8', { fatal: false, ignoreBOM: true }).decode(await response.value.arrayBuffer()));
    } catch {
      return err({ code: 'unreachable', message: 'The download broke off.' });
    }
  }

  /** Deletes the tournament and its games for good. */
  async remove(): Promise<Answer> {
    const answer = await request<object>(this.#base, { ...this.#access, method: 'DELETE' });
    if (answer.ok) this.#unsent.clear();
    return answer;
  }

  dismissRejected(): void {
    this.update({ rejected: [] });
  }

  override close(): void {
    this.#isClosed = true;
    super.close();
  }

  protected receive(message: TournamentMessage): void {
    if (this.#isChangingSecret) return;
    const { view } = this.state;
    if (message.type === 'snapshot') {
      this.serverAheadMs = message.nowMs - Date.now();
      this.update({ view: message.view, presence: message.presence, clockOffsetMs: this.serverAheadMs });
    } else if (message.type === 'presence') {
      this.update({ presence: message.presence });
    } else if (message.type === 'patch') {
      if (view?.version !== message.patch.from) return this.channel.resync();
      this.update({ view: { ...applyPatch(view, message.patch), me: message.me ?? view.me } });
    }
  }

  protected override update(change: Partial<TournamentState>): void {
    // Closing refuses every pending command, which a page that is being left must not show.
    if (this.#isClosed || (change.status && this.#isChangingSecret)) return;
    if (change.refusal?.code === 'not-found') this.#unsent.clear();
    super.update({ ...change, connection: change.status ?? this.state.status });
  }

  get #access(): ClientOptions {
    return { ...this.#network, secret: this.#secret };
  }

  #connect(): void {
    this.connect({
      ...this.#access,
      base: this.#base,
      pollMs: POLL_MS,
      // The desk's own heartbeat looks at when each tablet last pinged.
      isPingEnough: () => this.state.view?.role === 'player',
    });
  }

  async #deliver(command: TournamentRequest): Promise<Answer<TournamentAnswer>> {
    this.update({ pending: [...this.state.pending, command] });
    const answer = await super.send(command);
    if (answer.ok || answer.error.code !== 'closed') this.#unsent.drop(command);
    this.update({ pending: this.state.pending.filter((other) => other !== command) });
    return answer;
  }

  async #sendAgain(command: TournamentRequest): Promise<void> {
    const answer = await this.#deliver(command);
    if (!answer.ok) this.update({ rejected: [...this.state.rejected, { command, error: answer.error }] });
  }
}
