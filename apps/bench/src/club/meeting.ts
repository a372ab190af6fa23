import { COLORS, type ByColor } from '@pawnhall/engine';
import { GameClient, newSecret, request, type Network } from '@pawnhall/protocol/client';
import { ClubClient, type ClubAnswer, type ClubSnapshot } from '@pawnhall/protocol/club';
import { LiveClient } from '@pawnhall/protocol/feed';
import { joinByCode, TournamentClient } from '@pawnhall/protocol/tournament';
import { NO_PROGRESS, type Progress } from '@pawnhall/tournament/teaching';
import { currentPairings, draftRound, openBoards } from '@pawnhall/tournament/tournament';
import { must } from '../must.ts';
import { networkOf, type NetworkKind, type Tally } from './school-network.ts';

type Store<State> = { subscribe(listener: (state: State) => void): () => void };
export type Board = ByColor<GameClient>;

export async function until<State>(store: Store<State>, holds: (state: State) => unknown): Promise<void> {
  let stop = (): void => {};
  await new Promise<void>((resolve, reject) => {
    setTimeout(() => reject(new Error('The meeting stopped answering.')), 60_000).unref();
    stop = store.subscribe((state) => holds(state) && resolve());
  });
  stop();
}

/** A club's meeting, on the same clients that the pages use: a desk, the tablets, and those who watch. */
export class SimulatedMeeting {
  /** One for each client, and one for the requests that none of them makes. */
  readonly tallies: Tally[] = [];
  readonly #origin: string;
  readonly #kind: NetworkKind;
  readonly #open: { close(): void }[] = [];
  readonly #tablets: { secret: string; client: TournamentClient }[] = [];
  #desk!: TournamentClient;
  #club = '';
  #teacher = '';

  constructor(origin: string, kind: NetworkKind) {
    this.#origin = origin;
    this.#kind = kind;
  }

  async gather(children: number, tablets: number, watchers: number): Promise<void> {
    const network = this.#network();
    const teacher = { ...network, secret: newSecret() };
    const roster = Array.from({ length: children }, (_, index) => `Given${index} Family${index}`).join('\n');
    const club = must(await request<{ id: string }>('/api/clubs', { ...teacher, body: { name: 'Club', roster } }));
    const base = `/api/clubs/${club.id}`;
    [this.#club, this.#teacher] = [club.id, teacher.secret];
    const body = { id: 'start', type: 'start-meeting', date: '2027-01-07' };
    const id = must(await request<ClubAnswer>(`${base}/commands`, { ...teacher, body })).tournament!;
    const { links } = must(await request<ClubSnapshot>(base, teacher));
    this.#desk = this.#keep(new TournamentClient(id, { ...teacher, ...this.#network() }));
    // The projector follows the club too, in case of a lesson.
    this.followClub(teacher.secret);
    for (let watcher = 0; watcher < watchers; watcher++) this.#keep(new LiveClient(id, this.#network()));
    for (let tablet = 0; tablet < tablets; tablet++) {
      const secret = newSecret();
      must(await joinByCode(secret, links!.joinCode, network));
      const client = this.#keep(new TournamentClient(id, { ...this.#network(), secret }));
      await until(client, ({ view }) => view);
      this.#tablets.push({ secret, client });
    }
  }

  /** Pairs, hands the tablets to the first boards, and starts the clocks. */
  async beginRound(): Promise<Board[]> {
    const desk = this.#desk;
    const published = must(await desk.send({ type: 'publish', drafts: draftRound(desk.state.view!).drafts }));
    await until(desk, ({ view }) => view!.version >= published.version);
    const boards = [];
    const free = [...this.#tablets];
    // A tablet follows the club while it has no game running.
    const waiting = this.#tablets.map(({ secret }) => this.followClub(secret));
    for (const pairing of currentPairings(desk.state.view!).slice(0, free.length / 2)) {
      const seats = [];
      for (const color of COLORS) {
        const { secret, client } = free.pop()!;
        must(await client.send({ type: 'claim', player: pairing[color] }));
        await this.sendProgress(await this.#memberOf(waiting[free.length]!, pairing[color]), secret, NO_PROGRESS);
        const sat = must(await client.send({ type: 'sit', pairing: pairing.id }));
        await until(client, ({ view }) => view!.version >= sat.version);
        const { game } = client.state.view!.pairings.find(({ id }) => id === pairing.id)!;
        seats.push(this.joinGame(game!.id, secret));
        await until(seats.at(-1)!, ({ game }) => game);
      }
      boards.push({ white: seats[0]!, black: seats[1]! });
    }
    must(await desk.send({ type: 'start-clocks' }));
    for (const client of waiting) client.close();
    for (const { secret } of this.#tablets) await this.askClub('', secret);
    return boards;
  }

  async endRound(boards: readonly Board[]): Promise<void> {
    for (const [index, board] of boards.entries()) {
      must(await board[COLORS[index % 2]!].act({ type: 'resign' }));
      for (const color of COLORS) must(await board[color].act({ type: 'shake-hands' }));
    }
    for (const { id, attempt } of openBoards(this.#desk.state.view!).filter(({ game }) => !game)) {
      must(await this.#desk.send({ type: 'set-result', pairing: id, attempt, result: '1-0' }));
    }
    await until(this.#desk, ({ view }) => openBoards(view!).length === 0);
    await this.releaseNames();
    for (const board of boards) for (const color of COLORS) board[color].close();
  }

  /** Each tablet takes a name, for a lesson. */
  async takeNames(): Promise<{ secret: string; member: number; club: ClubClient }[]> {
    const pupils = [];
    for (const [index, { secret, client }] of this.#tablets.entries()) {
      const club = this.followClub(secret);
      must(await client.send({ type: 'claim', player: index + 1 }));
      pupils.push({ secret, club, member: await this.#memberOf(club, index + 1) });
    }
    return pupils;
  }

  async releaseNames(): Promise<void> {
    for (const { client } of this.#tablets) must(await client.send({ type: 'release' }));
  }

  followClub(secret = this.#teacher): ClubClient {
    return this.#keep(new ClubClient(this.#club, { ...this.#network(), secret }));
  }

  joinGame(id: string, secret: string): GameClient {
    return this.#keep(new GameClient(id, { ...this.#network(), secret }));
  }

  async askClub(path: string, secret = this.#teacher, body?: object): Promise<void> {
    const network = networkOf(this.#origin, this.#kind, this.tallies[0]!);
    must(await request(`/api/clubs/${this.#club}${path}`, { ...network, secret, body }));
  }

  sendProgress(member: number, secret: string, progress: Progress): Promise<void> {
    return this.askClub(`/members/${member}/progress`, secret, progress);
  }

  async finish(): Promise<void> {
    must(await this.#desk.send({ type: 'finish' }));
  }

  close(): void {
    for (const client of this.#open) client.close();
  }

  /** Waits until the club has heard of a name. The roster's order is the meeting's, so the two ids are the same. */
  async #memberOf(club: ClubClient, player: number): Promise<number> {
    await until(club, ({ snapshot }) => snapshot?.learner?.member === player);
    return player;
  }

  #network(): Network {
    this.tallies.push({ requests: 0, failedSockets: 0 });
    return networkOf(this.#origin, this.#kind, this.tallies.at(-1)!);
  }

  #keep<Client extends { close(): void }>(client: Client): Client {
    this.#open.push(client);
    return client;
  }
}
