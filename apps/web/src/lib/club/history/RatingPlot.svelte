<!-- @component A rating meeting by meeting, within a band of one deviation either way. It needs two points. -->
<script lang="ts">
  import { formatDay } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import type { ShownRating } from '@pawnhall/tournament/club';
  import { formatRating } from '../format-rating.ts';

  const HEIGHT = 210;
  const MARGIN = { left: 44, right: 10, top: 10, bottom: 26 };
  const MOST_DOTS = 40;

  let { points }: { points: readonly (ShownRating & { date: string })[] } = $props();

  let width = $state(600);
  const [first, last] = $derived([points[0]!, points.at(-1)!]);
  const lowest = $derived(Math.min(...points.map(({ rating, deviation }) => rating - deviation)));
  const highest = $derived(Math.max(...points.map(({ rating, deviation }) => rating + deviation)));
  const step = $derived([50, 100, 200, 250, 500].find((size) => (highest - lowest) / size <= 4) ?? 1000);
  const [bottom, top] = $derived([Math.floor(lowest / step) * step, Math.ceil(highest / step) * step]);
  const levels = $derived(Array.from({ length: (top - bottom) / step + 1 }, (_, index) => bottom + index * step));

  const x = (index: number): number =>
    MARGIN.left + (index / (points.length - 1)) * (width - MARGIN.left - MARGIN.right);
  const y = (rating: number): number =>
    MARGIN.top + ((top - rating) / (top - bottom)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const trace = (deviations: number): string[] =>
    points.map(({ rating, deviation }, index) => `${x(index)},${y(rating + deviations * deviation)}`);
</script>

<div bind:clientWidth={width}>
  <svg
    direction="ltr"
    viewBox="0 0 {width} {HEIGHT}"
    role="img"
    aria-label={t('club-history.plot', { first: first.rating, last: last.rating, count: points.length })}
  >
    <polygon points={[...trace(1), ...trace(-1).reverse()].join(' ')} />
    {#each levels as level (level)}
      <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(level)} y2={y(level)} />
      <text x={MARGIN.left - 8} y={y(level)} text-anchor="end" dominant-baseline="middle">{level}</text>
    {/each}
    <polyline points={trace(0).join(' ')} />
    {#each points.length <= MOST_DOTS ? points : [] as point, index (index)}
      <circle cx={x(index)} cy={y(point.rating)} r="4">
        <title>{formatDay(point.date)}: {formatRating(point)}</title>
      </circle>
    {/each}
    <text x={MARGIN.left} y={HEIGHT - 4}>{formatDay(first.date)}</text>
    <text x={width - MARGIN.right} y={HEIGHT - 4} text-anchor="end">{formatDay(last.date)}</text>
  </svg>
</div>

<style>
  svg {
    width: 100%;
  }

  polygon {
    fill: var(--primary-soft);
  }

  line {
    stroke: var(--line);
  }

  polyline {
    fill: none;
    stroke: var(--primary);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  circle {
    fill: var(--primary);
  }

  text {
    fill: var(--muted);
    font-size: 0.8rem;
  }
</style>
