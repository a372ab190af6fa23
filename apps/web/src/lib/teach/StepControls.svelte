<!-- @component Steps through the board's line, and offers the moves where more than one has been played. -->
<script lang="ts">
  import Stepper from '#lib/board/Stepper.svelte';
  import { moveText } from '#lib/classroom/shown.ts';
  import { t } from '#lib/i18n/t.ts';
  import { shownStep, type TeachingBoard } from '@pawnhall/tournament/teaching';
  import { childrenOf, lineOf } from './steps.ts';

  let { board = $bindable() }: { board: TeachingBoard } = $props();

  const line = $derived(lineOf(board));
  const choices = $derived(childrenOf(board.steps, board.at));

  function show(at: number): void {
    if (at !== board.at) board = { ...board, at };
  }
</script>

<Stepper ply={line.indexOf(board.at)} lastPly={line.length - 1} onselect={(ply) => show(line[ply]!)} />
{#if choices.length > 1}
  <div class="row" role="group" aria-label={t('teach.choices')}>
    {#each choices as index (index)}
      {const { move } = $derived(board.steps[index]!)}
      <button class="button" onclick={() => show(index)}>
        {move ? moveText(shownStep(board).fen, move) : t('teach.setUp')}
      </button>
    {/each}
  </div>
{/if}
