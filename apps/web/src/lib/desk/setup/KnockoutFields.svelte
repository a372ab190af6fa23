<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { clockOf } from '#lib/ui/clock-settings.ts';
  import ClockEditor from '#lib/ui/ClockEditor.svelte';
  import NumberField from '#lib/ui/NumberField.svelte';
  import Segmented from '#lib/ui/Segmented.svelte';
  import type { Section } from '@pawnhall/tournament/tournament';
  import type { SectionProps } from './fields.ts';

  const FAST_CLOCKS = [clockOf(3, 2), clockOf(5), clockOf(10)];

  let { section, hasClock, onchange }: SectionProps & { hasClock: boolean } = $props();

  const rules = $derived(section.knockout);
  const deciders = (['armageddon', 'director'] as const).map((value) => ({
    value,
    label: t(`desk-setup.knockout.deciders.${value}`),
  }));

  function change(changed: Partial<Section['knockout']>): void {
    onchange({ knockout: { ...rules, ...changed } });
  }
</script>

<label class="check">
  <input type="checkbox" bind:checked={() => rules.hasThirdPlace, (hasThirdPlace) => change({ hasThirdPlace })} />
  {t('desk-setup.knockout.thirdPlace')}
</label>
{#if !section.teamPlay}
  <details>
    <summary>{t('desk-setup.knockout.more')}</summary>
    <div class="stack">
      <div class="grid">
        <NumberField
          label={t('desk-setup.knockout.games')}
          value={rules.games}
          min={1}
          max={24}
          onchange={(games) => change({ games: games! })}
        />
        <NumberField
          label={t('desk-setup.knockout.playoffs')}
          value={rules.playoffs}
          min={0}
          max={10}
          onchange={(playoffs) => change({ playoffs: playoffs! })}
        />
      </div>
      <Segmented
        label={t('desk-setup.knockout.decider')}
        options={deciders}
        bind:value={() => rules.decider, (decider) => change({ decider })}
      />
      {#if hasClock}
        <label class="check">
          <input
            type="checkbox"
            bind:checked={
              () => rules.playoffClock !== null, (isOn) => change({ playoffClock: isOn ? FAST_CLOCKS[0] : null })
            }
          />
          {t('desk-setup.knockout.fasterClock')}
        </label>
        {#if rules.playoffClock}
          <ClockEditor
            presets={FAST_CLOCKS}
            bind:clock={() => rules.playoffClock, (playoffClock) => change({ playoffClock })}
          />
        {/if}
      {/if}
    </div>
  </details>
{/if}

<style>
  .grid {
    --column: 10rem;
    --gap: var(--space-3);

    align-items: end;
  }
</style>
