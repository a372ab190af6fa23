<script lang="ts">
  import { teamName } from '#lib/formats/describe.ts';
  import { formatPoints } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import { boardPrizesOf, type Section, type TournamentView } from '@pawnhall/tournament/tournament';

  let { view, section }: { view: TournamentView; section: Section } = $props();

  const rows = $derived(
    boardPrizesOf(view, section).flatMap((best, index) => best.map((record) => ({ ...record, board: index + 1 }))),
  );
</script>

{#if rows.length > 0}
  <table>
    <caption>{t('teams.boardPrizes.title')}</caption>
    <tbody>
      {#each rows as { board, player, team, points, games } (player)}
        <tr>
          <td>{t('formats.bracket.board', { board })}</td>
          <th scope="row">{nameOf(view, player)}</th>
          <td>{teamName(view, team)}</td>
          <td>{t('teams.boardPrizes.score', { points: formatPoints(points), games })}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="small legend">{t('teams.boardPrizes.rule')}</p>
{/if}

<style>
  td:is(:first-child, :last-child) {
    white-space: nowrap;
  }

  td,
  th {
    padding-inline: 0.4em;
    overflow-wrap: anywhere;
  }
</style>
