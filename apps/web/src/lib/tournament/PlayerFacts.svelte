<!-- @component What a pairing list has beside a name: the rating, if any, and the points before the round. -->
<script lang="ts">
  import { formatPoints, pointsText } from '#lib/i18n/results.ts';

  let { rating, points }: { rating: number | null | undefined; points: number | undefined } = $props();
</script>

<span class="facts">
  {#if rating}<span class="rating">{rating}</span>{/if}
  {#if points !== undefined}<b title={pointsText(points)}>{formatPoints(points)}</b>{/if}
</span>

<style>
  .facts {
    display: inline-flex;
    flex: none;
    gap: 0.4em;
    color: var(--muted);
    font-size: 0.85em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }

  b {
    min-width: 1.3em;
    font-weight: 850;
    text-align: center;
  }
</style>
