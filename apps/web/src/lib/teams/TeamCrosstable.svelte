<!-- @component Each team's match in each round: the opponent, and the score with its own points first. -->
<script lang="ts">
  import { teamName } from '#lib/formats/describe.ts';
  import { formatPoints } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import { opposite } from '@pawnhall/engine';
  import {
    matchesOf,
    matchScoreOf,
    teamStandingsOf,
    type Section,
    type TournamentView,
  } from '@pawnhall/tournament/tournament';

  type Props = { view: TournamentView; section: Section; afterRound?: number; isOnPaper?: boolean };

  let { view, section, afterRound, isOnPaper = false }: Props = $props();

  const { rows } = $derived(teamStandingsOf(view, section, afterRound));
  const numbers = $derived(new Map(rows.map(({ id }, index) => [id, index + 1])));
  const rounds = $derived(
    view.rounds
      .filter((round) => round.section === section.id && round.number <= (afterRound ?? Infinity))
      .map((round) => ({ ...round, matches: matchesOf(view, section.id, round.number) })),
  );

  function cellOf(team: number, { matches, teamByes }: (typeof rounds)[number]): string {
    const match = matches.find(({ white, black }) => white === team || black === team);
    if (!match) return teamByes?.includes(team) ? t('standings.mark.bye') : '–';
    const side = match.white === team ? 'white' : 'black';
    const { totals } = matchScoreOf(view, match);
    const [own, other] = [formatPoints(totals[side]), formatPoints(totals[opposite(side)])];
    return t('teams.crosstable.cell', { own, other, opponent: numbers.get(match[opposite(side)]) ?? 0 });
  }
</script>

<table class={{ 'results-table': !isOnPaper }}>
  <caption>{t('teams.crosstable.title')}</caption>
  <thead>
    <tr>
      <th scope="col" class="tight">{t('standings.number')}</th>
      <th scope="col" class="name">{t('teams.team')}</th>
      {#each rounds as { number } (number)}<th scope="col" class="tight">
          {t('standings.roundShort', { round: number })}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { id } (id)}
      <tr>
        <td class="tight">{numbers.get(id)}</td>
        <th scope="row" class="name">{teamName(view, id)}</th>
        {#each rounds as round (round.id)}<td class="tight">{cellOf(id, round)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .results-table td {
    height: var(--touch);
  }

  .results-table tbody th {
    min-width: 7em;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  .results-table caption {
    padding: var(--space-2);
  }
</style>
