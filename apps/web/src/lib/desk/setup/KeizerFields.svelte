<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import NumberField from '#lib/ui/NumberField.svelte';
  import { TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';
  import type { SectionProps } from './fields.ts';

  const MOST = { byeShare: 100, absentShare: 100, roundsApart: TOURNAMENT_LIMITS.rounds };

  let { section, onchange }: SectionProps = $props();

  const { keizer } = $derived(section);
</script>

<details>
  <summary>{t('desk-setup.keizer.more')}</summary>
  <div class="grid">
    <NumberField
      label={t('desk-setup.keizer.topValue')}
      value={keizer.topValue}
      min={1}
      max={10_000}
      placeholder={t('desk-setup.keizer.usualTop')}
      onchange={(topValue) => onchange({ keizer: { ...keizer, topValue } })}
    />
    {#each ['byeShare', 'absentShare', 'roundsApart'] as const as name (name)}
      <NumberField
        label={t(`desk-setup.keizer.${name}`)}
        value={keizer[name]}
        min={0}
        max={MOST[name]}
        onchange={(value) => onchange({ keizer: { ...keizer, [name]: value } })}
      />
    {/each}
  </div>
</details>

<style>
  .grid {
    --column: 10rem;
    --gap: var(--space-3);

    align-items: end;
  }
</style>
