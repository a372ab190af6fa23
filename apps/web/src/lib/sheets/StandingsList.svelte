<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { formatRank, formatRatingChange, formatTiebreak, formatTotal } from '#lib/standings/describe.ts';
  import type { ResultLine, SectionResults } from '#lib/standings/section-results.ts';

  let { results, lines }: { results: SectionResults; lines: readonly ResultLine[] } = $props();
</script>

<table>
  <thead>
    <tr>
      <th scope="col" class="tight">{t('standings.place')}</th>
      <th scope="col">{t('standings.name')}</th>
      {#if results.hasRatings}<th scope="col" class="tight">{t('standings.rating')}</th>{/if}
      <th scope="col" class="tight">{t('standings.points')}</th>
      {#each results.tiebreaks as code, index (index)}<th scope="col" class="value number">{code}</th>{/each}
      {#if results.ratings}<th scope="col" class="value number">{t('standings.performanceShort')}</th>{/if}
      {#if results.ratings?.hasChanges}<th scope="col" class="value number">{t('standings.ratingChangeShort')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each lines as line (line.id)}
      <tr>
        <td class="tight strong">{results.rounds > 0 ? formatRank(line) : '–'}</td>
        <th scope="row">{line.player.title} {line.player.name}</th>
        {#if results.hasRatings}<td class="tight">{line.player.rating}</td>{/if}
        <td class="tight strong">{formatTotal(line)}</td>
        {#each results.tiebreaks as code, index (index)}
          <td class="value number">{formatTiebreak(line.values[code])}</td>
        {/each}
        {#if results.ratings}
          {const row = $derived(results.ratings.rows.get(line.id))}
          <td class="value number">{row?.performance ?? '–'}</td>
          {#if results.ratings.hasChanges}<td class="value number">{formatRatingChange(row)}</td>{/if}
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .value {
    width: 14mm;
    white-space: nowrap;
  }

  td.value {
    font-size: 10pt;
  }
</style>
