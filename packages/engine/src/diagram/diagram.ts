import { legalMoves, play } from '../moves.ts';
import { formatFen } from '../notation/format-fen.ts';
import { parseFen, type FenError } from '../notation/parse-fen.ts';
import type { Position } from '../position.ts';
import type { Result } from '../result.ts';
import { opposite, type Color, type Uci } from '../types.ts';
import { pieceMoves, placementAfter, squaresHeldBy } from './piece-moves.ts';
import { formatPlacement, parsePlacement, type Placement } from './placement.ts';

/** Any pieces on a board, as a teacher sets them up: a lone knight as well as a position from a game. */
export type Diagram = {
  readonly placement: Placement;
  /** A side with no pieces never has the move. */
  readonly turn: Color;
  /** `null` unless a game could be played from it. */
  readonly position: Position | null;
  readonly moves: readonly Uci[];
};

/** A FEN does not name its variant, but having no kings or an odd castling right gives it away. */
export function parseAnyFen(fen: string): Result<Position, FenError> {
  const standard = parseFen(fen);
  if (standard.ok) return standard;
  const other = parseFen(fen, standard.error.code === 'castling' ? 'chess960' : 'pawns');
  return other.ok ? other : standard;
}

/** `null` if the FEN's first field is no board. */
export function readDiagram(fen: string): Diagram | null {
  const [board = '', side] = fen.split(' ');
  const placement = parsePlacement(board);
  if (!placement) return null;
  const written = side === 'b' ? 'black' : 'white';
  const [own, other] = [squaresHeldBy(placement, written), squaresHeldBy(placement, opposite(written))];
  // One side's pawns alone would be a Pawn Game that is over.
  const parsed = own.length > 0 && other.length > 0 ? parseAnyFen(fen) : null;
  if (parsed?.ok) return { placement, turn: written, position: parsed.value, moves: legalMoves(parsed.value) };
  const turn = own.length === 0 && other.length > 0 ? opposite(written) : written;
  return { placement, turn, position: null, moves: pieceMoves(placement, turn) };
}

/** The FEN after one of the diagram's `moves`, or `null` for any other. */
export function playInDiagram({ placement, turn, position, moves }: Diagram, uci: Uci): string | null {
  if (!moves.includes(uci)) return null;
  if (position) return formatFen(play(position, uci)!);
  const after = placementAfter(placement, uci);
  // With no game to end, a side that cannot move is passed over.
  const next = pieceMoves(after, opposite(turn)).length > 0 ? opposite(turn) : turn;
  return `${formatPlacement(after)} ${next[0]} - - 0 1`;
}
