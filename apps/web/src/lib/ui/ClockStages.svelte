<!-- @component The stages of a time control, such as 30 more minutes after move 40. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import X from '@lucide/svelte/icons/x';
  import { STAGE_LIMITS, type ClockSettings } from '@pawnhall/engine/game';
  import NumberField from './NumberField.svelte';

  type Stages = NonNullable<ClockSettings['stages']>;

  let { stages, onchange }: { stages: Stages; onchange: (stages: Stages) => void } = $props();

  const nextMove = $derived(Math.max(20, ...stages.map(({ afterMoves }) => afterMoves)) + 20);

  function change(index: number, fields: Partial<Stages[number]>): void {
    onchange(stages.map((stage, at) => (at === index ? { ...stage, ...fields } : stage)));
  }
</script>

{#each stages as { afterMoves, addMs }, index (index)}
  <div class="stage small">
    <NumberField
      label={t('clock-editor.afterMoves')}
      value={afterMoves}
      min={1}
      max={STAGE_LIMITS.afterMoves}
      onchange={(move) => change(index, { afterMoves: move! })}
    />
    <NumberField
      label={t('clock-editor.stageMinutes')}
      value={addMs / 60_000}
      min={0.1}
      max={1440}
      step="any"
      onchange={(minutes) => change(index, { addMs: Math.round(minutes! * 60_000) })}
    />
    <button
      type="button"
      class="button quiet icon"
      aria-label={t('clock-editor.removeStage', { move: afterMoves })}
      onclick={() => onchange(stages.toSpliced(index, 1))}
    >
      <X />
    </button>
  </div>
{/each}
{#if stages.length < STAGE_LIMITS.stages && nextMove <= STAGE_LIMITS.afterMoves}
  <button
    type="button"
    class="button"
    onclick={() => onchange([...stages, { afterMoves: nextMove, addMs: 30 * 60_000 }])}
  >
    {t('clock-editor.addStage')}
  </button>
{/if}

<style>
  .stage {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    gap: var(--space-2);
    align-items: end;
  }
</style>
