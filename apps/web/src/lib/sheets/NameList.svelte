<script lang="ts">
  import { colorName } from '#lib/i18n/board.ts';
  import { formatPoints } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import type { NameLine } from '#lib/tournament/round-lists.ts';

  let { lines }: { lines: readonly NameLine[] } = $props();

  /** More than this would take a third page at the usual height. */
  const MOST_USUAL_LINES = 70;

  const hasRatings = $derived(lines.some(({ rating }) => rating));
  const hasPoints = $derived(lines.some(({ points }) => points !== undefined));
</script>

<table class={{ isRoomy: lines.length <= 24, isDense: lines.length > MOST_USUAL_LINES }}>
  <thead>
    <tr>
      <th scope="col">{t('standings.name')}</th>
      {#if hasRatings}<th scope="col" class="tight">{t('standings.rating')}</th>{/if}
      {#if hasPoints}<th scope="col" class="tight">{t('standings.pointsShort')}</th>{/if}
      <th scope="col" class="tight">{t('sheets.board')}</th>
      <th scope="col">{t('sheets.plays')}</th>
      <th scope="col">{t('standings.opponent')}</th>
    </tr>
  </thead>
  <tbody>
    {#each lines as line (line.id)}
      <tr>
        <th scope="row">{line.name}</th>
        {#if hasRatings}<td class="tight">{line.rating}</td>{/if}
        {#if hasPoints}<td class="tight">{formatPoints(line.points ?? 0)}</td>{/if}
        {#if 'board' in line}
          <td class="tight strong">{line.board}</td>
          <td class="plays"><span class={line.color}></span>{colorName(line.color)}</td>
          <td>{line.opponent}</td>
        {:else}
          <td class="tight">–</td>
          <td colspan="2">{t(`sheets.sittingOut.${line.why}`)}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .isRoomy {
    --row-height: 8.6mm;

    font-size: 12pt;
  }

  .isDense {
    --row-height: 3.6mm;

    font-size: 8pt;
    line-height: 1;

    & span {
      width: 8px;
      height: 8px;
    }

    & .black {
      border-width: 4px;
    }
  }

  .plays {
    width: 28mm;
    white-space: nowrap;
  }

  /* Drawn with borders, since printers leave backgrounds out. */
  span {
    display: inline-block;
    width: 12px;
    height: 12px;
    margin-inline-end: 2mm;
    border: 1px solid;
    border-radius: 50%;
  }

  .black {
    border-width: 6px;
  }
</style>
