<!-- @component How the tie-break of one player or team adds up, round by round. -->
<script lang="ts">
  import { formatDecimal, formatList } from '#lib/i18n/format.ts';
  import { formatPoints } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import type { Term, TiebreakTerms } from '@pawnhall/tournament';
  import { describeEntry, describeEntryAgainst, formatTiebreak } from './describe.ts';

  const MOST_NAMES = 9;

  type Props = {
    worked: TiebreakTerms;
    /** The tie-break's code. */
    name: string;
    about: string;
    /** As in the standings. */
    value: number | null;
    nameOf: (id: number) => string;
  };

  let { worked, name, about, value: place, nameOf }: Props = $props();

  const { terms, total, tiedWith, isMean, performance, boards, secondary, divisor } = $derived(worked);

  function describeLevel(players: readonly number[]): string {
    if (players.length === 0) return t('standings.terms.levelWithNobody');
    return t('standings.terms.levelWith', { names: formatList(players.map(nameOf), MOST_NAMES) });
  }

  function describeTotal(): string {
    if (!performance || name === 'TPR') return isMean ? t('standings.terms.average') : t('standings.terms.total');
    if (performance.score === 0) return t('standings.terms.noScore');
    return t('standings.terms.expects', { score: formatPoints(performance.score), games: performance.games });
  }

  /** Why a round counts as it does, or `null` where the tie-break's own description says it all. */
  function describeBasis(basis: Term['basis']): string | null {
    switch (basis) {
      case 'adjusted-opponent-score':
      case 'own-score':
      case 'capped-by-opponent':
      case 'capped-by-draws':
        return t(`standings.basis.${basis}`);
      case 'opponent-score':
      case 'opponent-rating':
      case 'opponent-tiebreak':
      case 'running-score':
      case 'points':
      case 'count':
        return null;
    }
  }
</script>

<div class="stack">
  <p>
    {about}
    {#if tiedWith}{describeLevel(tiedWith)}{/if}
  </p>
  {#if terms.length > 0}
    <table>
      <thead>
        <tr>
          <th scope="col">{t('standings.round')}</th>
          <th scope="col">{t('standings.result')}</th>
          <th scope="col" class="number">{t('standings.terms.counts')}</th>
        </tr>
      </thead>
      <tbody>
        {#each terms as { round, entry, basis, value, times, amount, expected, cut } (round)}
          {const note = $derived(describeBasis(basis))}
          <tr>
            <td>{round}</td>
            <td>
              {entry.kind === 'bye' ? describeEntry(entry) : describeEntryAgainst(entry, nameOf(entry.opponent))}
              {#if note}<small class="muted">{note}</small>{/if}
              {#if expected !== undefined}<small class="muted">
                  {t('standings.terms.expected', { rating: String(total), score: formatDecimal(expected, 2) })}
                </small>{/if}
              {#if cut}<small class="muted">{t(`standings.cut.${cut}`)}</small>{/if}
            </td>
            <td class={['number', { cut, muted: cut }]}>
              {#if times !== undefined}<span class="muted">{value} × {times} =</span>{/if}
              {formatTiebreak(amount)}
            </td>
          </tr>
        {/each}
      </tbody>
      <tfoot>
        {#if performance && name === 'TPR'}
          {const { average, difference, score, games } = $derived(performance)}
          <tr>
            <td colspan="2">{t('standings.terms.average')}</td>
            <td class="number">{average}</td>
          </tr>
          <tr>
            <td colspan="2">{t('standings.terms.forScore', { score: formatPoints(score), games })}</td>
            <td class="number">{difference < 0 ? '−' : '+'}{Math.abs(difference)}</td>
          </tr>
        {/if}
        <tr>
          <th scope="row" colspan="2">{describeTotal()}</th>
          <td class="number"><strong>{formatTiebreak(total)}</strong></td>
        </tr>
      </tfoot>
    </table>
  {:else if !tiedWith && !boards && name !== 'TPN' && name !== 'RTNG'}
    <p class="muted">{t('standings.terms.none')}</p>
  {/if}
  {#if boards}<p>{t('teams.terms.boards', { points: boards.map(formatPoints).join(' · ') })}</p>{/if}
  {#if secondary !== undefined}
    <p>
      {divisor
        ? t('teams.terms.divided', { divisor, secondary: formatPoints(secondary) })
        : t('teams.terms.secondary', { secondary: formatPoints(secondary) })}
    </p>
  {/if}
  {#if tiedWith?.length}
    <p>{place === null ? t('standings.terms.noPlace') : t('standings.terms.place', { place })}</p>
  {/if}
</div>

<style>
  .stack {
    --gap: var(--space-2);
  }

  :is(th, td) {
    padding-inline: var(--space-1);
    vertical-align: baseline;
  }

  small {
    display: block;
    line-height: 1.25;
  }

  .number {
    white-space: nowrap;
  }

  .cut {
    text-decoration: line-through;
  }

  tfoot :is(th, td) {
    border-bottom: 0;
  }
</style>
