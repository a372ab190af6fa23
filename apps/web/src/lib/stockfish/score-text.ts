import { formatDecimal } from '#lib/i18n/format.ts';
import { t } from '#lib/i18n/t.ts';
import type { Score } from '@pawnhall/analysis';

/** As players write it: `+1.3`, `−0.4`, or `#3` for a mate that White has in three. */
export function formatScore(score: Score): string {
  if (score.kind === 'mate') return score.moves === 0 ? '#' : `#${score.winner === 'black' ? '−' : ''}${score.moves}`;
  const pawns = formatDecimal(Math.abs(score.value) / 100, 1);
  return Math.abs(score.value) < 5 ? pawns : (score.value > 0 ? '+' : '−') + pawns;
}

export function describeScore(score: Score): string {
  if (score.kind === 'mate') return t('evaluation.mate', { color: score.winner, moves: score.moves });
  const pawns = Math.round(Math.abs(score.value) / 10) / 10;
  return pawns === 0
    ? t('evaluation.level')
    : t('evaluation.ahead', { color: score.value > 0 ? 'white' : 'black', pawns });
}
