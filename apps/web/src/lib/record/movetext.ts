import { withOwnLetters } from '#lib/i18n/piece-letters.ts';
import { analysisHref } from '#lib/analysis/href.ts';
import { formatSan, type Color, type Position, type Uci } from '@pawnhall/engine';
import type { BoardPage } from '@pawnhall/protocol/club';
import { playScoresheet } from '@pawnhall/tournament/club';

type SheetMove = { readonly uci: Uci; readonly san: string; readonly before: Position };

/** A board's saved scoresheet, played through. The server has checked every move. */
export function playedSheet({ variant, scoresheet }: BoardPage): { positions: Position[]; moves: SheetMove[] } {
  const { fen = null, moves = [] } = scoresheet ?? {};
  const played = playScoresheet({ variant, fen, moves });
  if (!played.ok) throw new Error(played.error.message);
  const positions = played.value;
  return {
    positions,
    moves: moves.map((uci, ply) => ({ uci, san: formatSan(positions[ply]!, uci), before: positions[ply]! })),
  };
}

/** The address of a wooden board's game on the analysis board. */
export function sheetHref(board: BoardPage, color?: Color): string {
  const { variant, scoresheet, white, black, result, date } = board;
  const played = (['1-0', '0-1', '1/2-1/2'] as const).find((one) => one === result);
  const fen = scoresheet?.fen ?? undefined;
  const round = String(board.round);
  return analysisHref({ variant, fen, moves: scoresheet?.moves, color, result: played, white, black, date, round });
}

/** `text` with one more move on the end, a line to each move number as on a scoresheet. */
export function withMove(text: string, { san, before }: Omit<SheetMove, 'uci'>): string {
  const written = text.trimEnd();
  if (before.turn === 'black') return `${written} ${withOwnLetters(san)} `.trimStart();
  return `${written.replace(/(^|\s+)\d+\.+$/, '')}\n${before.fullmoves}. ${withOwnLetters(san)} `.trimStart();
}
