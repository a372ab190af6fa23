import type { Theme } from '@pawnhall/analysis/puzzles';

/** Which puzzles: the Pawn Game's, chess puzzles of every theme or of one, or the player's own mistakes. */
export type Topic = 'pawns' | 'mixed' | Theme | 'mine';

/** A topic, or one task of one learner's homework. The puzzle that is open is kept for each. */
export type PuzzleRun = Topic | `homework ${string}`;

export function puzzlesHref(topic: Topic): string {
  if (topic === 'pawns') return '/learn/puzzles';
  return `/learn/puzzles?variant=standard${topic === 'mixed' ? '' : `&theme=${topic}`}`;
}
