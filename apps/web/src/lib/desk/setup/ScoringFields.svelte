<script lang="ts">
  import { tiebreakName } from '#lib/standings/describe.ts';
  import Segmented from '#lib/ui/Segmented.svelte';
  import { t } from '#lib/i18n/t.ts';
  import NumberField from '#lib/ui/NumberField.svelte';
  import { defaultTiebreaks, TIEBREAKS } from '@pawnhall/tournament';
  import { changePoints, formatOf, teamPlayOf, TOURNAMENT_LIMITS, type Section } from '@pawnhall/tournament/tournament';
  import type { FieldsProps } from './fields.ts';
  import TiebreakFields from './TiebreakFields.svelte';

  const KINDS = ['win', 'draw', 'pairingBye', 'halfBye'] as const;

  let { settings, sections, onchange }: FieldsProps & { sections: readonly Pick<Section, 'system' | 'teamPlay'>[] } =
    $props();

  const ranked = $derived(sections.find((section) => formatOf(section).allows.tiebreaks));

  const lateChoices = (['zero', 'half'] as const).map((value) => ({
    value,
    label: t(`desk-setup.lateEntryChoices.${value}`),
  }));
</script>

<div class="grid">
  {#each KINDS as kind (kind)}
    <NumberField
      label={t(`desk-setup.points.${kind}`)}
      value={settings.points[kind]}
      min={0}
      max={100}
      step={0.1}
      onchange={(value) => onchange({ points: changePoints(settings.points, kind, value ?? 0) })}
    />
  {/each}
</div>
{#if settings.isRated}
  {const limit = $derived(settings.halfByeLimit)}
  <div class="grid">
    <NumberField
      label={t('desk-setup.halfByes.most')}
      value={limit.most}
      min={0}
      max={TOURNAMENT_LIMITS.rounds}
      placeholder={t('desk-setup.halfByes.any')}
      onchange={(most) => onchange({ halfByeLimit: { ...limit, most } })}
    />
    <NumberField
      label={t('desk-setup.halfByes.notInLast')}
      value={limit.notInLastRounds}
      min={0}
      max={TOURNAMENT_LIMITS.rounds}
      onchange={(rounds) => onchange({ halfByeLimit: { ...limit, notInLastRounds: rounds ?? 0 } })}
    />
  </div>
{/if}
<Segmented
  label={t('desk-setup.lateEntry')}
  options={lateChoices}
  bind:value={() => settings.lateEntryBye, (lateEntryBye) => onchange({ lateEntryBye })}
/>
<label class="check">
  <input
    type="checkbox"
    bind:checked={() => settings.keepsFamiliesApart, (keepsFamiliesApart) => onchange({ keepsFamiliesApart })}
  />{t('desk-setup.families')}
</label>
{#if sections.some((section) => !teamPlayOf(section))}
  <label class="check">
    <input
      type="checkbox"
      bind:checked={() => settings.keepsSchoolsApart, (keepsSchoolsApart) => onchange({ keepsSchoolsApart })}
    />{t('desk-setup.schools.apart')}
  </label>
  <NumberField
    label={t('desk-setup.schools.table')}
    value={settings.schoolTableSize}
    min={1}
    max={100}
    placeholder={t('desk-setup.schools.noTable')}
    onchange={(schoolTableSize) => onchange({ schoolTableSize })}
  />
{/if}
{#if ranked}
  <TiebreakFields
    legend={t('desk-setup.tiebreaks.legend')}
    codes={settings.tiebreaks}
    usual={defaultTiebreaks(ranked.system)}
    offered={TIEBREAKS}
    nameOf={tiebreakName}
    onchange={(tiebreaks) => onchange({ tiebreaks })}
  />
{/if}

<style>
  .grid {
    --gap: var(--space-3);

    grid-template-columns: 1fr 1fr;
    align-items: end;
  }
</style>
