import { formatDay } from '#lib/i18n/format.ts';
import { t } from '#lib/i18n/t.ts';
import { LESSONS } from '#lib/learn/course/index.ts';
import { THEMES } from '@pawnhall/analysis/puzzles';
import type { Group } from '@pawnhall/tournament/club';
import type { Homework, Task } from '@pawnhall/tournament/teaching';

/** A script may name a lesson or a theme that this release does not have. */
export function taskTitle(task: Task): string {
  if (task.kind === 'own') return task.title;
  if (task.kind === 'puzzles') {
    const theme = THEMES.find((one) => one === task.theme) ?? 'mixed';
    return t('homework.puzzles', { theme: t(`puzzles.topics.${theme}`) });
  }
  const lesson = LESSONS.find(({ id }) => id === task.lesson);
  return lesson ? t(lesson.title) : task.lesson;
}

export function taskHref({ key, tasks }: Homework, index: number): string {
  const task = tasks[index]!;
  return task.kind === 'lesson' ? `/learn/lesson/${task.lesson}` : `/learn/homework/${key}/${index}`;
}

export function describeDates({ date, due }: Homework): string {
  const day = formatDay(due ?? date, { weekday: 'long', day: 'numeric', month: 'long' });
  return t(due ? 'homework.due' : 'homework.set', { day });
}

export function groupOf({ group }: Homework, groups: readonly Group[]): string {
  return groups.find(({ id }) => id === group)?.name ?? t('homework.everybody');
}
