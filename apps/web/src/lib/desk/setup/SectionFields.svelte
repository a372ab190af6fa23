<script lang="ts" module>
  import type { SectionSetup, Settings } from '@pawnhall/tournament/tournament';

  export type SectionChoices = Omit<SectionSetup, 'initialColor' | 'dates' | 'prizes'>;

  export function choicesOf({
    name,
    variant,
    system,
    totalRounds,
    clock,
    isAccelerated,
  }: SectionChoices): SectionChoices {
    return { name, variant, system, totalRounds, clock, isAccelerated };
  }
</script>

<script lang="ts">
  import { variantName } from '#lib/i18n/board.ts';
  import { systemName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import { RATED_CLOCKS } from '#lib/ui/clock-settings.ts';
  import ClockEditor from '#lib/ui/ClockEditor.svelte';
  import NumberField from '#lib/ui/NumberField.svelte';
  import { VARIANTS } from '@pawnhall/engine';
  import { formatOf, suggestFormat, SYSTEMS, TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';

  type Props = {
    section: SectionChoices;
    settings: Settings;
    /** The tournament has no other section. */
    isAlone: boolean;
    /** The size of the field to suggest a format for, or 0 for no suggestion. */
    playerCount: number;
    onchange: (change: Partial<SectionChoices>) => void;
  };

  let { section, settings, isAlone, playerCount, onchange }: Props = $props();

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
{#if (settings.isRated || section.isAccelerated) && formatOf(section).allows.acceleration}
  <label class="check">
    <input type="checkbox" bind:checked={() => section.isAccelerated, (isAccelerated) => onchange({ isAccelerated })} />
    {t('desk-setup.section.accelerated')}
  </label>
{/if}
{#if (settings.isRated && !isAlone) || section.clock !== 'tournament'}
  <label class="check">
    <input
      type="checkbox"
      bind:checked={
        () => section.clock !== 'tournament', (isOwn) => onchange({ clock: isOwn ? settings.clock : 'tournament' })
      }
    />
    {t('desk-setup.section.ownClock')}
  </label>
  {#if section.clock !== 'tournament'}
    {const own = $derived(section.clock)}
    <ClockEditor presets={RATED_CLOCKS} bind:clock={() => own, (clock) => onchange({ clock })} />
  {/if}
{/if}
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
