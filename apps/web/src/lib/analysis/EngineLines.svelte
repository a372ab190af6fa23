<!-- @component The engine's switch and its best lines. It keeps its height, so that nothing below it jumps. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type { Position, Uci } from '@pawnhall/engine';
  import { LINE_COUNT, type Evaluation } from './evaluate.ts';
  import { formatLine, sansOf } from './move-text.ts';

  type Props = {
    position: Position;
    evaluation: Evaluation | null;
    isOn: boolean;
    /** An answer is on its way. */
    isThinking: boolean;
    onplay: (uci: Uci, following: readonly Uci[]) => void;
  };

  let { position, evaluation, isOn = $bindable(), isThinking, onplay }: Props = $props();
</script>

<section aria-label={t('analysis.engine.lines')}>
  <div class="row spread">
    <label class="check"><input type="checkbox" bind:checked={isOn} />{t('analysis.engine.lines')}</label>
    <span class="muted small">{evaluation?.certainty ?? (isThinking ? t('analysis.engine.thinking') : '')}</span>
  </div>
  {#if isOn}
    <ol dir="ltr" style:--count={LINE_COUNT}>
      {#each evaluation?.lines ?? [] as { moves, label, meaning, favours }, index (index)}
        <li>
          <button title={meaning} onclick={() => onplay(moves[0]!, moves.slice(1))}>
            <span class={['score', favours]}>{label}</span>
            <span class="moves">{formatLine(position, sansOf(position, moves))}</span>
          </button>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    --row: 2.25rem;

    padding-inline: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .row {
    padding-inline: var(--space-1);
  }

  .check {
    gap: var(--space-2);
    min-height: 2.5rem;
    font-weight: 750;
  }

  ol {
    height: calc(var(--count) * var(--row) + var(--space-1));
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    height: var(--row);
    padding: 0 var(--space-1);
    border: 0;
    border-radius: var(--radius-small);
    background: none;
    font-size: 0.9375rem;
    outline-offset: -3px;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--sunken);
    }
  }

  .score {
    flex: none;
    min-width: 3.25rem;
    padding-inline: var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: 0.375rem;
    background: var(--sunken);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }

  /* The colours of the evaluation bar. */
  .white {
    background: #fff;
    color: #2b3334;
  }

  .black {
    background: #2b3334;
    color: #fff;
  }

  .moves {
    overflow: hidden;
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
