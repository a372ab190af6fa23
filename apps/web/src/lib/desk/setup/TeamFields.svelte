<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { TEAM_TIEBREAKS, teamTiebreakName } from '#lib/teams/tiebreaks.ts';
  import NumberField from '#lib/ui/NumberField.svelte';
  import Segmented from '#lib/ui/Segmented.svelte';
  import { defaultTeamTiebreaks } from '@pawnhall/tournament';
  import type { Section, TeamPlay } from '@pawnhall/tournament/tournament';
  import TiebreakFields from './TiebreakFields.svelte';

  type Props = { play: TeamPlay; system: Section['system']; onchange: (change: Partial<TeamPlay>) => void };

  let { play, system, onchange }: Props = $props();

  const scores = (['matchPoints', 'gamePoints'] as const).map((value) => ({
    value,
    label: t(`teams.scores.${value}`),
  }));
  const preferences = (['A', 'B', 'none'] as const).map((value) => ({
    value,
    label: t(`desk-setup.teams.preferences.${value}`),
  }));
</script>

<details>
  <summary>{t('desk-setup.teams.more')}</summary>
  <div class="stack">
    <Segmented
      label={t('desk-setup.teams.primaryScore')}
      options={scores}
      bind:value={() => play.primaryScore, (primaryScore) => onchange({ primaryScore })}
    />
    <div class="grid">
      {#each ['win', 'draw', 'loss'] as const as outcome (outcome)}
        <NumberField
          label={t(`desk-setup.teams.matchPoints.${outcome}`)}
          value={play.matchPoints[outcome]}
          min={0}
          max={100}
          step={0.1}
          onchange={(value) => onchange({ matchPoints: { ...play.matchPoints, [outcome]: value } })}
        />
      {/each}
    </div>
    {#if system === 'swiss'}
      <Segmented
        label={t('desk-setup.teams.colorPreferences')}
        options={preferences}
        bind:value={() => play.colorPreferences, (colorPreferences) => onchange({ colorPreferences })}
      />
    {/if}
    <TiebreakFields
      legend={t('desk-setup.teams.tiebreaks')}
      codes={play.tiebreaks}
      usual={defaultTeamTiebreaks(system)}
      offered={TEAM_TIEBREAKS}
      nameOf={teamTiebreakName}
      onchange={(tiebreaks) => onchange({ tiebreaks })}
    />
  </div>
</details>

<style>
  .grid {
    --column: 7rem;
    --gap: var(--space-3);

    align-items: end;
  }
</style>
