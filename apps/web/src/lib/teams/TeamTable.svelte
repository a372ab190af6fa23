<!-- @component The teams' standings. With `onopen`, each tie-break is a button. -->
<script lang="ts">
  import { teamName } from '#lib/formats/describe.ts';
  import { formatPoints } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import { formatRank, formatTiebreak } from '#lib/standings/describe.ts';
  import type { TeamStandings, TeamTiebreak } from '@pawnhall/tournament';
  import { teamOf, type TournamentView } from '@pawnhall/tournament/tournament';
  import { teamTiebreakName } from './tiebreaks.ts';

  type Props = { view: TournamentView; standings: TeamStandings; onopen?: (team: number, code: TeamTiebreak) => void };

  const SCORES = ['matchPoints', 'gamePoints'] as const;

  let { view, standings, onopen }: Props = $props();

  // Both scores have columns of their own.
  const codes = $derived(standings.tiebreaks.filter((code) => !['PTS', 'MPTS', 'GPTS', 'MPvGP'].includes(code)));
  const own = $derived(teamOf(view, view.me?.player ?? 0)?.id);
</script>

<table class={{ 'results-table': onopen }}>
  <thead>
    <tr>
      <th scope="col" class="tight">{t('standings.place')}</th>
      <th scope="col" class="name">{t('teams.team')}</th>
      {#each SCORES as score (score)}
        <th scope="col" class="tight">
          <abbr title={t(`teams.scores.${score}`)}>{t(`teams.scoresShort.${score}`)}</abbr>
        </th>
      {/each}
      {#each codes as code, index (index)}
        <th scope="col" class="tight"><abbr title={teamTiebreakName(code)}>{code}</abbr></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each standings.rows as row (row.id)}
      {const name = $derived(teamName(view, row.id))}
      <tr class={{ marked: row.id === own }}>
        <td class="tight">{standings.rounds > 0 ? formatRank(row) : '–'}</td>
        <th scope="row" class="name"><span>{name}</span></th>
        {#each SCORES as score (score)}<td class="tight points strong">{formatPoints(row[score])}</td>{/each}
        {#each codes as code, index (index)}
          {const value = $derived(formatTiebreak(row.values[code]))}
          <td class="tight">
            {#if onopen}
              <button
                class="muted"
                aria-label={t('standings.terms.open', { value, tiebreak: teamTiebreakName(code), name })}
                onclick={() => onopen(row.id, code)}
              >
                {value}
              </button>
            {:else}{value}{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .results-table span {
    display: flex;
    align-items: center;
    width: max-content;
    max-width: 31vw;
    min-height: var(--touch);
    line-height: 1.15;
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>
