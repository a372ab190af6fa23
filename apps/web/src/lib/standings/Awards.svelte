<!-- @component Who has won a section's prizes. With no winner it shows nothing. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { titledNameOf } from '#lib/tournament/names.ts';
  import { byId, type Award, type TournamentView } from '@pawnhall/tournament/tournament';
  import { awardGroups, formatAmount } from './prizes.ts';

  let { view, section, awards }: { view: TournamentView; section: number; awards: readonly Award[] } = $props();

  const groups = $derived(awardGroups(byId(view.sections, section)!, awards));
</script>

{#if groups.length > 0}
  <table>
    <caption>{t('prizes.title')}</caption>
    {#each groups as { name, awards: won }, index (index)}
      <tbody>
        <tr><th scope="rowgroup" colspan="3">{name}</th></tr>
        {#each won as { player, place, amount } (player)}
          <tr>
            <td class="place">{place}</td>
            <td>{titledNameOf(view, player)}</td>
            <td class="number">{formatAmount(amount, view.settings.currency)}</td>
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
{/if}

<style>
  table {
    max-width: 32rem;
  }

  caption {
    font-size: 1.15rem;
    font-weight: 800;
    text-align: start;
  }

  th {
    color: var(--primary);
  }

  .place {
    width: 2.5rem;
  }
</style>
