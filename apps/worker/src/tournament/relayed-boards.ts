import { COLORS, formatFen, opposite } from '@pawnhall/engine';
import type { Clock } from '@pawnhall/engine/game';
import { liveBoardId, type LiveBoard } from '@pawnhall/protocol/feed';
import { nextRelayedMs, relayedAt, type RelayedGame, type RelayedPosition } from '@pawnhall/tournament/relay';
import { boardResultOf, currentPairings, isRelayed, TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';
import type { Pairing, TournamentView } from '@pawnhall/tournament/tournament';
import type { RelayedGames } from './relayed-games.ts';

type Shown = { readonly pairing: Pairing; readonly game: RelayedGame; readonly eventCount: number };

/** The relayed boards of the current round as viewers may see them, and which of them the feed has been sent. */
export class RelayedBoards {
  readonly #games: RelayedGames;
  /** Empty after a sleep, when every board is sent again. */
  #sent = new Map<number, number>();

  constructor(games: RelayedGames) {
    this.#games = games;
  }

  all(seen: TournamentView, nowMs: number): LiveBoard[] {
    this.#sent.clear();
    return this.changed(seen, nowMs);
  }

  changed(seen: TournamentView, nowMs: number): LiveBoard[] {
    const untilMs = nowMs - seen.settings.broadcastDelayMs;
    const shown = this.#shown(seen, untilMs);
    const fresh = shown.filter(({ pairing, eventCount }) => this.#sent.get(pairing.id) !== eventCount);
    this.#sent = new Map(shown.map(({ pairing, eventCount }) => [pairing.id, eventCount]));
    return fresh.flatMap((one) => liveBoardOf(one, untilMs, nowMs) ?? []);
  }

  /** When the broadcast delay will next let a move through, after it did at `toldMs`. */
  nextRevealMs(seen: TournamentView, toldMs: number): number | null {
    const { broadcastDelayMs } = seen.settings;
    const untilMs = toldMs - broadcastDelayMs;
    const times = this.#shown(seen, untilMs).flatMap(({ game }) => nextRelayedMs(game, untilMs) ?? []);
    return times.length > 0 ? Math.min(...times) + broadcastDelayMs : null;
  }

  #shown(seen: TournamentView, untilMs: number): Shown[] {
    if (!seen.pairings.some(({ relay }) => relay)) return [];
    return currentPairings(seen).flatMap((pairing) => {
      const game = isRelayed(pairing) && this.#games.of(pairing);
      if (!game) return [];
      // It must differ whenever the board does: with an upload, with the delay, and with the desk's result.
      const steps = [...game.arrivalsMs, game.endedMs ?? Infinity].filter((ms) => ms <= untilMs).length;
      const eventCount = 2 * (game.revision * (TOURNAMENT_LIMITS.relayedPlies + 2) + steps);
      return { pairing, game, eventCount: eventCount + (boardResultOf(pairing) ? 1 : 0) };
    });
  }
}

function liveBoardOf({ pairing, game, eventCount }: Shown, untilMs: number, sentMs: number): LiveBoard | null {
  const reached = relayedAt(game, untilMs);
  if (!reached) return null;
  const { moves, position } = reached;
  const isOver = reached.isOver || boardResultOf(pairing) !== null;
  return {
    gameId: liveBoardId(pairing)!,
    fen: formatFen(position),
    lastMove: moves.at(-1) ?? null,
    ply: moves.length,
    clock: clockOf(game, reached, isOver),
    status: isOver ? 'over' : moves.length > 0 ? 'playing' : 'waiting',
    ...{ sentMs, eventCount, relayed: { variant: game.variant, startFen: game.startFen, moves } },
  };
}

/** Once each side's last move has come with a time. The player to move has been thinking since the last one arrived. */
function clockOf(
  { clocksMs, arrivalsMs }: RelayedGame,
  { moves, position }: RelayedPosition,
  isOver: boolean,
): Clock | null {
  const last = moves.length - 1;
  const [white, black] = COLORS.map((color) => clocksMs[color === opposite(position.turn) ? last : last - 1] ?? null);
  if (typeof white !== 'number' || typeof black !== 'number') return null;
  const face = (leftMs: number): Clock['faces']['white'] => ({ leftMs, lagAllowanceMs: 0, lagMs: 0 });
  return {
    settings: { initialMs: Math.max(1, white, black), incrementMs: 0 },
    faces: { white: face(white), black: face(black) },
    running: isOver ? null : { color: position.turn, sinceMs: arrivalsMs[last]! },
  };
}
