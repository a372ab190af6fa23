import { describePostponement, noteOnBoard } from '#lib/formats/describe.ts';
import { resultSign } from '#lib/i18n/results.ts';
import { t } from '#lib/i18n/t.ts';
import { COLORS } from '@pawnhall/engine';
import { byId, isLive, isOpen, isProvisional, isRelayed, type Pairing } from '@pawnhall/tournament/tournament';
import type { Desk } from '../desk.svelte.ts';

type Flag = { readonly text: string; readonly tone?: 'warning' | 'danger' };

/** A player who writes the moves down is always a move or so behind the board. */
const TOLERATED_PLIES = 2;

/** What the desk should know about a board without opening it. */
export function flagsOf(desk: Desk, pairing: Pairing, listedRound: number): Flag[] {
  const flags: Flag[] = [];
  const note = noteOnBoard(desk.view, pairing, listedRound);
  if (note) flags.push({ text: note });
  const postponement = describePostponement(pairing);
  if (postponement) flags.push({ text: postponement, tone: 'warning' });
  if (pairing.conflict) flags.push({ text: t('desk-boards.flags.conflict'), tone: 'danger' });
  if (isProvisional(pairing)) flags.push({ text: t('desk-boards.flags.provisional'), tone: 'warning' });
  if (desk.isOffline && desk.state.pending.some((command) => 'pairing' in command && command.pairing === pairing.id)) {
    flags.push({ text: t('desk-boards.flags.unsent'), tone: 'warning' });
  }
  const offer = isRelayed(pairing) && isOpen(pairing) && pairing.relay?.offer;
  if (offer) flags.push({ text: t('desk-boards.flags.offer', { result: resultSign(offer) }), tone: 'warning' });
  if (!isLive(pairing) || pairing.game.links) return flags;
  const earlier = desk.progress.held.get(pairing.id)?.pairing;
  if (earlier)
    flags.push({ text: t('desk-hall.held', { round: earlier.round, board: earlier.board }), tone: 'warning' });
  for (const color of COLORS) {
    const player = byId(desk.players, pairing[color]);
    if (!player) continue;
    const presence = desk.presence.find((one) => one.player === player.id);
    if (!player.isClaimed) flags.push({ text: t('desk-boards.flags.unseated', { name: player.name }) });
    else if (presence?.isConnected === false)
      flags.push({ text: t('desk-boards.flags.offline', { name: player.name }), tone: 'danger' });
    const recording = presence?.recording;
    const behind = recording?.pairing === pairing.id ? recording.played - recording.written : 0;
    if (behind > TOLERATED_PLIES)
      flags.push({ text: t('desk-boards.flags.behind', { name: player.name, moves: behind }), tone: 'warning' });
  }
  return flags;
}
