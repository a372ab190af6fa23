<!-- @component Every round of a table that is fixed from the start, with its day and the results so far. -->
<script lang="ts">
  import { formatDay } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import BoardSign from '#lib/standings/BoardSign.svelte';
  import { formatOf, isPostponed, matchesOf, pairingsOf, teamPlayOf } from '@pawnhall/tournament/tournament';
  import type { Section, TournamentView } from '@pawnhall/tournament/tournament';
  import { matchScoreText, sideName } from './describe.ts';

  let { view, section }: { view: TournamentView; section: Section } = $props();

  const rounds = $derived(
    (formatOf(section).fixtures?.(view, section) ?? []).map((pairs, index) => {
      const round = index + 1;
      const played = teamPlayOf(section) ? matchesOf(view, section.id, round) : pairingsOf(view, section.id, round);
      return { round, date: section.dates[index], pairs, played };
    }),
  );
</script>

<div class="fixtures">
  {#each rounds as { round, date, pairs, played } (round)}
    <table dir="ltr">
      <caption dir="auto">
        {[t('formats.rounds.numbered', { round }), date && formatDay(date)].filter(Boolean).join(' · ')}
      </caption>
      <tbody>
        {#each pairs as { white, black } (white)}
          {const game = $derived(played.find((one) => one.white === white))}
          <tr>
            <td>{sideName(view, section, white)}</td>
            <td class="result">
              {#if !game}
                –
              {:else if 'lineups' in game}
                {matchScoreText(view, game)}
              {:else if isPostponed(game)}
                <small>{t('formats.postponed')}</small>
              {:else}
                <BoardSign pairing={game} />
              {/if}
            </td>
            <td>{sideName(view, section, black)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p>{t('formats.fixtures.none')}</p>
  {/each}
</div>

<style>
  .fixtures {
    columns: 20em;
    column-gap: 2em;
  }

  table {
    margin-bottom: 1em;
    table-layout: fixed;
    break-inside: avoid;
  }

  td {
    padding: 0.2em 0.3em;
    overflow-wrap: anywhere;
  }

  td:first-child {
    text-align: end;
  }

  .result {
    width: 5em;
    font-weight: 800;
    text-align: center;
  }
</style>
