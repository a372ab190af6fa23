<script lang="ts">
  import Crosstable from '#lib/standings/Crosstable.svelte';
  import SectionStandings from '#lib/standings/SectionStandings.svelte';
  import Segmented from '#lib/ui/Segmented.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { byId, formatOf, teamPlayOf } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import PlayoffDialog from './PlayoffDialog.svelte';

  const desk = useDesk();
  const views = (['table', 'crosstable'] as const).map((value) => ({ value, label: t(`desk.standings.${value}`) }));
  let shown = $state<'table' | 'crosstable'>('table');
  let chosen = $state(0);
  let isEnteringPlayoff = $state(false);
  const section = $derived(byId(desk.sections, chosen) ?? desk.sections[0]!);
  const { round, open, mayEnd } = $derived(desk.progress);
  const isOver = $derived(desk.settings.isFinished || (round > 0 && open.length === 0 && mayEnd));
</script>

<div class="row">
  {#if desk.sections.length > 1}
    <Segmented
      label={t('desk.sections')}
      hideLabel
      options={desk.sections.map((one) => ({ value: one.id, label: sectionName(one) }))}
      bind:value={() => section.id, (id) => (chosen = id)}
    />
  {/if}
  <Segmented label={t('desk.standings.views')} hideLabel options={views} bind:value={shown} />
  {#if desk.isDirector && isOver && !formatOf(section).hasBracket && !teamPlayOf(section)}<button
      class="button"
      onclick={() => (isEnteringPlayoff = true)}
    >
      {t('desk.standings.playoff')}
    </button>{/if}
</div>

{#if shown === 'table'}<SectionStandings view={desk.view} section={section.id} />{:else}<Crosstable
    view={desk.view}
    section={section.id}
  />{/if}

{#if isEnteringPlayoff}<PlayoffDialog {section} onclose={() => (isEnteringPlayoff = false)} />{/if}

<style>
  .button {
    margin-inline-start: auto;
  }
</style>
