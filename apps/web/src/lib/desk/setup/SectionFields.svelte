<script lang="ts" module>
  import type { SectionSetup } from '@pawnhall/tournament/tournament';

  export type SectionChoices = Omit<SectionSetup, 'initialColor' | 'clock'>;
</script>

<script lang="ts">
  import { variantName } from '#lib/i18n/board.ts';
  import { systemName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import NumberField from '#lib/ui/NumberField.svelte';
  import { VARIANTS } from '@pawnhall/engine';
  import { formatOf, suggestFormat, SYSTEMS, TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';

  type Props = {
    section: SectionChoices;
    /** The size of the field to suggest a format for, or 0 for no suggestion. */
    playerCount: number;
    onchange: (change: Partial<SectionChoices>) => void;
  };

  let { section, playerCount, onchange }: Props = $props();

  const suggested = $derived(suggestFormat(playerCount));
  const totalRounds = $derived(formatOf(suggested).allows.chosenRounds ? suggested.rounds : null);
  const isFollowed = $derived(
    section.system === suggested.system && (totalRounds === null || section.totalRounds === totalRounds),
  );
</script>

<label class="field">
  {t('desk-setup.section.system')}
  <select bind:value={() => section.system, (system) => onchange({ system })}>
    {#each SYSTEMS as value (value)}<option {value}>{t(`desk-setup.formats.${value}`)}</option>{/each}
  </select>
</label>
<div class="grid">
  <label class="field">
    {t('desk-setup.section.variant')}
    <select bind:value={() => section.variant, (variant) => onchange({ variant })}>
      {#each VARIANTS as value (value)}<option {value}>{variantName(value)}</option>{/each}
    </select>
  </label>
  {#if formatOf(section).allows.chosenRounds}
    <NumberField
      label={t('desk-setup.section.rounds')}
      value={section.totalRounds}
      min={1}
      max={TOURNAMENT_LIMITS.rounds}
      placeholder={t('desk-setup.section.openEnded')}
      onchange={(rounds) => onchange({ totalRounds: rounds })}
    />
  {/if}
</div>
{#if playerCount >= 2}
  <p class="row muted">
    {t('desk-setup.section.suggestion', {
      count: playerCount,
      system: systemName(suggested.system),
      rounds: suggested.rounds,
    })}
    {#if !isFollowed}
      <button type="button" class="button" onclick={() => onchange({ system: suggested.system, totalRounds })}>
        {t('desk-setup.section.useSuggestion')}
      </button>
    {/if}
  </p>
{/if}

<style>
  .grid {
    --column: 8rem;
    --gap: var(--space-3);

    grid-template-columns: repeat(auto-fit, minmax(var(--column), 1fr));
  }
</style>
