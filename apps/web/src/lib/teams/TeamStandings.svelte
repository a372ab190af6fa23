<!-- @component A section's teams in order. A tie-break opens its arithmetic. -->
<script lang="ts">
  import { teamName } from '#lib/formats/describe.ts';
  import { t } from '#lib/i18n/t.ts';
  import { describeOrder } from '#lib/standings/describe.ts';
  import { labelIn } from '#lib/standings/labels.ts';
  import '#lib/standings/results-table.css';
  import TermsTable from '#lib/standings/TermsTable.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import ScrollRegion from '#lib/ui/ScrollRegion.svelte';
  import type { TeamTiebreak } from '@pawnhall/tournament';
  import { teamStandingsOf, type Section, type TournamentView } from '@pawnhall/tournament/tournament';
  import TeamTable from './TeamTable.svelte';
  import { teamTiebreakAbout, teamTiebreakName } from './tiebreaks.ts';

  let { view, section }: { view: TournamentView; section: Section } = $props();

  const standings = $derived(teamStandingsOf(view, section));
  let opened = $state.raw<{ team: number; code: TeamTiebreak } | null>(null);
  const row = $derived(
    opened && standings.tiebreaks.includes(opened.code) && standings.rows.find(({ id }) => id === opened?.team),
  );
</script>

{#if standings.rows.length > 0}
  <div class="results-frame">
    <ScrollRegion label={labelIn(view, section.id, t('teams.standings'))}>
      <TeamTable {view} {standings} onopen={(team, code) => (opened = { team, code })} />
    </ScrollRegion>
  </div>
  {#if standings.tiebreaks.length > 0}
    <p class="muted small">{t('teams.legend', { order: describeOrder(standings.tiebreaks, teamTiebreakName) })}</p>
  {/if}
{/if}

{#if opened && row}
  <Dialog
    title={t('standings.terms.title', { tiebreak: teamTiebreakName(opened.code), name: teamName(view, row.id) })}
    onclose={() => (opened = null)}
  >
    <TermsTable
      worked={standings.termsOf(row.id, opened.code)}
      name={opened.code}
      about={teamTiebreakAbout(opened.code)}
      value={row.values[opened.code] ?? null}
      nameOf={(id) => teamName(view, id)}
    />
  </Dialog>
{/if}
