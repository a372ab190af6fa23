<!--
@component
A time control, or none. A preset takes one tap. "Other" opens fields for the minutes and the increment, and a box there
opens the delay and time odds. Stages are added there too. `clock` is only ever set to a whole, valid value, so its setter may save it at once.
-->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type { ClockSettings } from '@pawnhall/engine/game';
  import { clockOf, isSameClock, MEETING_CLOCKS, withDelay, withOdds, withStages } from './clock-settings.ts';
  import ClockStages from './ClockStages.svelte';
  import NumberField from './NumberField.svelte';
  import Segmented from './Segmented.svelte';

  type Props = { clock: ClockSettings | null; presets?: readonly ClockSettings[] };
  /** A number is a preset's index. */
  type Choice = 'none' | number | 'other';

  const MINUTES = { min: 0.1, max: 1440, step: 'any' } as const;
  const SECONDS = { min: 0, max: 180, step: 'any' } as const;

  let { clock = $bindable(), presets = MEETING_CLOCKS }: Props = $props();

  // These keep the fields open while what is typed in them happens to equal a preset, or has no delay or odds yet.
  let wantsFields = $state(false);
  let wantsExtras = $state(false);

  const options: { value: Choice; label: string; hint?: string }[] = $derived([
    { value: 'none', label: t('clock-editor.off') },
    ...presets.map(({ initialMs, incrementMs, stages = [] }, value) => ({
      value,
      label: [initialMs, ...stages.map(({ addMs }) => addMs)].map((ms) => ms / 60_000).join('+'),
      hint: incrementMs > 0 ? t('clock-editor.plusSeconds', { seconds: incrementMs / 1000 }) : undefined,
    })),
    { value: 'other', label: t('clock-editor.other') },
  ]);
  const presetIndex = $derived(presets.findIndex((preset) => clock && isSameClock(preset, clock)));
  const choice: Choice = $derived(!clock ? 'none' : wantsFields || presetIndex < 0 ? 'other' : presetIndex);
  const hasExtras = $derived(Boolean(clock?.delayMs) || clock?.blackInitialMs !== undefined);
  const showsExtras = $derived(wantsExtras || hasExtras);

  function choose(chosen: Choice): void {
    wantsFields = chosen === 'other';
    wantsExtras = false;
    if (chosen === 'none') clock = null;
    else if (chosen !== 'other') clock = presets[chosen]!;
    else if (!clock) clock = clockOf(20);
  }

  function edit(edited: ClockSettings): void {
    wantsFields = true;
    wantsExtras = showsExtras;
    clock = edited;
  }

  function showExtras(isShown: boolean): void {
    if (!isShown && clock && hasExtras) edit(withDelay(withOdds(clock, clock.initialMs), 0));
    wantsExtras = isShown;
  }

  const fromMinutes = (minutes: number | null): number => Math.round(minutes! * 60_000);
  const fromSeconds = (seconds: number | null): number => Math.round(seconds! * 1000);
</script>

<div class="stack">
  <Segmented label={t('clock-editor.label')} {options} bind:value={() => choice, choose} />
  {#if clock && choice === 'other'}
    {const current = $derived(clock)}
    {const blackMs = $derived(current.blackInitialMs ?? current.initialMs)}
    <div class="fields small">
      <NumberField
        label={t(showsExtras ? 'clock-editor.whiteMinutes' : 'clock-editor.minutes')}
        value={current.initialMs / 60_000}
        {...MINUTES}
        onchange={(minutes) => edit(withOdds(current, fromMinutes(minutes), showsExtras ? blackMs : undefined))}
      />
      <NumberField
        label={t('clock-editor.increment')}
        value={current.incrementMs / 1000}
        {...SECONDS}
        onchange={(seconds) => edit({ ...current, incrementMs: fromSeconds(seconds) })}
      />
      {#if showsExtras}
        <NumberField
          label={t('clock-editor.blackMinutes')}
          value={blackMs / 60_000}
          {...MINUTES}
          onchange={(minutes) => edit(withOdds(current, current.initialMs, fromMinutes(minutes)))}
        />
        <NumberField
          label={t('clock-editor.delay')}
          value={(current.delayMs ?? 0) / 1000}
          {...SECONDS}
          onchange={(seconds) => edit(withDelay(current, fromSeconds(seconds)))}
        />
      {/if}
    </div>
    <label class="check">
      <input type="checkbox" bind:checked={() => showsExtras, showExtras} />{t('clock-editor.extras')}
    </label>
    <ClockStages stages={current.stages ?? []} onchange={(stages) => edit(withStages(current, stages))} />
  {/if}
</div>

<style>
  .stack {
    --gap: var(--space-2);
  }

  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2) var(--space-3);
    align-items: end;
  }
</style>
