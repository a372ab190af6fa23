import { tournamentHref } from '#lib/tournament/links.ts';
import { forgetUntried, rememberSecret, tournamentSecrets } from '#lib/tournament/secrets.ts';
import { goto } from '$app/navigation';
import { rememberPlace } from '#lib/ui/places.ts';
import { sendingOnce } from '#lib/ui/send-once.ts';
import type { ApiError } from '@pawnhall/protocol';
import { newSecret, type ChannelStatus } from '@pawnhall/protocol/client';
import {
  ClubClient,
  type ClubAnswer,
  type ClubCommand,
  type ClubLinks,
  type ClubSnapshot,
} from '@pawnhall/protocol/club';
import type { ClubView } from '@pawnhall/tournament/club';
import type { TeacherView } from '@pawnhall/tournament/teaching';
import { createContext } from 'svelte';
import { noteAdults } from './adults.ts';
import { clubHref, tellRefusal } from './api.ts';

const NO_LINK: ApiError = { code: 'unknown-link', message: '' };

/** The staff's connection to a club. It tries each secret that this browser holds, the teacher's first. */
export class ClubSession {
  readonly id: string;
  secret = $state('');
  snapshot = $state.raw<ClubSnapshot | null>(null);
  status = $state<ChannelStatus>('connecting');
  /** Set once every secret has been refused. */
  refusal = $state.raw<ApiError | null>(null);
  readonly #refused: string[] = [];
  readonly #once = sendingOnce<ClubAnswer | null>();
  #client: ClubClient | null = null;

  constructor(id: string) {
    this.id = id;
    this.#connect(NO_LINK);
  }

  // The club's pages are rendered only once there is a snapshot.
  get view(): ClubView {
    return this.snapshot!.view;
  }

  get links(): ClubLinks {
    return this.snapshot!.links!;
  }

  get teacher(): TeacherView {
    return this.snapshot!.teacher!;
  }

  get isDirector(): boolean {
    return this.view.role === 'director';
  }

  href(below = ''): string {
    return clubHref(this.id, below);
  }

  /** Sends a command, retrying through any outage. On a refusal it shows a toast and returns `null`. */
  send(command: ClubCommand): Promise<ClubAnswer | null> {
    return this.#once(command, async () => {
      const answer = await this.#client?.send(command);
      if (answer && !answer.ok && answer.error.code !== 'closed') tellRefusal(answer.error);
      return answer?.ok ? answer.value : null;
    });
  }

  /** The new secret is kept before it is sent, so it survives even if the answer or this page is lost. */
  async replaceLink(): Promise<string | null> {
    const secret = newSecret();
    rememberSecret(this.id, secret);
    const answer = await this.send({ type: 'replace-link', secret });
    // The old link's client may be refused before the answer reaches it.
    if (!answer && this.secret !== secret) return null;
    if (this.secret !== secret) this.#tryNextSecret(NO_LINK);
    return secret;
  }

  /** A meeting accepts the club's secrets. */
  openMeeting(tournament: string): Promise<void> {
    rememberSecret(tournament, this.secret, this.isDirector ? 'director' : 'assistant');
    return goto(tournamentHref(tournament));
  }

  close(): void {
    this.#client?.close();
  }

  #connect(lastRefusal: ApiError): void {
    const held = tournamentSecrets(this.id, ['director', 'untried', 'assistant']);
    const secret = held.find((one) => !this.#refused.includes(one));
    if (!secret) return void (this.refusal = lastRefusal);
    this.secret = secret;
    this.#client = new ClubClient(this.id, { secret });
    this.#client.subscribe(({ status, refusal, snapshot }) => {
      if (refusal) return this.#tryNextSecret(refusal);
      this.status = status;
      if (snapshot && snapshot !== this.snapshot) this.#receive(snapshot);
    });
  }

  #tryNextSecret(refusal: ApiError): void {
    this.close();
    this.#refused.push(this.secret);
    forgetUntried(this.id, this.secret);
    this.#connect(refusal);
  }

  #receive(snapshot: ClubSnapshot): void {
    const { role, settings } = snapshot.view;
    if (role !== 'director' && role !== 'assistant') return this.#tryNextSecret(NO_LINK);
    noteAdults(settings.isForAdults);
    this.snapshot = snapshot;
    if (!tournamentSecrets(this.id, [role]).includes(this.secret)) rememberSecret(this.id, this.secret, role);
    rememberPlace({ kind: 'club', role, id: this.id, name: settings.name, href: this.href() });
  }
}

export const [useClub, provideClub] = createContext<ClubSession>();
