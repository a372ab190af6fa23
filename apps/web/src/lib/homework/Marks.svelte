<!-- @component A sign for each exercise of a task. A learner gets stars, and the teacher also sees what was got wrong. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Star from '#lib/learn/Star.svelte';
  import { isSolved, type Mark } from '@pawnhall/tournament/teaching';
  import MarkSign from './MarkSign.svelte';

  let { marks, showsMisses = false }: { marks: readonly Mark[]; showsMisses?: boolean } = $props();

  const counts = $derived({
    solved: marks.filter(isSolved).length,
    missed: marks.filter((mark) => mark === 'wrong' || mark === 'corrected').length,
    all: marks.length,
  });
</script>

<span role="img" aria-label={t(showsMisses ? 'homework.marksWithMisses' : 'homework.marks', counts)}>
  {#each marks as mark, index (index)}
    {#if showsMisses}<MarkSign {mark} />{:else}<Star isEarned={isSolved(mark)} />{/if}
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
    font-size: 1.2rem;
    vertical-align: middle;
  }
</style>
