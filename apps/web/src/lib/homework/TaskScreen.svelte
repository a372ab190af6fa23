<!-- @component The puzzles or positions of one task of the learner's homework. It is made anew for each. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { currentLearner, homeworkOf, watched } from '#lib/learn/learner.ts';
  import { readProgress } from '#lib/learn/progress.ts';
  import PuzzleView from '#lib/learn/puzzles/PuzzleView.svelte';
  import Stage from '#lib/learn/Stage.svelte';
  import Problem from '#lib/ui/Problem.svelte';
  import { marksOf } from '@pawnhall/tournament/teaching';
  import { homeworkPuzzles } from './homework-puzzles.ts';
  import Marks from './Marks.svelte';
  import { taskTitle } from './tasks.ts';

  let { key, index }: { key: string; index: number } = $props();

  const learner = $derived(watched(currentLearner));
  const homework = $derived(learner && watched(homeworkOf(learner).read).find((one) => one.key === key));
  const task = $derived(homework?.tasks[index]);
  const run = $derived(`homework ${learner?.member} ${key} ${index}` as const);
</script>

{#if homework && task && task.kind !== 'lesson'}
  <Stage title={taskTitle(task)}>
    <div class="head">
      <h1>{taskTitle(task)}</h1>
      <Marks marks={marksOf(homework, watched(readProgress))[index]!} />
    </div>
    <PuzzleView topic={run} source={homeworkPuzzles(homework, index)} />
  </Stage>
{:else}
  <Problem title={t('homework.missing.title')} text={t('homework.missing.text')} />
{/if}
