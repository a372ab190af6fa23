import { squaresOf } from '#lib/board/gestures.ts';
import type { Arrow } from '#lib/board/ground.ts';
import { showMoves } from '#lib/i18n/piece-letters.ts';
import { t } from '#lib/i18n/t.ts';
import { formatSan, type Uci } from '@pawnhall/engine';
import { readDiagram } from '@pawnhall/engine/diagram';
import type { ClassroomView } from '@pawnhall/tournament/teaching';

export function moveText(fen: string, uci: Uci): string {
  if (uci.slice(0, 2) === uci.slice(2)) return '--';
  const { position, moves } = readDiagram(fen)!;
  const isLegal = position && moves.includes(uci);
  return showMoves(isLegal ? formatSan(position, uci) : squaresOf(uci).join('–') + uci.slice(4).toUpperCase());
}

/** Empty where only one side has pieces. */
export function turnText(fen: string): string {
  const { placement, turn } = readDiagram(fen)!;
  return Object.values(placement).some(({ color }) => color !== turn) ? t('classroom.toMove', { turn }) : '';
}

/** The commonest answer stands out. Promotions to different pieces share an arrow. */
export function tallyArrows(tally: ClassroomView['tally']): Arrow[] {
  const counts = new Map<string, number>();
  for (const { move, count } of tally) counts.set(move.slice(0, 4), (counts.get(move.slice(0, 4)) ?? 0) + count);
  const most = Math.max(...counts.values());
  return Array.from(counts, ([move, count]) => {
    const [from, to] = squaresOf(move);
    return { from, to, tone: count === most ? 'blue' : 'paleBlue', label: { text: String(count) } };
  });
}

export function arrowsOf({ shown, tally }: ClassroomView): Arrow[] {
  const drawn = shown?.shapes.map(({ from, to, color }): Arrow => ({ from, to, tone: color })) ?? [];
  return [...drawn, ...tallyArrows(tally)];
}
