<!-- @component White's winning chance through the game, with a dot on each fault. A tap or a drag goes to that move. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { describeScore } from '#lib/stockfish/score-text.ts';
  import { winningChance } from '@pawnhall/analysis';
  import type { Review } from '@pawnhall/analysis/review';
  import './verdicts.css';

  type Props = { moves: Review['moves']; ply: number; onselect: (ply: number) => void };

  let { moves, ply, onselect }: Props = $props();

  /** Leaves room for a dot at the top and the bottom. */
  const HEIGHT_USED = 0.88;

  const scores = $derived([moves[0]?.before, ...moves.map((move, index) => move?.after ?? moves[index + 1]?.before)]);
  const points = $derived(
    scores.flatMap((score, index) => {
      if (!score) return [];
      const y = 50 + HEIGHT_USED * (50 - winningChance(score, 'white'));
      return [{ index, x: (100 * index) / moves.length, y, verdict: moves[index - 1]?.verdict }];
    }),
  );
  const curve = $derived(points.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(1)}`).join(' '));
  const score = $derived(scores[ply]);
  let graph: HTMLElement;

  function select({ clientX }: MouseEvent): void {
    const { left, width } = graph.getBoundingClientRect();
    const chosen = Math.round(Math.max(0, Math.min(1, (clientX - left) / width)) * moves.length);
    if (chosen !== ply) onselect(chosen);
  }
</script>

<!-- The arrow keys reach it through the stepper. -->
<div
  dir="ltr"
  bind:this={graph}
  role="slider"
  tabindex="0"
  aria-label={t('review.graph')}
  aria-valuemin="0"
  aria-valuemax={moves.length}
  aria-valuenow={ply}
  aria-valuetext={score ? describeScore(score) : t('evaluation.unknown')}
  onpointerdown={(event) => graph.setPointerCapture(event.pointerId)}
  onpointermove={(event) => event.buttons === 1 && Math.abs(event.movementX) > 0 && select(event)}
  onpointerup={select}
>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {#if points.length > 1}
      <polygon class="black" points="{points[0]!.x},0 {curve} {points.at(-1)!.x},0" />
      <polygon class="white" points="{points[0]!.x},100 {curve} {points.at(-1)!.x},100" />
    {/if}
    <path class="level" d="M0 50H100" />
    <path class="now" d="M{(100 * ply) / moves.length} 0V100" />
  </svg>
  {#each points.filter(({ verdict }) => verdict) as { index, x, y, verdict } (index)}
    <span class={verdict} style:left="{x}%" style:top="{y}%"></span>
  {/each}
</div>

<style>
  div {
    position: relative;
    flex: none;
    height: clamp(4rem, 10vh, 7rem);
    border-radius: var(--radius-small);
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
    forced-color-adjust: none;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    border: 1px solid var(--line-strong);
    border-radius: inherit;
    background: var(--sunken);
  }

  /* The colours of the evaluation bar. */
  .white {
    fill: #fff;
  }

  .black {
    fill: #2b3334;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .level {
    stroke: var(--square-dark);
  }

  .now {
    stroke: var(--accent);
    stroke-width: 3;
  }

  span {
    position: absolute;
    width: 0.75rem;
    height: 0.75rem;
    margin: -0.375rem;
    border: 2px solid #fff;
    border-radius: 50%;
    background: var(--verdict);
  }
</style>
