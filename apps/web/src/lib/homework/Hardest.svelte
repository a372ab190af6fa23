<!-- @component The exercises that most got wrong. Each is one tap from the teaching board. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import { LESSONS } from '#lib/learn/course/index.ts';
  import { putUp } from '#lib/teach/put-up.ts';
  import { boardOfLine } from '#lib/teach/steps.ts';
  import { readDiagram } from '@pawnhall/engine/diagram';
  import type { HomeworkGrid, Task, TeachingBoard } from '@pawnhall/tournament/teaching';
  import { taskTitle } from './tasks.ts';

  let { grid }: { grid: HomeworkGrid } = $props();

  const MOST_SHOWN = 4;

  const club = useClub();

  /** A question about manners has no board. */
  function exerciseOf(task: Task, index: number): { board: TeachingBoard | null; ask: string } {
    if (task.kind !== 'lesson') {
      const { fen, moves } = task.positions[index]!;
      return { board: { ...boardOfLine(fen, moves), orientation: readDiagram(fen)!.turn }, ask: '' };
    }
    const exercise = LESSONS.find(({ id }) => id === task.lesson)?.exercises[task.exercises[index]!];
    const board = exercise?.fen ? boardOfLine(exercise.fen, exercise.before ?? []) : null;
    return { board: board && { ...board, at: board.steps.length - 1 }, ask: exercise?.ask ? t(exercise.ask) : '' };
  }

  async function teach(board: TeachingBoard): Promise<void> {
    if (await putUp(club, board)) await goto(club.href('/teach/board'));
  }
</script>

<section class="card stack">
  <h3>{t('homework.grid.hardest')}</h3>
  <ol class="grid">
    {#each grid.hardest.slice(0, MOST_SHOWN) as { task, exercise, missed, tried } (`${task} ${exercise}`)}
      {const ofTask = $derived(grid.homework.tasks[task]!)}
      {const { board, ask } = $derived(exerciseOf(ofTask, exercise))}
      <li>
        {#if board}<div class="picture">
            <MiniBoard fen={board.steps[board.at]!.fen} orientation={board.orientation} />
          </div>{/if}
        <div class="stack">
          <strong>{t('homework.grid.missed', { missed, tried })}</strong>
          <p class="small muted">
            {t('homework.grid.exercise', { title: taskTitle(ofTask), number: exercise + 1 })}
            {ask}
          </p>
          {#if board}<button class="button no-print" onclick={() => teach(board)}>
              {t('homework.grid.teach')}
            </button>{/if}
        </div>
      </li>
    {/each}
  </ol>
</section>

<style>
  ol {
    --column: 22rem;
  }

  li {
    display: flex;
    gap: var(--space-3);
  }

  .picture {
    flex: none;
    width: 7.5rem;
  }

  li .stack {
    --gap: var(--space-1);

    align-items: flex-start;
  }

  button {
    margin-top: auto;
    padding-inline: var(--space-3);
  }
</style>
