import { tournamentHref } from '#lib/tournament/links.ts';
import { deviceSecret, rememberSecret } from '#lib/tournament/secrets.ts';
import { goto } from '$app/navigation';
import { rememberPlace } from '#lib/ui/places.ts';
import type { ChannelStatus } from '@pawnhall/protocol/client';
import { ClubClient, type ClubSnapshot } from '@pawnhall/protocol/club';
import type { ClubView } from '@pawnhall/tournament/club';
import { on } from 'svelte/events';
import { clubHref, readClub } from './api.ts';
import { rememberClubOf } from './meeting-club.ts';

const POLL_MS = 5000;

type DevicePlace = {
  readonly club: string;
  /** The meeting whose page the device is on. */
  readonly meeting: string | null;
  /** True between meetings, when the device stays connected. Otherwise it asks only when its page becomes visible. */
  readonly isWaiting: boolean;
};

export function openAsDevice(club: string, tournament: string): void {
  rememberSecret(tournament, deviceSecret(), 'player');
  rememberClubOf(tournament, club);
  void goto(tournamentHref(tournament), { replace: true });
}

/** Follows the club as a device that has joined it, and moves on to any meeting that starts. */
export function followAsDevice(place: () => DevicePlace): {
  readonly view: ClubView | null;
  readonly status: ChannelStatus;
  readonly isClubDeleted: boolean;
} {
  let view = $state.raw<ClubView | null>(null);
  let status = $state<ChannelStatus>('connecting');
  let isClubDeleted = $state(false);
  let wakings = $state(0);
  const { club, meeting, isWaiting } = $derived(place());

  function receive(snapshot: ClubSnapshot): void {
    view = snapshot.view;
    rememberPlace({ kind: 'club', role: 'player', id: club, name: view.settings.name, href: clubHref(club, '/join') });
    // A season's games may be played during a meeting.
    const isAtSeason = view.seasons.some(({ tournament }) => tournament === meeting);
    if (view.underWay && view.underWay !== meeting && !isAtSeason) openAsDevice(club, view.underWay);
  }

  $effect(() => on(document, 'visibilitychange', () => document.hidden || wakings++));

  $effect(() => {
    const secret = deviceSecret();
    if (isWaiting) {
      const client = new ClubClient(club, { secret, pollMs: POLL_MS });
      let received: ClubSnapshot | null = null;
      client.subscribe((state) => {
        status = state.status;
        isClubDeleted = state.refusal?.code === 'not-found';
        if (state.snapshot && state.snapshot !== received) receive((received = state.snapshot));
      });
      return () => client.close();
    }
    // A tablet that was put away during a meeting may wake a week later, when another meeting has started.
    void wakings;
    let isWanted = true;
    void readClub<ClubSnapshot>({ id: club, secret }, '').then(
      (answer) => isWanted && answer.ok && receive(answer.value),
    );
    return () => (isWanted = false);
  });

  return {
    get view() {
      return view;
    },
    get status() {
      return status;
    },
    get isClubDeleted() {
      return isClubDeleted;
    },
  };
}
