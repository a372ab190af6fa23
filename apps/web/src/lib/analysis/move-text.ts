import { showMoves } from '#lib/i18n/piece-letters.ts';
import { formatSan, play, type Position, type Uci } from '@pawnhall/engine';

type Counter = Pick<Position, 'turn' | 'fullmoves'>;

/** `12.` or `12…`, for the move that is to be played. */
export function moveNumber({ turn, fullmoves }: Counter): string {
  return fullmoves + (turn === 'white' ? '.' : '…');
}

/** Such as `12… Nf6 13. Bg5`, as it is shown. */
export function formatLine({ turn, fullmoves }: Counter, sans: readonly string[]): string {
  const skipped = turn === 'black' ? 1 : 0;
  const moves = sans.map((san, index) => {
    const ply = index + skipped;
    if (ply % 2 === 0) return `${fullmoves + ply / 2}. ${san}`;
    return index === 0 ? `${fullmoves}… ${san}` : san;
  });
  return showMoves(moves.join(' '));
}

/** It stops short at an illegal move. */
export function sansOf(start: Position, moves: readonly Uci[]): string[] {
  const sans: string[] = [];
  let position = start;
  for (const uci of moves) {
    const next = play(position, uci);
    if (!next) break;
    sans.push(formatSan(position, uci));
    position = next;
  }
  return sans;
}
