<!-- @component How many gave each answer. It names nobody. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type { ClassroomView } from '@pawnhall/tournament/teaching';
  import { moveText } from './shown.ts';

  let { fen, tally }: { fen: string; tally: ClassroomView['tally'] } = $props();

  /** The arrows show the rest. */
  const MOST_LISTED = 8;
</script>

<ol class="stack" aria-label={t('classroom.stages.answers')}>
  {#each tally.slice(0, MOST_LISTED) as { move, count } (move)}
    <li>
      <strong>{moveText(fen, move)}</strong>
      <span class="bar" style:width="{(100 * count) / tally[0]!.count}%"></span>
      <span>{count}</span>
    </li>
  {:else}
    <li class="muted">{t('classroom.noAnswers')}</li>
  {/each}
</ol>

<style>
  ol {
    --gap: 0.3em;
  }

  li:not(.muted) {
    display: grid;
    grid-template-columns: 3.6em 1fr auto;
    gap: 0.5em;
    align-items: center;
  }

  .bar {
    height: 0.8em;
    border-radius: 0.2em;
    background: var(--focus);
  }
</style>
