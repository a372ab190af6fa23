import { formatFen, type Color } from '@pawnhall/engine';
import { formatGamePgn } from '@pawnhall/engine/game';
import { PROTOCOL_VERSION } from '@pawnhall/protocol';
import type { LiveBoard } from '@pawnhall/protocol/feed';
import type { GameSnapshot, Presence } from '@pawnhall/protocol/game';
import { summaryOf } from '../objects/game-updates.ts';
import { statusOf } from './messages.ts';
import type { StoredGame } from './stored.ts';

export function boardOf(stored: StoredGame, nowMs: number): LiveBoard {
  const game = stored.isDelayed ? stored.gameIn(stored.view('viewer', nowMs)) : stored.game;
  return {
    gameId: stored.header.id,
    fen: formatFen(game.position),
    lastMove: game.moves.at(-1)?.uci ?? null,
    ply: game.moves.length,
    clock: game.clock,
    status: game.ruling ? 'over' : statusOf(game),
    sentMs: nowMs,
    eventCount: game.eventCount,
  };
}

export function snapshotOf(
  stored: StoredGame,
  seats: readonly Color[],
  presence: Presence,
  nowMs: number,
): GameSnapshot {
  const { id, setup, occasion, showsEvaluation, rematchId } = stored.header;
  const shown = stored.view(seats.length > 0 ? 'insider' : 'viewer', nowMs);
  const player = (color: Color): GameSnapshot['players'][Color] => {
    const { name, publicName, key } = stored.header.seats[color];
    // Anybody can sit down under a free name, so a seat shows no more of a name than watching does.
    return { name: publicName ?? name, isSeated: key !== null };
  };
  return {
    type: 'snapshot',
    protocol: PROTOCOL_VERSION,
    id,
    variant: setup.variant,
    ...summaryOf(stored.gameIn(shown)),
    setup,
    events: shown.events,
    nowMs: shown.nowMs,
    players: { white: player('white'), black: player('black') },
    seats,
    occasion: occasion && { event: occasion.event, round: occasion.round, board: occasion.board },
    delayMs: nowMs - shown.nowMs,
    ...(showsEvaluation && seats.length === 0 && { showsEvaluation }),
    rematchId,
    ...presence,
  };
}

export function pgnOf(
  stored: StoredGame,
  viewer: 'insider' | 'viewer',
  nowMs: number,
  tags: Record<string, string>,
): string {
  const { occasion, createdAtMs } = stored.header;
  const shown = stored.view(viewer, nowMs);
  return formatGamePgn(stored.gameIn(shown), {
    Event: occasion?.event ?? 'Friendly game',
    Site: 'Pawnhall',
    Date: new Date(createdAtMs).toISOString().slice(0, 10).replaceAll('-', '.'),
    Round: occasion ? `${occasion.round}.${occasion.board}` : '-',
    White: shown.names.white ?? '?',
    Black: shown.names.black ?? '?',
    ...(occasion && { Board: String(occasion.board) }),
    ...tags,
  });
}
