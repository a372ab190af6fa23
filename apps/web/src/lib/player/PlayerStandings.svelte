<!-- @component The standings and the tournament's rules. They are collapsed to keep a child's page simple. -->
<script lang="ts">
  import { describeRules } from '#lib/formats/rules.ts';
  import { pointsText } from '#lib/i18n/results.ts';
  import { systemName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import { tiebreakName } from '#lib/standings/describe.ts';
  import SectionStandings from '#lib/standings/SectionStandings.svelte';
  import {
    byId,
    formatOf,
    tiebreaksOf,
    totalRoundsOf,
    type PlayerView,
    type TournamentView,
  } from '@pawnhall/tournament/tournament';

  let { view, player }: { view: TournamentView; player: PlayerView } = $props();

  const section = $derived(byId(view.sections, player.section)!);
  const tiebreaks = $derived(tiebreaksOf(view, section.id));
  const system = $derived(systemName(section.system));
  const rounds = $derived(totalRoundsOf(view, section));
  const { points, lateEntryBye, isFinished } = $derived(view.settings);
  let showsStandings = $derived(isFinished);
</script>

<div>
  {#if view.rounds.length > 0}
    <details bind:open={showsStandings}>
      <summary>{t('player.standings')}</summary>
      {#if showsStandings}<SectionStandings {view} section={section.id} />{/if}
    </details>
  {/if}
  <details>
    <summary>{t('player.rules.title')}</summary>
    <p>
      {rounds ? t('player.rules.formatWithRounds', { system, rounds }) : t('player.rules.format', { system })}
      {describeRules(section)}
      {#if section.system !== 'keizer'}{t('player.rules.games', {
          win: pointsText(points.win),
          draw: pointsText(points.draw),
        })}{/if}
      {#if formatOf(section).allows.tiebreaks}
        {t('player.rules.byes', { pairingBye: pointsText(points.pairingBye), halfBye: pointsText(points.halfBye) })}
        {lateEntryBye === 'half'
          ? t('player.rules.lateEntryPaid', { points: pointsText(points.halfBye) })
          : t('player.rules.lateEntryUnpaid')}
      {/if}
      {#if tiebreaks.length > 0}{t(
          tiebreaks.includes('PTS') ? 'standings.legend.rankedBy' : 'player.rules.tiebreaks',
        )}{/if}
    </p>
    <ol>
      {#each tiebreaks as code (code)}<li>{tiebreakName(code)}</li>{/each}
    </ol>
  </details>
</div>
