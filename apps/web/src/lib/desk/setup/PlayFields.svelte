<script lang="ts">
  import { RATED_CLOCKS } from '#lib/ui/clock-settings.ts';
  import ClockEditor from '#lib/ui/ClockEditor.svelte';
  import Segmented from '#lib/ui/Segmented.svelte';
  import { t } from '#lib/i18n/t.ts';
  import type { FieldsProps } from './fields.ts';

  /** Long enough to see the result and shake hands. */
  const ROUND_PAUSE_MS = 15_000;

  let { settings, onchange }: FieldsProps = $props();

  const { boards } = $derived(settings);
  const options = (['wooden', 'mixed', 'online'] as const).map((value) => ({
    value,
    label: t(`desk-setup.boardChoices.${value}`),
  }));
</script>

<div class="stack boards">
  <Segmented
    label={t('desk-setup.boards')}
    {options}
    bind:value={
      () => boards, (chosen) => onchange({ boards: chosen, isUnattended: chosen === 'online' && settings.isUnattended })
    }
  />
  <p class="muted">{t(`desk-setup.boardHints.${boards}`)}</p>
</div>
{#if boards !== 'wooden' || settings.isRated}
  <ClockEditor
    presets={settings.isRated ? RATED_CLOCKS : undefined}
    bind:clock={() => settings.clock, (clock) => onchange({ clock })}
  />
{/if}
{#if boards === 'online'}
  <label class="check">
    <input
      type="checkbox"
      bind:checked={
        () => settings.isUnattended,
        (isUnattended) => onchange({ isUnattended, roundPauseMs: settings.roundPauseMs || ROUND_PAUSE_MS })
      }
    />{t('desk-setup.unattended')}
  </label>
{:else}
  <label class="check">
    <input
      type="checkbox"
      bind:checked={() => settings.playersReport, (playersReport) => onchange({ playersReport })}
    />{t('desk-setup.playersReport')}
  </label>
{/if}

<style>
  .boards {
    --gap: var(--space-1);
  }
</style>
