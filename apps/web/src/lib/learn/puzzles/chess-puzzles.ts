import { t } from '#lib/i18n/t.ts';
import { builtInPuzzles, choosePuzzle, isAnswer, type Puzzle, type Theme } from '@pawnhall/analysis/puzzles';
import { play } from '@pawnhall/engine';
import { isMate } from '@pawnhall/analysis/tactics';
import { positionFrom } from '../positions.ts';
import { puzzleLevelOf, readProgress, recordPuzzleSeen, recordPuzzleTry } from '../progress.ts';
import { objectionTo } from './objection.ts';
import type { Challenge, Source } from './source.ts';

type ChessPuzzle = Challenge & Puzzle;

/** The built-in puzzles of one theme, or of all. This module holds their data, so it is loaded on demand. */
export function chessPuzzles(theme: Theme | null): Source<ChessPuzzle> {
  const puzzles = builtInPuzzles().filter(({ themes }) => !theme || themes.includes(theme));
  const challengeOf = (puzzle: Puzzle | null | undefined): ChessPuzzle | null =>
    puzzle ? { ...puzzle, variant: 'standard' } : null;
  const themeOf = ({ themes }: Puzzle): Theme => theme ?? themes[0]!;

  return {
    next() {
      const progress = readProgress();
      const puzzle = choosePuzzle(puzzles, puzzleLevelOf(progress), progress.puzzles.seen, Math.random);
      if (puzzle) recordPuzzleSeen(puzzle.id);
      return Promise.resolve(challengeOf(puzzle));
    },
    resume: (saved) => Promise.resolve(challengeOf(puzzles.find(({ id }) => id === saved.id))),
    wording(puzzle) {
      const own = themeOf(puzzle);
      return {
        tell: t('puzzles.tell', { color: positionFrom(puzzle.fen).turn }),
        // Among mixed puzzles, seeing which tactic is there is part of the task.
        ask: theme || own.startsWith('mate') ? t(`puzzles.ask.${own}`) : t('puzzles.ask.mixed'),
        idea: t(`puzzles.idea.${own}`),
      };
    },
    judge(_puzzle, position, move, solution) {
      if (isAnswer(position, move, solution)) return Promise.resolve(null);
      return Promise.resolve(objectionTo(position, move, isMate(play(position, solution)!)));
    },
    praise: (puzzle, san) => ({
      tone: 'good',
      text: san.endsWith('#')
        ? t('puzzles.praise.mate')
        : t('puzzles.praise.tactic', { theme: themeOf(puzzle).split('-')[0]! }),
    }),
    onrated: ({ grade }, isSolved) => recordPuzzleTry(grade, isSolved),
  };
}
