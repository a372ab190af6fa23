import type { PupilView } from '@pawnhall/tournament/teaching';

export function isFollowing({ stage }: PupilView): boolean {
  return stage === 'follow' || stage === 'ask' || stage === 'answers';
}

/** It differs whenever a tablet has been given another game. */
export function classGamesOf(pupil: PupilView | undefined): string {
  return [pupil?.playOut?.key, pupil?.friendly?.id].join();
}

/** Whether a tablet has to show the lesson or a friendly game. One that `needsName` must take that before it can join in. */
export function takesScreen(pupil: PupilView | undefined, needsName = false): pupil is PupilView {
  if (!pupil) return false;
  if (needsName) return isFollowing(pupil) && pupil.stage !== 'ask';
  return isFollowing(pupil) || pupil.playOut !== null || pupil.friendly !== null;
}
