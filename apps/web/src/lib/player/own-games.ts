import { finishedGameOf } from '#lib/tournament/game-link.ts';
import { COLORS, opposite, type Color } from '@pawnhall/engine';
import type { TournamentView } from '@pawnhall/tournament/tournament';

type OwnGame = { readonly id: string; readonly color: Color; readonly round: number; readonly opponent: number };

/** A player's finished games that were played on a screen, the latest first. */
export function finishedGamesOf({ pairings }: TournamentView, player: number): OwnGame[] {
  return pairings
    .flatMap((pairing) => {
      const color = COLORS.find((side) => pairing[side] === player);
      const id = color && finishedGameOf(pairing);
      return id ? [{ id, color, round: pairing.round, order: pairing.id, opponent: pairing[opposite(color)] }] : [];
    })
    .sort((one, other) => other.order - one.order);
}
