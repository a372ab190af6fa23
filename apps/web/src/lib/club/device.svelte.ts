import { goto } from '$app/navigation';
import { keepGameInPlay } from '#lib/fair-play/games-in-play.ts';
import { currentLearner, setLearner } from '#lib/learn/learner.ts';
import { tournamentHref } from '#lib/tournament/links.ts';
import { deviceSecret, rememberSecret } from '#lib/tournament/secrets.ts';
import { rememberPlace } from '#lib/ui/places.ts';
import { stored } from '#lib/ui/stored.ts';
import { newCommandId, request, type ChannelStatus } from '@pawnhall/protocol/client';
import { ClubClient, type ClubSnapshot } from '@pawnhall/protocol/club';
import type { ClassroomCommand } from '@pawnhall/tournament/teaching';
import { on } from 'svelte/events';
import { noteAdults } from './adults.ts';
import { clubHref, clubPath, readClub, tellRefusal } from './api.ts';
import { rememberClubOf } from './meeting-club.ts';
import { noteSample } from './samples.ts';

const POLL_MS = 5000;

type DevicePlace = {
  /** `null` at a tournament that stands alone. */
  readonly club: string | null;
  /** The meeting whose page the device is on. */
  readonly meeting: string | null;
  /** Otherwise it asks only when its page becomes visible. Where sockets are blocked, a connection costs requests. */
  readonly staysConnected: boolean;
};

export function openAsDevice(club: string, tournament: string): void {
  rememberSecret(tournament, deviceSecret(), 'player');
  rememberClubOf(tournament, club);
  void goto(tournamentHref(tournament), { replace: true });
}

/** Giving up a name at a meeting leaves alone a learner who came by their family's link. */
function followName(club: string, { learner }: ClubSnapshot): void {
  const [secret, current] = [deviceSecret(), currentLearner()];
  if (learner) setLearner({ club, secret, ...learner });
  else if (current?.club === club && current.secret === secret) setLearner(null);
}

/** A game that the club has taken away can no longer be played, and must not keep the computer from its positions. */
function releaseClassGames({ pupil }: ClubSnapshot): void {
  const kept = stored<readonly string[]>('class-games', 1, []);
  const ids = [pupil?.playOut?.game, pupil?.friendly].flatMap((game) => game?.id ?? []);
  for (const id of kept.read()) if (!ids.includes(id)) keepGameInPlay(id, null);
  if (ids.join() !== kept.read().join()) kept.write(ids);
}

/** Follows the club as a device that has joined it, and moves on to any meeting that starts. Make it in a component. */
export class ClubDevice {
  snapshot = $state.raw<ClubSnapshot | null>(null);
  status = $state<ChannelStatus>('connecting');
  isClubDeleted = $state(false);
  readonly view = $derived(this.snapshot?.view ?? null);
  readonly #place: () => DevicePlace;
  #client: ClubClient | null = null;

  constructor(place: () => DevicePlace) {
    this.#place = place;
    const { club, staysConnected } = $derived(place());
    let wakings = $state(0);

    $effect(() => on(document, 'visibilitychange', () => document.hidden || wakings++));

    $effect(() => {
      if (!club) return undefined;
      if (staysConnected) return this.#connect(club);
      // A tablet that was put away during a meeting may wake a week later, when another meeting has started.
      void wakings;
      let isWanted = true;
      void readClub<ClubSnapshot>({ id: club, secret: deviceSecret() }, '').then(
        (answer) => isWanted && answer.ok && this.#receive(club, answer.value),
      );
      return () => (isWanted = false);
    });
  }

  async send(command: ClassroomCommand): Promise<void> {
    const body = { id: newCommandId(), ...command };
    const answer = await (this.#client?.send(command) ??
      request(clubPath(this.#place().club!, '/commands'), { secret: deviceSecret(), body }));
    if (!answer.ok && answer.error.code !== 'closed') tellRefusal(answer.error);
  }

  #connect(club: string): () => void {
    const client = (this.#client = new ClubClient(club, { secret: deviceSecret(), pollMs: POLL_MS }));
    let received: ClubSnapshot | null = null;
    client.subscribe(({ status, refusal, snapshot }) => {
      this.status = status;
      this.isClubDeleted = refusal?.code === 'not-found';
      if (refusal) this.snapshot = null;
      else if (snapshot && snapshot !== received) this.#receive(club, (received = snapshot));
    });
    return () => {
      this.#client = null;
      client.close();
    };
  }

  #receive(club: string, snapshot: ClubSnapshot): void {
    const { view } = snapshot;
    // Before the page changes, since the next may be a game against the computer.
    releaseClassGames(snapshot);
    followName(club, snapshot);
    if (this.view?.settings.name !== view.settings.name) {
      rememberPlace({
        kind: 'club',
        role: 'player',
        id: club,
        name: view.settings.name,
        href: clubHref(club, '/join'),
      });
    }
    if (snapshot.sample) noteSample(club, snapshot.sample.expiresMs);
    noteAdults(view.settings.isForAdults);
    this.snapshot = snapshot;
    // A season's games may be played during a meeting.
    const { meeting } = this.#place();
    const isAtSeason = view.seasons.some(({ tournament }) => tournament === meeting);
    if (view.underWay && view.underWay !== meeting && !isAtSeason) openAsDevice(club, view.underWay);
  }
}
