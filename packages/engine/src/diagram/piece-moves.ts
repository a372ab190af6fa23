import { opposite, type Color, type PieceRole, type Square, type Uci } from '../types.ts';
import { pieceOfLetter, withPiece, type Placement } from './placement.ts';

type Step = readonly [files: number, ranks: number];

const STRAIGHT: readonly Step[] = [[1, 0], [-1, 0], [0, 1], [0, -1]]; // prettier-ignore
const DIAGONAL: readonly Step[] = [[1, 1], [1, -1], [-1, 1], [-1, -1]]; // prettier-ignore
const STEPS: Record<Exclude<PieceRole, 'pawn'>, readonly Step[]> = {
  king: [...STRAIGHT, ...DIAGONAL],
  queen: [...STRAIGHT, ...DIAGONAL],
  rook: STRAIGHT,
  bishop: DIAGONAL,
  knight: DIAGONAL.flatMap(([files, ranks]): Step[] => [[files, 2 * ranks], [2 * files, ranks]]), // prettier-ignore
};

function shifted(square: Square, [files, ranks]: Step): Square | null {
  const name = String.fromCharCode(square.charCodeAt(0) + files, square.charCodeAt(1) + ranks);
  return /^[a-h][1-8]$/.test(name) ? (name as Square) : null;
}

function pawnTargets(placement: Placement, from: Square, color: Color): Square[] {
  const forward = color === 'white' ? 1 : -1;
  const one = shifted(from, [0, forward]);
  const two = from[1] === (color === 'white' ? '2' : '7') ? shifted(from, [0, 2 * forward]) : null;
  const steps = one && !placement[one] ? [one, ...(two && !placement[two] ? [two] : [])] : [];
  const captures = [-1, 1].flatMap((files) => shifted(from, [files, forward]) ?? []);
  return [...steps, ...captures.filter((to) => placement[to]?.color === opposite(color))];
}

function targetsOf(placement: Placement, from: Square): Square[] {
  const { color, role } = placement[from]!;
  if (role === 'pawn') return pawnTargets(placement, from, color);
  const targets: Square[] = [];
  for (const step of STEPS[role]) {
    for (let to = shifted(from, step); to && placement[to]?.color !== color; to = shifted(to, step)) {
      targets.push(to);
      if (placement[to] || role === 'king' || role === 'knight') break;
    }
  }
  return targets;
}

export function squaresHeldBy(placement: Placement, color: Color): Square[] {
  return (Object.keys(placement) as Square[]).filter((square) => placement[square]!.color === color);
}

function isKingAttacked(placement: Placement, color: Color): boolean {
  return squaresHeldBy(placement, opposite(color)).some((from) =>
    targetsOf(placement, from).some((to) => placement[to]?.role === 'king'),
  );
}

export function placementAfter(placement: Placement, uci: Uci): Placement {
  const [from, to] = [uci.slice(0, 2) as Square, uci.slice(2, 4) as Square];
  const piece = placement[from]!;
  const role = pieceOfLetter(uci.slice(4))?.role ?? piece.role;
  return withPiece(withPiece(placement, from, null), to, { ...piece, role });
}

/** How pieces move where there is no legal position to ask. There is no castling and no en passant, and no king is taken. */
export function pieceMoves(placement: Placement, color: Color): Uci[] {
  const hasKing = squaresHeldBy(placement, color).some((square) => placement[square]!.role === 'king');
  return squaresHeldBy(placement, color).flatMap((from) =>
    targetsOf(placement, from).flatMap((to) => {
      if (placement[to]?.role === 'king') return [];
      if (hasKing && isKingAttacked(placementAfter(placement, from + to), color)) return [];
      const promotes = placement[from]!.role === 'pawn' && /[18]/.test(to);
      return promotes ? [...'qrbn'].map((letter) => from + to + letter) : [from + to];
    }),
  );
}
