<!-- @component Puts any pieces anywhere. Each change is a step of the board, so stepping back undoes it. -->
<script lang="ts">
  import FreeBoard from '#lib/editor/FreeBoard.svelte';
  import { emptySetup, formatSetup, needsOtherTurn, parseSetup, type Setup } from '#lib/editor/setup.ts';
  import { t } from '#lib/i18n/t.ts';
  import { opposite, startingFen } from '@pawnhall/engine';
  import { readDiagram } from '@pawnhall/engine/diagram';
  import { shownStep, type TeachingBoard } from '@pawnhall/tournament/teaching';
  import { withSetUp } from './steps.ts';

  let { board = $bindable() }: { board: TeachingBoard } = $props();

  const setup: Setup = $derived.by(() => {
    const { fen } = shownStep(board);
    const read = parseSetup(fen, 'standard');
    return read.ok ? read.value : { ...emptySetup('standard'), placement: readDiagram(fen)!.placement };
  });

  function show(fen: string): void {
    board = withSetUp(board, fen);
  }

  function place(placement: Setup['placement']): void {
    const placed: Setup = { ...setup, variant: setup.variant === 'pawns' ? 'standard' : setup.variant, placement };
    // A piece that is put down with check leaves the move to the king.
    show(formatSetup(needsOtherTurn(placed) ? { ...placed, turn: opposite(placed.turn) } : placed));
  }
</script>

<div class="stack">
  <FreeBoard placement={setup.placement} orientation={board.orientation} onchange={place} />
  <div class="row">
    <button class="button" onclick={() => show(formatSetup(emptySetup('standard')))}>{t('editor.clear')}</button>
    <button class="button" onclick={() => show(startingFen())}>{t('editor.start')}</button>
    <button class="button" onclick={() => show(formatSetup({ ...setup, turn: opposite(setup.turn) }))}>
      {t('teach.turn', setup)}
    </button>
  </div>
</div>

<style>
  .stack {
    --gap: var(--space-2);
  }

  .row {
    flex-wrap: nowrap;
    align-items: stretch;
  }

  .button {
    flex: 1 1 auto;
    padding-inline: var(--space-1);
    font-size: 0.875rem;
  }
</style>
