<!-- @component How a score adds up where it is more than the points of the games: on a ladder, or with a streak bonus. -->
<script lang="ts">
  import { formatNumber } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import { byId, formatOf, type TournamentView } from '@pawnhall/tournament/tournament';

  let { view, player }: { view: TournamentView; player: number } = $props();

  const section = $derived(byId(view.sections, byId(view.players, player)!.section)!);
  const terms = $derived(formatOf(section).scoreTerms?.(view, section, player) ?? []);
</script>

{#if terms.length > 0}
  <details>
    <summary>{t('formats.terms.title')}</summary>
    <table>
      <tbody>
        {#each terms as { kind, round, opponent, value, share, amount } (round)}
          <tr>
            <td>{round || ''}</td>
            <td>{t(`formats.terms.${kind}`, { name: opponent === null ? '' : nameOf(view, opponent) })}</td>
            <td class="number">
              <span class="muted">{formatNumber(value)} × {formatNumber(share)} =</span>
              {formatNumber(amount)}
            </td>
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colspan="2">{t('standings.terms.total')}</th>
          <td class="number"><b>{formatNumber(terms.reduce((sum, { amount }) => sum + amount, 0))}</b></td>
        </tr>
      </tfoot>
    </table>
  </details>
{/if}

<style>
  .number {
    white-space: nowrap;
  }
</style>
