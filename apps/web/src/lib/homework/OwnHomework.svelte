<!-- @component One member's homework, and how far they have got. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Forward from '@lucide/svelte/icons/arrow-right';
  import { isSolved, marksOf, type Homework, type Progress } from '@pawnhall/tournament/teaching';
  import Marks from './Marks.svelte';
  import { describeDates, taskHref, taskTitle } from './tasks.ts';

  type Props = {
    homework: readonly Homework[];
    progress: Progress;
    /** For staff, who see what was got wrong and are not offered the tasks to do. */
    isForStaff?: boolean;
    /** Before a task's link is followed. */
    onopen?: () => void;
  };

  let { homework, progress, isForStaff = false, onopen }: Props = $props();

  const FIRST_SHOWN = 2;
  let showsAll = $state(false);
</script>

{#each showsAll ? homework : homework.slice(0, FIRST_SHOWN) as one (one.key)}
  {const marks = $derived(marksOf(one, progress))}
  <div class="stack piece">
    <h3 class="row">
      {describeDates(one)}
      {#if marks.flat().every(isSolved)}<span class="badge good">{t('homework.done')}</span>{/if}
    </h3>
    <ul class={isForStaff ? 'stack' : 'grid'}>
      {#each one.tasks as task, index (index)}
        <li>
          {#if isForStaff}
            <p class="row spread">{taskTitle(task)}<Marks marks={marks[index]!} showsMisses /></p>
          {:else}
            <a class="button" href={taskHref(one, index)} onpointerdown={onopen} onclick={onopen}>
              <span class="stack"><strong>{taskTitle(task)}</strong><Marks marks={marks[index]!} /></span>
              <Forward />
            </a>
          {/if}
        </li>
      {/each}
    </ul>
  </div>
{/each}
{#if !showsAll && homework.length > FIRST_SHOWN}
  <div><button class="button quiet" onclick={() => (showsAll = true)}>{t('homework.earlier')}</button></div>
{/if}

<style>
  .piece,
  ul {
    --gap: var(--space-2);
  }

  h3 {
    font-size: 1rem;
  }

  a {
    justify-content: space-between;
    width: 100%;
    height: 100%;
    padding-block: var(--space-3);
    text-align: start;
  }

  a .stack {
    --gap: var(--space-1);
  }
</style>
