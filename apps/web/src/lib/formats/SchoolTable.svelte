<script lang="ts">
  import { formatPoints } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import { formatRank } from '#lib/standings/describe.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import { schoolTableOf, type TournamentView } from '@pawnhall/tournament/tournament';

  let { view, section }: { view: TournamentView; section: number } = $props();

  const rows = $derived(schoolTableOf(view, section));
</script>

{#if rows.length > 0}
  <table>
    <caption>{t('formats.schools.title', { count: view.settings.schoolTableSize ?? 0 })}</caption>
    <thead>
      <tr>
        <th scope="col">{t('standings.place')}</th>
        <th scope="col">{t('formats.schools.school')}</th>
        <th scope="col">{t('standings.points')}</th>
        <th scope="col">{t('formats.schools.counted')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.name)}
        <tr>
          <td>{formatRank(row)}</td>
          <th scope="row">{row.name}</th>
          <td><b>{formatPoints(row.points)}</b></td>
          <td class="small">
            {row.players.map(({ id, points }) => `${nameOf(view, id)} ${formatPoints(points)}`).join(' + ')}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  td,
  th {
    padding-inline: 0.4em;
  }

  tbody :is(th, .small) {
    overflow-wrap: anywhere;
  }
</style>
