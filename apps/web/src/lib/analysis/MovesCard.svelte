<!-- @component The move tree, over a line on the position: its ending or turn, the clock, and the way back to the game. -->
<script lang="ts">
  import { formatClock } from '#lib/board/format-clock.ts';
  import { describeEnding } from '#lib/i18n/endings.ts';
  import { t } from '#lib/i18n/t.ts';
  import Return from '@lucide/svelte/icons/corner-up-left';
  import type { Verdict } from '@pawnhall/analysis/review';
  import type { NodeId } from '@pawnhall/analysis/tree';
  import { endingOf, opposite } from '@pawnhall/engine';
  import type { Analysis } from './analysis.svelte.ts';
  import MoveTreeView from './MoveTreeView.svelte';

  let { analysis, verdicts }: { analysis: Analysis; verdicts: ReadonlyMap<NodeId, Verdict> } = $props();

  const { id, position, notes } = $derived(analysis.node);
  const ending = $derived(endingOf(position));
  const branch = $derived(analysis.branches[0]);
</script>

<div class="moves">
  <MoveTreeView tree={analysis.tree} current={id} {verdicts} onselect={(chosen) => analysis.go(chosen)} />
  <div class="status small">
    <p class="muted" aria-live="polite">
      {ending ? describeEnding(ending).text : t('analysis.toMove', { color: position.turn })}
      {#if notes.clockMs !== undefined}
        {t('analysis.timeLeft', { color: opposite(position.turn), time: formatClock(notes.clockMs) })}
      {/if}
    </p>
    {#if branch}
      <button class="button quiet" onclick={() => analysis.go(branch.parent!)}>
        <Return />{t('analysis.backToGame')}
      </button>
    {/if}
  </div>
</div>

<style>
  .moves {
    display: flex;
    flex-direction: column;
    flex-grow: 1;
    height: calc(var(--tree-height) + 2rem);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .status {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2rem;
    padding-inline-start: var(--space-3);
    border-top: 1px solid var(--line);
    line-height: 1.1;
  }

  .button {
    flex: none;
    gap: var(--space-1);
    min-height: 1.875rem;
    padding: 0 var(--space-3);
    color: var(--primary);
    outline-offset: -3px;
  }
</style>
