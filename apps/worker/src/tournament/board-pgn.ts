import type { GameResult } from '@pawnhall/engine';
import { relayedPgn } from '@pawnhall/tournament/relay';
import { boardResultOf, byId, isProvisional, isRelayed, roundDateOf } from '@pawnhall/tournament/tournament';
import type { BoardResult, Pairing, TournamentView } from '@pawnhall/tournament/tournament';
import type { RelayedGames } from './relayed-games.ts';

const PGN_RESULTS: Partial<Record<BoardResult, GameResult>> = {
  '1-0': '1-0',
  '0-1': '0-1',
  '1/2-1/2': '1/2-1/2',
  '+-': '1-0',
  '-+': '0-1',
};

export function boardTags(view: TournamentView, pairing: Pairing): Record<string, string> {
  const { round, board, white, black } = pairing;
  const sides = Object.entries({ White: byId(view.players, white), Black: byId(view.players, black) });
  return {
    Event: view.settings.name,
    Site: 'Pawnhall',
    Date: (roundDateOf(view, byId(view.sections, pairing.section)!, round) ?? view.settings.date).replaceAll('-', '.'),
    Round: `${round}.${board}`,
    Board: String(board),
    ...Object.fromEntries(sides.map(([side, player]) => [side, player?.name ?? '?'])),
    ...Object.fromEntries(
      sides.flatMap(([side, player]) => (player?.rating ? [[`${side}Elo`, `${player.rating}`]] : [])),
    ),
    ...provisionalTags(pairing),
  };
}

/** A PGN file gives such a game as unfinished, and what it counts as meanwhile in a tag of its own. */
export function provisionalTags(pairing: Pairing): Record<string, string> {
  const result = boardResultOf(pairing);
  return result && isProvisional(pairing) ? { ProvisionalResult: result } : {};
}

export function pgnResultOf(pairing: Pairing): GameResult | '*' {
  const result = isProvisional(pairing) ? null : boardResultOf(pairing);
  return (result && PGN_RESULTS[result]) ?? '*';
}

/** A relayed board's moves until a moment, with the names of this view and the desk's result. */
export function relayedBoardPgn(
  view: TournamentView,
  games: RelayedGames,
  pairing: Pairing,
  untilMs: number,
): string | null {
  const game = isRelayed(pairing) && games.of(pairing);
  return game ? relayedPgn(game, untilMs, boardTags(view, pairing), pgnResultOf(pairing)) : null;
}

export function relayedPgnsOf(
  seen: TournamentView,
  games: RelayedGames,
  round: number,
  nowMs: number,
): Record<number, string> {
  const untilMs = nowMs - seen.settings.broadcastDelayMs;
  const pgns = seen.pairings
    .filter((pairing) => pairing.round === round)
    .map((pairing) => [pairing.id, relayedBoardPgn(seen, games, pairing, untilMs)] as const);
  return Object.fromEntries(pgns.flatMap(([id, pgn]) => (pgn ? [[id, pgn]] : [])));
}
