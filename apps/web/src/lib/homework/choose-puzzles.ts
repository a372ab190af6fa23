import { builtInPuzzles, choosePuzzle, type Theme } from '@pawnhall/analysis/puzzles';
import type { Task } from '@pawnhall/tournament/teaching';

/** As near to `grade` as the theme has them, the easiest first. This module holds the puzzles, so it is loaded on demand. */
export function puzzleTask(theme: Theme | 'mixed', grade: number, count: number): Task {
  let left = builtInPuzzles().filter(({ themes }) => theme === 'mixed' || themes.includes(theme));
  const chosen = [];
  while (chosen.length < count && left.length > 0) {
    const puzzle = choosePuzzle(left, grade, [], Math.random)!;
    chosen.push(puzzle);
    left = left.filter((other) => other !== puzzle);
  }
  chosen.sort((one, other) => one.grade - other.grade);
  return { kind: 'puzzles', theme, positions: chosen.map(({ fen, moves, lastMove }) => ({ fen, moves, lastMove })) };
}
