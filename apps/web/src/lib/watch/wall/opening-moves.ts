import { startingFen, type Uci } from '@pawnhall/engine';
import { request } from '@pawnhall/protocol/client';
import type { LiveBoard } from '@pawnhall/protocol/feed';
import type { GameSnapshot } from '@pawnhall/protocol/game';

/** No named opening is longer. */
const OPENING_PLIES = 40;

let known: { readonly gameId: string; readonly moves: readonly Uci[] } | undefined;

/** A live board tells only its last move. This adds that to those before it, and asks the server after a gap. */
export async function openingMovesOf(board: LiveBoard, secret: string | null): Promise<readonly Uci[]> {
  const { gameId, ply, lastMove } = board;
  if (board.relayed) return board.relayed.startFen === startingFen() ? board.relayed.moves.slice(0, OPENING_PLIES) : [];
  const before = known?.gameId === gameId ? known.moves : [];
  if (!lastMove) return [];
  if (ply > OPENING_PLIES && before.length >= OPENING_PLIES) return before;
  if (before.length >= ply - 1) {
    known = { gameId, moves: [...before.slice(0, ply - 1), lastMove] };
    return known.moves;
  }
  const path = `/api/games/${encodeURIComponent(gameId)}`;
  let answer = await request<GameSnapshot>(path);
  if (!answer.ok && answer.error.code === 'link-replaced') answer = await request(path, { secret });
  if (!answer.ok) return before;
  known = { gameId, moves: answer.value.moves.slice(0, Math.min(ply, OPENING_PLIES)) };
  return known.moves;
}
