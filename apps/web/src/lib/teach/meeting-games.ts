import { readClub } from '#lib/club/api.ts';
import type { ClubSession } from '#lib/club/session.svelte.ts';
import { err, ok, parseFen, startingFen, type Uci, type Variant } from '@pawnhall/engine';
import { parsePgn } from '@pawnhall/engine/pgn';
import type { Answer } from '@pawnhall/protocol';
import { exchange, request } from '@pawnhall/protocol/client';
import type { BoardPage } from '@pawnhall/protocol/club';
import type { GameSnapshot } from '@pawnhall/protocol/game';
import type { TournamentSnapshot } from '@pawnhall/protocol/tournament';
import type { MeetingView } from '@pawnhall/tournament/club';
import type { Step } from '@pawnhall/tournament/teaching';
import { boardResultOf, isForfeit, isOnline, type Pairing, type TournamentView } from '@pawnhall/tournament/tournament';
import { stepsOf } from './read-lessons.ts';

export type MeetingGames = {
  readonly view: TournamentView;
  readonly boards: readonly Pairing[];
  readonly written: readonly number[];
};

/** The boards that have moves: played on a screen, typed in, or relayed. The latest round comes first. */
export async function listGames(club: ClubSession, meeting: MeetingView): Promise<Answer<MeetingGames>> {
  const [snapshot, sheets] = await Promise.all([
    request<TournamentSnapshot>(`/api/tournaments/${meeting.tournament}`, { secret: club.secret }),
    readClub<{ pairings: number[] }>(club, `/meetings/${meeting.id}/scoresheets`),
  ]);
  if (!snapshot.ok) return snapshot;
  if (!sheets.ok) return sheets;
  const [{ view }, written] = [snapshot.value, sheets.value.pairings];
  const hasBegun = ({ game }: Pairing): boolean => game !== null && game.status !== 'waiting';
  const boards = view.pairings
    .filter((one) => written.includes(one.id) || one.relay || (hasBegun(one) && !isForfeit(boardResultOf(one))))
    .sort((one, other) => other.round - one.round || one.board - other.board);
  return ok({ view, boards, written });
}

function stepsOfMoves(variant: Variant, fen: string | null, moves: readonly Uci[]): Answer<Step[]> {
  const start = parseFen(fen ?? startingFen(variant), variant);
  if (!start.ok) throw new Error(start.error.message);
  return ok(stepsOf({ start: start.value, moves: moves.map((uci) => ({ uci })) }));
}

/** With no names, since it may be put on the projector or kept as a lesson. */
export async function readGame(
  club: ClubSession,
  meeting: MeetingView,
  { written }: MeetingGames,
  pairing: Pairing,
): Promise<Answer<Step[]>> {
  const { secret } = club;
  if (written.includes(pairing.id) && !isOnline(pairing)) {
    const board = await readClub<BoardPage>(club, `/meetings/${meeting.id}/boards/${pairing.id}`);
    if (!board.ok) return board;
    const { variant, scoresheet } = board.value;
    return stepsOfMoves(variant, scoresheet?.fen ?? null, scoresheet?.moves ?? []);
  }
  if (pairing.game && !pairing.relay) {
    const game = await request<GameSnapshot>(`/api/games/${pairing.game.id}`, { secret });
    return game.ok ? stepsOfMoves(game.value.variant, game.value.setup.fen, game.value.moves) : game;
  }
  const path = `/api/tournaments/${meeting.tournament}/rounds/${pairing.round}/pgn?section=${pairing.section}`;
  const round = await exchange(path, { secret });
  if (!round.ok) return round;
  for (const game of parsePgn(await round.value.text())) {
    if (game.ok && game.value.tags.Board === String(pairing.board)) {
      const { start, moves } = game.value;
      return ok(stepsOf({ start, moves: moves.map(({ uci }) => ({ uci })) }));
    }
  }
  return err({ code: 'unknown-board', message: '' });
}
