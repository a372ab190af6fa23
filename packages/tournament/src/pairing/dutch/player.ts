import { type Color, opposite } from '@pawnhall/engine';
import { type Crosstable, pointsFor, type RoundEntry, wasPaired } from '../../crosstable.ts';
import type { ColorPreference, Float } from '../types.ts';

/** Scores are whole numbers of hundredths, so that equal scores compare equal. */
export const SCORE_UNIT = 100;

/** What the Dutch system knows of a player before a round. */
export type Player = {
  readonly id: number;
  /** The place in the crosstable, from 0. */
  readonly index: number;
  readonly isPresent: boolean;
  /** The pairing number, counting only those who are in this round or were in an earlier one. */
  readonly entryNumber: number;
  readonly realScore: number;
  /** With this round's fictitious points. */
  readonly score: number;
  readonly colors: readonly Color[];
  readonly colorDifference: number;
  readonly preference: ColorPreference | null;
  readonly opponents: readonly number[];
  readonly floats: readonly [Float, Float];
  readonly unplayedRounds: number;
  /** The rounds that bar the player from the bye (C2). */
  readonly freeWins: number;
  readonly isTopscorer: boolean;
};

export function byRank(a: Player, b: Player): number {
  return b.score - a.score || a.index - b.index;
}

function toScore(points: number): number {
  return Math.round(points * SCORE_UNIT);
}

function preferenceOf(colors: readonly Color[], difference: number): ColorPreference | null {
  const last = colors.at(-1);
  if (last === undefined) return null;
  const balancing = difference > 0 ? 'black' : 'white';
  if (Math.abs(difference) > 1) return { color: balancing, strength: 'absolute' };
  if (last === colors.at(-2)) return { color: opposite(last), strength: 'absolute' };
  return difference === 0 ? { color: opposite(last), strength: 'mild' } : { color: balancing, strength: 'strong' };
}

/** By place in the crosstable, what each player scored in a round. */
function scoresIn({ players, points }: Crosstable, round: number): number[] {
  return players.map(({ rounds }) => toScore(pointsFor(rounds[round - 1], points)));
}

function realScoresBefore({ players, points }: Crosstable, round: number): number[] {
  return players.map(({ rounds }) => {
    let score = 0;
    for (let index = 0; index < round - 1; index++) score += toScore(pointsFor(rounds[index], points));
    return score;
  });
}

/** By start number, the scores on which a round is or was paired. */
function pairingScores(table: Crosstable, round: number, realScores: readonly number[]): Map<number, number> {
  const bonuses = new Map<number, number>();
  for (const { firstRound, lastRound, players, points } of table.accelerations) {
    if (firstRound <= round && round <= lastRound) for (const id of players) bonuses.set(id, toScore(points));
  }
  const scores = new Map<number, number>();
  table.players.forEach(({ id }, index) => scores.set(id, realScores[index]! + (bonuses.get(id) ?? 0)));
  return scores;
}

/** The float that each player got in each of the two rounds before `round`, the later first. */
function recentFloats(table: Crosstable, round: number, realScores: readonly number[]): Float[][] {
  return [round - 1, round - 2].map((past) => {
    if (past < 1) return [];
    const gains = scoresIn(table, past);
    realScores = realScores.map((score, index) => score - gains[index]!);
    const scores = pairingScores(table, past, realScores);
    return table.players.map(({ id, rounds }) => {
      const entry = rounds[past - 1];
      if (entry?.kind !== 'game') return pointsFor(entry, table.points) > table.points.loss ? 'down' : null;
      const own = scores.get(id)!;
      const other = scores.get(entry.opponent) ?? own;
      return own > other ? 'down' : own < other ? 'up' : null;
    });
  });
}

function isFreeWin(entry: RoundEntry | null | undefined, { points }: Crosstable): boolean {
  if (entry?.kind === 'forfeit' && entry.won) return true;
  if (entry?.kind === 'bye' && (entry.bye === 'pairing' || entry.bye === 'full')) return true;
  return pointsFor(entry, points) >= points.win;
}

/** Everyone in the crosstable, in its order, as they stand before `round`. */
export function playersBefore(table: Crosstable, round: number, absent: readonly number[] = []): Player[] {
  const absentees = new Set(absent);
  const realScores = realScoresBefore(table, round);
  const scores = pairingScores(table, round, realScores);
  const [lastFloats, earlierFloats] = recentFloats(table, round, realScores);
  const perfectScore = (round - 1) * toScore(Math.max(table.points.win, table.points.draw));
  let entryNumber = 0;

  return table.players.map(({ id, rounds }, index) => {
    const colors: Color[] = [];
    const opponents: number[] = [];
    let colorDifference = 0;
    let freeWins = 0;
    let hasEntered = false;
    for (let past = 0; past < round - 1; past++) {
      const entry = rounds[past];
      hasEntered ||= wasPaired(entry);
      if (entry?.kind === 'game') {
        colors.push(entry.color);
        opponents.push(entry.opponent);
        colorDifference += entry.color === 'white' ? 1 : -1;
      } else if (isFreeWin(entry, table)) {
        freeWins++;
      }
    }
    const announced = rounds[round - 1];
    const isPresent = !absentees.has(id) && (!announced || wasPaired(announced));
    if (isPresent || hasEntered) entryNumber++;
    const score = scores.get(id)!;
    return {
      id,
      index,
      isPresent,
      entryNumber,
      realScore: realScores[index]!,
      score,
      colors,
      colorDifference,
      preference: preferenceOf(colors, colorDifference),
      opponents,
      floats: [lastFloats![index] ?? null, earlierFloats![index] ?? null],
      unplayedRounds: round - 1 - colors.length,
      freeWins,
      isTopscorer: round === table.totalRounds && 2 * score > perfectScore,
    };
  });
}
