import { tournamentHref } from '#lib/tournament/links.ts';
import { rememberSecret, tournamentSecrets } from '#lib/tournament/secrets.ts';
import { rememberClubOf } from '#lib/club/meeting-club.ts';
import { goto } from '$app/navigation';
import { ClubClient, type ClubSnapshot } from '@pawnhall/protocol/club';
import type { PupilView, TeacherView } from '@pawnhall/tournament/teaching';

type Following = {
  readonly isFollowing: boolean;
  /** While the teacher has the projector. */
  readonly lesson: TeacherView | PupilView | null;
};

/**
 * Follows the wall's club, for its lessons, and once the meeting `isOver`, to the next. The club tells only its staff and
 * its devices, so a parents' link or a device that has been removed leads nowhere.
 */
export function followClub(id: string, clubOf: () => string | null, isOver: () => boolean): Following {
  const club = $derived(clubOf());
  let snapshot = $state.raw<ClubSnapshot | null>(null);
  let refused = $state.raw<readonly string[]>([]);
  const secret = $derived(club && secretsFor(id, club).find((one) => !refused.includes(one)));

  $effect(() => {
    if (!club || !secret) return;
    const tried = secret;
    const client = new ClubClient(club, { secret: tried });
    client.subscribe((state) => {
      snapshot = state.refusal ? null : state.snapshot;
      if (state.refusal) refused = [...refused, tried];
    });
    return () => client.close();
  });

  $effect(() => {
    const { role, underWay } = snapshot?.view ?? {};
    if (!club || !secret || !isOver() || !role || role === 'family' || !underWay || underWay === id) return;
    rememberSecret(underWay, secret, role === 'device' ? 'player' : role);
    rememberClubOf(underWay, club);
    void goto(tournamentHref(underWay, null, '/wall'), { replace: true });
  });

  return {
    get isFollowing() {
      return Boolean(secret);
    },
    get lesson() {
      const view = secret ? (snapshot?.teacher ?? snapshot?.pupil) : null;
      return view && view.stage !== 'off' ? view : null;
    },
  };
}

/** The club's own come first, since a link may have been replaced since the meeting. */
function secretsFor(meeting: string, club: string): string[] {
  const ofMeeting = tournamentSecrets(meeting, ['director', 'untried', 'assistant', 'player']);
  return [...tournamentSecrets(club, ['director', 'assistant']), ...ofMeeting];
}
