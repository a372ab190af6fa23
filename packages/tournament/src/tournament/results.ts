import { opposite, type Color } from '@pawnhall/engine';
import type { RoundEntry } from '../crosstable.ts';
import type { BoardResult, Pairing } from './state.ts';

export type Score = 'win' | 'draw' | 'loss' | 'forfeit-win' | 'forfeit-loss' | 'nothing';

const SCORES: Record<BoardResult, readonly [white: Score, black: Score]> = {
  '1-0': ['win', 'loss'],
  '0-1': ['loss', 'win'],
  '1/2-1/2': ['draw', 'draw'],
  '+-': ['forfeit-win', 'forfeit-loss'],
  '-+': ['forfeit-loss', 'forfeit-win'],
  '--': ['forfeit-loss', 'forfeit-loss'],
  '0-0': ['loss', 'loss'],
  '1/2-0': ['draw', 'loss'],
  '0-1/2': ['loss', 'draw'],
  void: ['nothing', 'nothing'],
};

/** The result that counts: the ruling, else the report, else a provisional ruling. */
export function boardResultOf({ ruling, report }: Pick<Pairing, 'ruling' | 'report'>): BoardResult | null {
  if (ruling && !ruling.isProvisional) return ruling.result;
  return report?.result ?? ruling?.result ?? null;
}

/** Whether the result that counts is one that the desk entered only for now. */
export function isProvisional({ ruling, report }: Pick<Pairing, 'ruling' | 'report'>): boolean {
  return report === null && ruling !== null && ruling.isProvisional;
}

/** A board is open until it has a result that is neither provisional nor disputed. */
export function isOpen({ ruling, report, conflict }: Pairing): boolean {
  return conflict !== null || (report === null && (ruling === null || ruling.isProvisional));
}

export function isPostponed(pairing: Pairing): boolean {
  return !!pairing.postponed && boardResultOf(pairing) === null;
}

/** A provisional result or a postponement leaves a board open, but lets the next round be paired. */
export function holdsUpPairing(pairing: Pairing): boolean {
  return pairing.conflict !== null || (boardResultOf(pairing) === null && !pairing.postponed);
}

/** When the result that counts first came, or 0. A correction does not make a game end later. */
export function endedAtMs({ report, ruling }: Pairing): number {
  return report?.atMs ?? ruling?.atMs ?? 0;
}

export function scoreOf(result: BoardResult, color: Color): Score {
  return SCORES[result][color === 'white' ? 0 : 1];
}

export function resultWith(white: Score, black: Score): BoardResult | undefined {
  return (Object.keys(SCORES) as BoardResult[]).find((key) => SCORES[key][0] === white && SCORES[key][1] === black);
}

/** The same outcome for each player, after they have changed colours. */
export function mirrored(result: BoardResult): BoardResult {
  return resultWith(scoreOf(result, 'black'), scoreOf(result, 'white')) ?? result;
}

export function isForfeit(result: BoardResult | null): boolean {
  return result === '+-' || result === '-+' || result === '--';
}

/** The result of a board to which these players came, or `null` if both did. */
export function forfeitResult(came: (color: Color) => boolean): BoardResult | null {
  const score = (color: Color): Score => (came(color) ? 'forfeit-win' : 'forfeit-loss');
  return resultWith(score('white'), score('black')) ?? null;
}

export function hasForfeited(pairing: Pairing, color: Color): boolean {
  const result = boardResultOf(pairing);
  return result !== null && scoreOf(result, color) === 'forfeit-loss';
}

/** The result once this player is marked as not having come, or no longer is. The opponent's mark stays. */
export function toggledForfeit(pairing: Pairing, color: Color): BoardResult | null {
  return forfeitResult((side) =>
    side === color ? hasForfeited(pairing, color) : !hasForfeited(pairing, opposite(color)),
  );
}

/** A board as one of its players' crosstable cell. */
export function entryOf(pairing: Pairing, color: Color): RoundEntry {
  const opponent = color === 'white' ? pairing.black : pairing.white;
  const result = boardResultOf(pairing);
  const score = result === null ? 'unknown' : scoreOf(result, color);
  if (score === 'nothing') return { kind: 'bye', bye: 'zero' };
  if (score === 'forfeit-win' || score === 'forfeit-loss') {
    const won = score === 'forfeit-win';
    return { kind: 'forfeit', opponent, color: pairing.quirk === 'no-colors' ? null : color, won };
  }
  return { kind: 'game', opponent, color, outcome: score, rated: pairing.quirk !== 'unrated' };
}
