import { arenaSecondsLeft } from '#lib/formats/arena-clock.ts';
import { nameOf } from '#lib/tournament/names.ts';
import { sendingOnce } from '#lib/ui/send-once.ts';
import { toast } from '#lib/ui/toast.svelte.ts';
import { formatList } from '#lib/i18n/format.ts';
import { refusalText } from '#lib/i18n/refusals.ts';
import { t } from '#lib/i18n/t.ts';
import { resultText } from '#lib/i18n/results.ts';
import { sectionName } from '#lib/i18n/sections.ts';
import type { ApiError } from '@pawnhall/protocol';
import type { TournamentClient, TournamentCommand, TournamentState } from '@pawnhall/protocol/tournament';
import {
  boardsOvertakenBy,
  byId,
  progressOf,
  teamPlayOf,
  type BoardResult,
  type Pairing,
  type Refusal,
} from '@pawnhall/tournament/tournament';
import { createContext } from 'svelte';
import { withPending } from './pending.ts';

export type Tab = 'boards' | 'players' | 'teams' | 'standings' | 'log' | 'arbiter' | 'settings';
export type ArbiterPanel = 'sign-up' | 'rating-list' | 'relay' | 'prizes' | 'report';
export type Audience = 'watch' | 'join' | 'assistant' | 'director';

type DeskDialog =
  | { readonly kind: 'board' | 'player' | 'team' | 'match'; readonly id: number }
  /** Asks before a result that takes later games out of a knockout. */
  | { readonly kind: 'correction'; readonly id: number; readonly result: BoardResult | null }
  | { readonly kind: 'open-boards'; readonly before: 'pairing' | 'finishing' }
  | { readonly kind: 'share'; readonly audience: Audience }
  | { readonly kind: 'add-players' | 'start-clocks' | 'announce' | 'files' };

type Unsaved = { readonly command: TournamentCommand; readonly error: ApiError };

type Sending = {
  /** Said, with a button to undo it, once the server has agreed. */
  readonly done?: string;
  readonly basedOn?: number;
  /** It is meant, even if the same command is still on its way. */
  readonly isAgain?: boolean;
};

const DENSE_FROM_PLAYERS = 50;

export function namesAddedBy(command: TournamentCommand): string[] {
  return command.type === 'add-players' ? command.entries.map(({ name }) => name) : [];
}

/** What every part of the desk shares: the tournament, a way to change it, and what is open on the screen. */
export class Desk {
  readonly id: string;
  readonly secret: string;
  readonly client: TournamentClient;
  readonly #read: () => TournamentState;
  readonly #once = sendingOnce<boolean>();

  tab = $state<Tab>('boards');
  arbiterPanel = $state<ArbiterPanel>('sign-up');
  dialog = $state.raw<DeskDialog | null>(null);

  #refused = $state.raw<readonly Unsaved[]>([]);

  readonly state = $derived.by(() => this.#read());
  readonly #confirmed = $derived(this.state.view!);
  readonly #pending = $derived(this.state.pending);
  readonly view = $derived(withPending(this.#confirmed, this.#pending));
  // Apart from the view, so that a result does not redraw what depends only on these.
  readonly players = $derived(this.view.players);
  readonly sections = $derived(this.view.sections);
  readonly settings = $derived(this.view.settings);
  readonly presence = $derived(this.state.presence);
  readonly isDirector = $derived(this.view.role === 'director');
  readonly isOffline = $derived(this.state.status === 'offline');
  /** The names of players who have been added here, and have yet to reach the server. */
  readonly unsentNames = $derived(this.#pending.flatMap(namesAddedBy));
  readonly unsaved: readonly Unsaved[] = $derived([...this.state.rejected, ...this.#refused]);
  /** With many boards, a wide screen shows them in two columns of low rows. */
  readonly isDense = $derived(this.players.length >= DENSE_FROM_PLAYERS);
  readonly progress = $derived(progressOf(this.view));
  readonly arenaSeconds = $derived.by(() => arenaSecondsLeft(this.view, this.client));

  constructor(id: string, secret: string, client: TournamentClient, read: () => TournamentState) {
    this.id = id;
    this.secret = secret;
    this.client = client;
    this.#read = read;
    if (this.progress.round === 0)
      this.tab = this.view.teams.length > 0 && this.isDirector && this.sections.some(teamPlayOf) ? 'teams' : 'players';
    else if (this.settings.isFinished) this.tab = 'standings';
  }

  readonly nameOf = (player: number): string => nameOf(this, player) || t('desk.removedPlayer');

  readonly close = (): void => {
    this.dialog = null;
  };

  /** `undefined` where there is only one section, whose name would be noise. */
  sectionLabel(id: number): string | undefined {
    const section = byId(this.sections, id);
    return section && this.sections.length > 1 ? sectionName(section) : undefined;
  }

  /** Text about one section, headed by its name where there are several. */
  inSection(id: number, text: string): string {
    const section = this.sectionLabel(id);
    return section ? t('desk.inSection', { section, text }) : text;
  }

  describe({ white, black }: Pairing, result: BoardResult): string {
    return resultText(result, this.nameOf(white), this.nameOf(black));
  }

  /** Whether the server agreed. A refusal is shown. */
  send(command: TournamentCommand, sending: Sending = {}): Promise<boolean> {
    const send = (): Promise<boolean> => this.#send(command, sending);
    return sending.isAgain ? send() : this.#once(command, send);
  }

  async #send(command: TournamentCommand, { done, basedOn }: Sending): Promise<boolean> {
    const mustWait = this.isOffline;
    const answer = await this.client.send(command, basedOn);
    if (!answer.ok) {
      // Results, and whatever waited for the network, are answered in a row. The next toast would hide this refusal.
      if (mustWait || command.type === 'set-result' || command.type === 'add-players')
        this.#refused = [...this.#refused, { command, error: answer.error }];
      else this.showRefusal(answer.error);
      return false;
    }
    const { version, isChanged, isDisputed } = answer.value;
    if (isDisputed) toast(t('desk-boards.disputed'), { tone: 'danger' });
    else if (done && isChanged) toast(done, { action: { label: t('desk.undo'), run: () => void this.undo(version) } });
    return true;
  }

  /** Why the server refused, with the players concerned. */
  describeRefusal(error: ApiError): string {
    const { players = [] } = (error.details ?? {}) as Partial<Refusal>;
    const reason = refusalText(error);
    return players.length > 0 ? t('desk.refusedFor', { reason, names: formatList(players.map(this.nameOf)) }) : reason;
  }

  showRefusal(error: ApiError): void {
    if (error.code !== 'closed') toast(this.describeRefusal(error), { tone: 'danger' });
  }

  dismissUnsaved(): void {
    this.#refused = [];
    this.client.dismissRejected();
  }

  async undo(version: number): Promise<void> {
    if (await this.send({ type: 'undo', version })) toast(t('desk.undone'));
  }

  setResult(
    pairing: Pairing,
    result: BoardResult | null,
    options: { isProvisional?: boolean; basedOn?: number; isConfirmed?: boolean } = {},
  ): Promise<boolean> {
    const { id, attempt, board } = pairing;
    const { isProvisional, basedOn, isConfirmed } = options;
    if (!isConfirmed && boardsOvertakenBy(this.view, pairing, result).length > 0) {
      this.dialog = { kind: 'correction', id, result };
      return Promise.resolve(false);
    }
    const done = result
      ? t('desk-boards.entered', { board, result: this.describe(pairing, result) })
      : t('desk-boards.cleared', { board });
    return this.send({ type: 'set-result', pairing: id, attempt, result, isProvisional }, { done, basedOn });
  }

  async finish(): Promise<void> {
    if (this.progress.open.length > 0) this.dialog = { kind: 'open-boards', before: 'finishing' };
    else if (await this.send({ type: 'finish' }, { done: t('desk.step.finished') })) this.tab = 'standings';
  }
}

export const [useDesk, provideDesk] = createContext<Desk>();
