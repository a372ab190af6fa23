<!-- @component All that says who leads a section: its bracket or its teams, then its players, schools and fixtures. -->
<script lang="ts">
  import Bracket from '#lib/formats/Bracket.svelte';
  import Fixtures from '#lib/formats/Fixtures.svelte';
  import SchoolTable from '#lib/formats/SchoolTable.svelte';
  import { t } from '#lib/i18n/t.ts';
  import BoardPrizes from '#lib/teams/BoardPrizes.svelte';
  import TeamStandings from '#lib/teams/TeamStandings.svelte';
  import ScrollRegion from '#lib/ui/ScrollRegion.svelte';
  import { bracketOf, byId, formatOf, teamOf, teamPlayOf, type TournamentView } from '@pawnhall/tournament/tournament';
  import { labelIn } from './labels.ts';
  import Standings from './Standings.svelte';

  let { view, section: id }: { view: TournamentView; section: number } = $props();

  const section = $derived(byId(view.sections, id)!);
  const hasTeams = $derived(teamPlayOf(section) !== null);
  const rounds = $derived(formatOf(section).hasBracket ? bracketOf(view, section) : []);
  const me = $derived(view.me?.player ?? 0);
  let showsFixtures = $state(false);
</script>

<div class="stack">
  {#if rounds.length > 0}
    <ScrollRegion label={labelIn(view, id, t('formats.bracket.title'))}>
      <Bracket {view} {section} {rounds} marked={hasTeams ? teamOf(view, me)?.id : me} />
    </ScrollRegion>
  {/if}
  {#if hasTeams}
    <TeamStandings {view} {section} />
    <BoardPrizes {view} {section} />
    <h2>{t('teams.players')}</h2>
  {/if}
  <Standings {view} section={id} />
  <SchoolTable {view} section={id} />
  {#if formatOf(section).fixtures}
    <details bind:open={showsFixtures}>
      <summary>{t('formats.fixtures.title')}</summary>
      {#if showsFixtures}<Fixtures {view} {section} />{/if}
    </details>
  {/if}
</div>
