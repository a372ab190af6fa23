<script lang="ts">
  import { isArena } from '#lib/formats/is-arena.ts';
  import { variantName } from '#lib/i18n/board.ts';
  import { systemName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import { RATED_CLOCKS } from '#lib/ui/clock-settings.ts';
  import ClockEditor from '#lib/ui/ClockEditor.svelte';
  import NumberField from '#lib/ui/NumberField.svelte';
  import Segmented from '#lib/ui/Segmented.svelte';
  import { VARIANTS } from '@pawnhall/engine';
  import {
    formatOf,
    suggestFormat,
    SYSTEMS,
    teamPlayOf,
    TOURNAMENT_LIMITS,
    USUAL_TEAM_PLAY,
    type Settings,
  } from '@pawnhall/tournament/tournament';
  import type { SectionProps } from './fields.ts';
  import KeizerFields from './KeizerFields.svelte';
  import KnockoutFields from './KnockoutFields.svelte';
  import TeamFields from './TeamFields.svelte';

  type Props = SectionProps & {
    settings: Settings;
    /** The tournament has no other section. */
    isAlone: boolean;
    /** The size of the field to suggest a format for, or 0 for no suggestion. */
    playerCount: number;
    /** Some players have a school or a team, so it is worth asking whether they play in teams. */
    hasSchools: boolean;
  };

  let { section, settings, isAlone, playerCount, hasSchools, onchange }: Props = $props();

  const play = $derived(teamPlayOf(section));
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
{#if (hasSchools || section.teamPlay) && teamPlayOf({ ...section, teamPlay: USUAL_TEAM_PLAY })}
  <Segmented
    label={t('desk-setup.teams.question')}
    options={[
      { value: false, label: t('desk-setup.teams.alone') },
      { value: true, label: t('desk-setup.teams.together') },
    ]}
    bind:value={() => section.teamPlay !== null, (isOn) => onchange({ teamPlay: isOn ? USUAL_TEAM_PLAY : null })}
  />
{/if}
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
  {:else if isArena(section)}
    <NumberField
      label={t('desk-setup.arena.minutes')}
      value={Math.round(section.durationMs / 6000) / 10}
      min={0.1}
      max={1440}
      step="any"
      onchange={(minutes) => onchange({ durationMs: Math.round(minutes! * 60_000) })}
    />
  {/if}
  {#if play}
    <NumberField
      label={t('desk-setup.teams.boards')}
      value={play.boards}
      min={1}
      max={TOURNAMENT_LIMITS.teamBoards}
      onchange={(boards) => onchange({ teamPlay: { ...play, boards: boards! } })}
    />
  {/if}
</div>
{#if isArena(section)}
  <label class="check">
    <input
      type="checkbox"
      bind:checked={() => section.hasStreakBonus, (hasStreakBonus) => onchange({ hasStreakBonus })}
    />
    {t('desk-setup.arena.streak')}
  </label>
{:else if section.system === 'knockout'}
  <KnockoutFields {section} hasClock={settings.boards !== 'wooden'} {onchange} />
{:else if section.system === 'keizer'}
  <KeizerFields {section} {onchange} />
{:else if play}
  <TeamFields {play} system={section.system} onchange={(change) => onchange({ teamPlay: { ...play, ...change } })} />
{/if}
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
{#if playerCount >= 2 && formatOf(section).allows.tiebreaks}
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
