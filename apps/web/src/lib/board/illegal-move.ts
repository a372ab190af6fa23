// A module of its own, so that the game page fetches these rules and their wording only at a player's first slip.
import { t } from '#lib/i18n/t.ts';
import { whyIllegal, type IllegalReason, type Position, type Uci } from '@pawnhall/engine';

/** Why a move is not allowed, as one would say it to a child. */
export function illegalMoveText(reason: IllegalReason): string {
  return t(`illegal.${reason}`);
}

/** `null` for a legal move. */
export function explainIllegal(position: Position, uci: Uci): string | null {
  const reason = whyIllegal(position, uci);
  return reason && illegalMoveText(reason);
}
