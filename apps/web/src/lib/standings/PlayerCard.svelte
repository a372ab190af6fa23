<!-- @component One player's place, games and tie-breaks. The page or dialog around it shows the name. -->
<script lang="ts">
  import ScoreTerms from '#lib/formats/ScoreTerms.svelte';
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { byId, ratingChangesOf, type TournamentView } from '@pawnhall/tournament/tournament';
  import { scoreMark, toneOf } from './cells.ts';
  import {
    describeEntry,
    formatRank,
    formatRatingChange,
    formatTiebreak,
    formatTotal,
    markProvisional,
    provisionalLegend,
    tiebreakName,
  } from './describe.ts';
  import { sectionResults } from './section-results.ts';
  import TiebreakTerms from './TiebreakTerms.svelte';

  type Props = { view: TournamentView; player: number; onopponent?: (id: number) => void };

  let { view, player, onopponent }: Props = $props();
  const section = $derived(byId(view.players, player)?.section);
  const results = $derived(section === undefined ? undefined : sectionResults(view, section));
  const line = $derived(results?.lineOf.get(player));
  const rated = $derived(results?.ratings?.rows.get(player));

  /** Only the director's view has the player's K factor, so any other gives the change for each of FIDE's. */
  function changes(): string[] {
    const rows = results?.ratings?.hasChanges
      ? [rated]
      : [40, 20, 10].map((k) => ratingChangesOf(view, section!, { k }).get(player));
    return [
      ...new Set(rows.map((row) => t('standings.changeWithK', { change: formatRatingChange(row), k: row?.k ?? 0 }))),
    ];
  }
</script>

{#if results && line && results.rounds > 0}
  <div class="stack">
    <dl>
      <div>
        <dt>{t('standings.place')}</dt>
        <dd>
          {formatRank(line)} <small class="muted">{t('standings.placeOf', { count: results.lines.length })}</small>
        </dd>
      </div>
      <div>
        <dt>{t('standings.points')}</dt>
        <dd>{formatTotal(line)}</dd>
      </div>
      {#if line.player.rating}
        <div>
          <dt>{t('standings.rating')}</dt>
          <dd>{line.player.rating}</dd>
        </div>
      {/if}
      {#if rated?.performance}
        <div>
          <dt>{t('standings.performance')}</dt>
          <dd>{rated.performance}</dd>
        </div>
      {/if}
    </dl>
    {#if rated?.games && rated.change !== null}
      <p>{t('standings.ratingChangeIs', { changes: formatList(changes()) })}</p>
    {/if}

    <table>
      <thead>
        <tr>
          <th scope="col">{results.isRolling ? t('standings.gameNumber') : t('standings.round')}</th>
          <th scope="col">{t('standings.opponent')}</th>
          <th scope="col" class="number">{t('standings.result')}</th>
        </tr>
      </thead>
      <tbody>
        {#each line.entries as entry, index (index)}
          <tr>
            <td>{index + 1}</td>
            <td class="opponent">
              {#if entry.kind === 'bye'}
                <span class="muted">{describeEntry(entry)}</span>
              {:else}
                {const { name } = $derived(results.lineOf.get(entry.opponent)!.player)}
                {#if entry.color}
                  <span
                    class="color {entry.color}"
                    role="img"
                    aria-label={t('standings.playedWith', { color: entry.color })}
                  ></span>
                {/if}
                {#if onopponent}<button onclick={() => onopponent(entry.opponent)}>{name}</button>{:else}{name}{/if}
              {/if}
            </td>
            <td class="number {toneOf(entry)}">
              {#if entry.kind !== 'bye'}<span class="small">{describeEntry(entry)}</span>{/if}
              <strong>
                {markProvisional(scoreMark(entry, results.table.points), line.provisional.includes(index + 1))}
              </strong>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if line.provisional.length > 0}<p class="small">{provisionalLegend([line])}</p>{/if}

    <div>
      <ScoreTerms {view} {player} />
      {#each new Set(results.tiebreaks) as tiebreak (tiebreak)}
        <details>
          <summary>
            {t('standings.terms.summary', {
              tiebreak: tiebreakName(tiebreak),
              value: formatTiebreak(line.values[tiebreak]),
            })}
          </summary>
          <TiebreakTerms {results} {line} {tiebreak} />
        </details>
      {/each}
    </div>
  </div>
{:else}
  <p class="muted">{t('standings.noGames')}</p>
{/if}

<style>
  dl {
    display: flex;
    gap: var(--space-2);
  }

  dl div {
    flex: 1;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  dt,
  dd small {
    font-size: 0.875rem;
    font-weight: 600;
  }

  dd {
    font-size: 1.4rem;
    font-weight: 850;
    line-height: 1.2;
    white-space: nowrap;
  }

  :is(th, td) {
    padding: 0 var(--space-1);
  }

  td {
    height: var(--touch);
  }

  .opponent {
    width: 55%;
  }

  button {
    max-width: calc(100% - 1.6em);
    min-height: var(--touch);
    padding: 0;
    border: 0;
    background: none;
    color: var(--primary);
    font-weight: 750;
    line-height: 1.15;
    text-align: start;
    vertical-align: middle;
  }

  .color {
    display: inline-block;
    width: 0.9em;
    height: 0.9em;
    margin-inline-end: var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: white;
    vertical-align: middle;
  }

  .black {
    background: black;
  }

  .won {
    color: var(--good);
  }

  strong {
    display: inline-block;
    min-width: 1.2em;
  }

  details[open] {
    padding-bottom: var(--space-3);
  }
</style>
