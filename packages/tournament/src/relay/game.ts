import { formatFen, parseFen, play, type Position, type Variant } from '@pawnhall/engine';
import { formatPgn, type PgnGame } from '@pawnhall/engine/pgn';

/** The moves that have been sent from one attempt at a wooden board. It holds no name. */
export type RelayedGame = {
  readonly pairing: number;
  readonly attempt: number;
  readonly variant: Variant;
  readonly startFen: string;
  /** In UCI, with a space between. A backup has thousands of games, and a list for each would make it slow to read. */
  readonly moves: string;
  /** For each move: the mover's time left if that was sent, and when the move arrived. */
  readonly clocksMs: readonly (number | null)[];
  readonly arrivalsMs: readonly number[];
  /** When a result came with the moves. */
  readonly endedMs: number | null;
  /** It goes up with each change. */
  readonly revision: number;
};

export type RelayedPosition = {
  readonly moves: readonly string[];
  readonly position: Position;
  readonly isOver: boolean;
};

export function movesOf({ moves }: Pick<RelayedGame, 'moves'>): string[] {
  return moves ? moves.split(' ') : [];
}

/** The game as it had arrived by a moment, or `null` if its moves are not legal, as only a damaged backup's can be. */
export function relayedAt(game: RelayedGame, untilMs: number): RelayedPosition | null {
  const moves = movesOf(game).slice(0, game.arrivalsMs.findLastIndex((ms) => ms <= untilMs) + 1);
  const start = parseFen(game.startFen, game.variant);
  const position = moves.reduce((before, uci) => before && play(before, uci), start.ok ? start.value : null);
  return position && { moves, position, isOver: (game.endedMs ?? Infinity) <= untilMs };
}

/** When the first thing arrived that came after a moment. */
export function nextRelayedMs({ arrivalsMs, endedMs }: RelayedGame, afterMs: number): number | null {
  return arrivalsMs.find((ms) => ms > afterMs) ?? (endedMs !== null && endedMs > afterMs ? endedMs : null);
}

export function relayedPgn(
  game: RelayedGame,
  untilMs: number,
  tags: Record<string, string>,
  result: PgnGame['result'],
): string {
  const start = parseFen(game.startFen, game.variant);
  const moves = relayedAt(game, untilMs)?.moves.map((uci, ply) => ({ uci, clockMs: game.clocksMs[ply] ?? undefined }));
  return formatPgn({ tags, start: start.ok ? start.value : undefined, moves: moves ?? [], result });
}

type Sent = Pick<PgnGame, 'start' | 'moves'> & { readonly isOver: boolean };

/**
 * What is known of a board once this has been sent, or `known` itself if that is nothing new. Moves that were known
 * keep their times, so a correction holds back only what follows it.
 */
export function withSent(
  known: RelayedGame | undefined,
  { id: pairing, attempt }: { readonly id: number; readonly attempt: number },
  { start, moves: sent, isOver }: Sent,
  nowMs: number,
): RelayedGame {
  const startFen = formatFen(start);
  const same = known?.attempt === attempt && known.startFen === startFen ? known : undefined;
  const old = same ? movesOf(same) : [];
  const differs = sent.findIndex(({ uci }, ply) => uci !== old[ply]);
  const kept = same?.arrivalsMs.slice(0, differs < 0 ? sent.length : differs) ?? [];
  // A laptop's clock can be set back, and no move may be shown before the one that it follows.
  const arrivalMs = Math.max(nowMs, kept.at(-1) ?? 0);
  const moves = sent.map(({ uci }) => uci).join(' ');
  const clocksMs = sent.map(({ clockMs }) => (clockMs === undefined ? null : Math.min(Math.round(clockMs), 1e10)));
  if (same?.moves === moves && same.clocksMs.join() === clocksMs.join() && isOver === (same.endedMs !== null))
    return same;
  return {
    ...{ pairing, attempt, variant: start.variant, startFen, moves, clocksMs },
    arrivalsMs: sent.map((_, ply) => kept[ply] ?? arrivalMs),
    endedMs: isOver ? ((same?.moves === moves ? same.endedMs : null) ?? arrivalMs) : null,
    revision: (known?.revision ?? 0) + 1,
  };
}
