import type { BoardResult } from '@pawnhall/tournament/tournament';
import { formatDecimal } from './format.ts';
import { leftToRight } from './language.ts';
import { t } from './t.ts';

const SIGNS: Record<Exclude<BoardResult, 'void'>, string> = {
  '1-0': '1–0',
  '0-1': '0–1',
  '1/2-1/2': '½–½',
  '+-': '+ −',
  '-+': '− +',
  '--': '− −',
  '0-0': '0–0',
  '1/2-0': '½–0',
  '0-1/2': '0–½',
};

/** Points as chess players write them: 2½. */
export function formatPoints(points: number): string {
  return leftToRight(points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : formatDecimal(points));
}

export function pointsText(points: number): string {
  if (points === 0.5) return t('results.halfPoint');
  return t('results.points', { count: points, points: formatPoints(points) });
}

export function resultSign(result: BoardResult): string {
  return result === 'void' ? t('results.voidSign') : leftToRight(SIGNS[result]);
}

export function resultText(result: BoardResult, white: string, black: string): string {
  return t(`results.text.${result}`, { white, black });
}
