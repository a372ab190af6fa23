import { rememberGameSecret } from '#lib/play/game-secret.ts';
import { boardResultOf, isForfeit, isOnline, isOpen, type Pairing } from '@pawnhall/tournament/tournament';
import type { Attachment } from 'svelte/attachments';

/** For a link to one of a tournament's games, or to its review, on a page that was opened with `secret`. */
export function passingSecret(id: string, secret: string | null): Attachment {
  const remember = (): void => void (secret && rememberGameSecret(id, secret));
  // A link can be opened in a new tab with no click.
  const uses = ['pointerdown', 'click'];
  return (link) => {
    for (const use of uses) link.addEventListener(use, remember);
    return () => uses.forEach((use) => link.removeEventListener(use, remember));
  };
}

/** The id of a board's game, if that was played on a screen and is over. */
export function finishedGameOf(pairing: Pairing): string | null {
  // A game that the desk has decided keeps the status that it had.
  const isPlayed = isOnline(pairing) && pairing.game.status !== 'waiting' && !isForfeit(boardResultOf(pairing));
  return isPlayed && !isOpen(pairing) ? pairing.game.id : null;
}
