<!-- @component The standings or the crosstable of some sections, one after another. -->
<script lang="ts">
  import SchoolTable from '#lib/formats/SchoolTable.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { linesOfGroup, type NamedAgeGroup } from '#lib/standings/age-groups.ts';
  import { crosstableLayout } from '#lib/standings/cells.ts';
  import { describeRanking, describeStage, provisionalLegend } from '#lib/standings/describe.ts';
  import { sectionResults } from '#lib/standings/section-results.ts';
  import BoardPrizes from '#lib/teams/BoardPrizes.svelte';
  import TeamCrosstable from '#lib/teams/TeamCrosstable.svelte';
  import TeamTable from '#lib/teams/TeamTable.svelte';
  import type { Section, TournamentView } from '@pawnhall/tournament/tournament';
  import { teamPlayOf, teamStandingsOf } from '@pawnhall/tournament/tournament';
  import CrosstableList from './CrosstableList.svelte';
  import Paper from './Paper.svelte';
  import StandingsList from './StandingsList.svelte';

  type Props = {
    kind: 'standings' | 'crosstable';
    view: TournamentView;
    sections: readonly Section[];
    round: number;
    ageGroup?: NamedAgeGroup;
  };

  const MOST_PORTRAIT_COLUMNS = 9;

  let { kind, view, sections, round, ageGroup }: Props = $props();
  const { name, organizer, date } = $derived(view.settings);
  const sheet = $derived(t(`sheets.kind.${kind}`));

  const parts = $derived(
    sections
      .map((section) => {
        const results = sectionResults(view, section.id, round);
        return { section, results, layout: crosstableLayout(results), lines: linesOfGroup(results.lines, ageGroup) };
      })
      .filter(({ lines }) => lines.length > 0),
  );
  const stages = $derived(new Set(parts.map(({ results }) => describeStage(results))));
  const legends = $derived(
    new Set(parts.map(({ results, layout }) => (kind === 'standings' ? describeRanking(results) : layout.legend))),
  );
</script>

<Paper
  title={ageGroup ? t('sheets.ofAgeGroup', { sheet, ageGroup: ageGroup.name }) : sheet}
  subtitle={stages.size === 1 ? [...stages][0] : undefined}
  isLandscape={kind === 'crosstable' && parts.some(({ layout }) => layout.headings.length > MOST_PORTRAIT_COLUMNS)}
  legend={[...legends, provisionalLegend(parts.flatMap(({ lines }) => lines))].join(' ').trim()}
  {name}
  {organizer}
  {date}
>
  {#each parts as { section, results, layout, lines } (section.id)}
    {#if view.sections.length > 1}
      <h3>
        {section.name}
        {#if stages.size > 1}<small>{describeStage(results)}</small>{/if}
      </h3>
    {/if}
    {#if teamPlayOf(section)}
      {#if kind === 'standings'}
        <TeamTable {view} standings={teamStandingsOf(view, section, round)} />
        <BoardPrizes {view} {section} />
      {:else}<TeamCrosstable {view} {section} afterRound={round} isOnPaper />{/if}
      <h3>{t('teams.players')}</h3>
    {/if}
    {#if kind === 'standings'}<StandingsList {results} {lines} /><SchoolTable
        {view}
        section={section.id}
      />{:else}<CrosstableList {results} {layout} />{/if}
  {:else}
    <p class="legend">{t('standings.nobody')}</p>
  {/each}
</Paper>

<style>
  small {
    margin-inline-start: 2mm;
    font-weight: 500;
  }
</style>
