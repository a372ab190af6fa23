<script lang="ts">
  import { formatDay } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import Award from '@lucide/svelte/icons/award';
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import type { TermTable } from '@pawnhall/tournament/club';
  import { saveFile } from '../api.ts';
  import ClubData from '../ClubData.svelte';
  import { useClub } from '../session.svelte.ts';
  import Toolbar from '../Toolbar.svelte';
  import { describeScoring } from './describe-scoring.ts';
  import GroupTable from './GroupTable.svelte';
  import NewTermDialog from './NewTermDialog.svelte';
  import TermDialog from './TermDialog.svelte';

  const club = useClub();
  const { terms, settings } = $derived(club.view);
  const currentId = $derived(terms.length);
  let termId = $derived(currentId);
  const term = $derived(terms[termId - 1]!);
  let showsMeetings = $state(false);
  let dialog = $state<'edit' | 'new' | null>(null);

  function span({ meetings }: TermTable): string {
    const days = [...new Set([meetings[0], meetings.at(-1)].map((meeting) => meeting && formatDay(meeting.date)))];
    return [t('club-table.meetings', { count: meetings.length }), days.filter(Boolean).join(' – ')]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<Toolbar>
  {#if terms.length > 1}
    <select aria-label={t('club-table.term')} bind:value={termId}>
      {#each terms.toReversed() as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
  <button class="button" onclick={() => print()}><Printer />{t('club.print')}</button>
  <button
    class="button"
    onclick={() => saveFile(club, `/table.csv?term=${termId}`, `${settings.name} ${term.name}.csv`)}
  >
    <Download />{t('club-table.spreadsheet')}
  </button>
  <a class="button" href={club.href(`/table/${termId}/certificates`)}><Award />{t('club-table.certificates')}</a>
</Toolbar>

<ClubData path="/table?term={termId}">
  {#snippet children(table: TermTable)}
    <div class="row spread">
      <div>
        <h2><span class="print-only">{settings.name} ·</span> {table.term.name}</h2>
        <p class="muted">{span(table)}</p>
      </div>
      {#if table.groups.length > 0}
        <label class="check no-print">
          <input type="checkbox" bind:checked={showsMeetings} />{t('club-table.byMeeting')}
        </label>
      {/if}
    </div>
    {#if table.openGames > 0}<p class="note warning">{t('club-table.openGames', { count: table.openGames })}</p>{/if}
    {#each table.groups as group (group.id)}
      <GroupTable
        memberHref={(member) => club.href(`/roster/${member}`)}
        {group}
        meetings={showsMeetings ? table.meetings : []}
      />
    {:else}
      <p class="card muted">{t('club-table.empty')}</p>
    {/each}
    <p class="muted small">{describeScoring(table.term.scoring)} {t('club-table.ratingNote')}</p>
  {/snippet}
</ClubData>

{#if club.isDirector}
  <Toolbar>
    <button class="button" onclick={() => (dialog = 'edit')}>{t('club-table.edit')}</button>
    <button class="button" onclick={() => (dialog = 'new')}>{t('club-table.newTerm')}</button>
  </Toolbar>
{/if}
{#if dialog === 'edit'}<TermDialog {term} onclose={() => (dialog = null)} />{/if}
{#if dialog === 'new'}<NewTermDialog onclose={() => (dialog = null)} />{/if}
