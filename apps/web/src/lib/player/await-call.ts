import { classGamesOf, isFollowing, takesScreen } from '#lib/classroom/takes-screen.ts';
import { tournamentSecrets } from '#lib/tournament/secrets.ts';
import { ClubClient } from '@pawnhall/protocol/club';
import { TournamentClient } from '@pawnhall/protocol/tournament';
import { callOf } from './call.ts';
import type { CurrentTournament } from './current-tournament.ts';

type Listener = {
  oncall(call: string | null): void;
  /** A lesson or a friendly game has begun. */
  onclass(): void;
  /** The tournament is over, or this device no longer has a name in it. */
  onend(): void;
};

/** Stays connected to a tournament as its player, so the desk still sees the device. Returns the function that stops. */
export function awaitCall(
  { id, club, classGames }: CurrentTournament,
  { oncall, onclass, onend }: Listener,
): () => void {
  const [secret = null] = tournamentSecrets(id, ['player']);
  const client = new TournamentClient(id, { secret });
  const unsubscribe = client.subscribe(({ view, status }) => {
    const isOver = view && (view.settings.isFinished || view.links.hasLaterMeeting || !view.me?.player);
    if (status === 'refused' || isOver) onend();
    else if (view) oncall(callOf(view));
  });
  const clubClient = club ? new ClubClient(club, { secret }) : null;
  clubClient?.subscribe(({ snapshot }) => {
    const pupil = snapshot?.pupil;
    if (takesScreen(pupil) && (isFollowing(pupil) || classGamesOf(pupil) !== classGames)) onclass();
  });
  return () => {
    clubClient?.close();
    unsubscribe();
    client.close();
  };
}
