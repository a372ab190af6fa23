import { t } from '#lib/i18n/t.ts';
import { readProgress, recordMissed, recordSolved } from '#lib/learn/progress.ts';
import { objectionTo } from '#lib/learn/puzzles/objection.ts';
import type { Challenge, Source } from '#lib/learn/puzzles/source.ts';
import { isAnswer, THEMES } from '@pawnhall/analysis/puzzles';
import { endingOf, play } from '@pawnhall/engine';
import { readDiagram } from '@pawnhall/engine/diagram';
import { exerciseKeys, type Homework } from '@pawnhall/tournament/teaching';

/** The positions of one task. One that was skipped, or whose solution was shown, comes round again. */
export function homeworkPuzzles(homework: Homework, index: number): Source {
  const task = homework.tasks[index]!;
  const keys = exerciseKeys(homework, index);
  const challenges = ('positions' in task ? task.positions : []).flatMap((position, at): Challenge[] => {
    const variant = readDiagram(position.fen)?.position?.variant;
    return variant ? [{ ...position, id: keys[at]!, variant }] : [];
  });
  const theme = THEMES.find((one) => task.kind === 'puzzles' && one === task.theme);
  return {
    next(previous) {
      const after = challenges.findIndex(({ id }) => id === previous?.id) + 1;
      const { solved } = readProgress();
      const inTurn = [...challenges.slice(after), ...challenges.slice(0, after)];
      return Promise.resolve(inTurn.find(({ id }) => !solved.includes(id)) ?? null);
    },
    resume: (saved) => Promise.resolve(challenges.find(({ id }) => id === saved.id) ?? null),
    wording: ({ fen }) => ({
      tell: t('puzzles.tell', { color: readDiagram(fen)!.turn }),
      ask: theme ? t(`puzzles.ask.${theme}`) : t('homework.findMove'),
      idea: t(theme ? `puzzles.idea.${theme}` : 'puzzles.idea.marked'),
    }),
    judge({ variant }, position, move, solution) {
      if (isAnswer(position, move, solution)) return Promise.resolve(null);
      if (variant === 'pawns') return Promise.resolve({ remark: { tone: 'warning', text: t('puzzles.wrong.weaker') } });
      return Promise.resolve(objectionTo(position, move, endingOf(play(position, solution)!)?.kind === 'checkmate'));
    },
    praise: (_challenge, move) => ({ tone: 'good', text: t('homework.right', { move }) }),
    onrated: ({ id }, isSolved) => void (isSolved || recordMissed(id)),
    onsolved: ({ id }) => recordSolved(id),
  };
}
