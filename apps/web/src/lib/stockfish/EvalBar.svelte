<!--
@component
An upright bar that is as white as White's chances are good. Put it beside a board in a flex or grid row, whose height
it takes. `--bar-width` sets its width, and the figure on it is left out where that is too narrow.
-->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { winningChance, type Score } from '@pawnhall/analysis';
  import type { Color } from '@pawnhall/engine';
  import { describeScore, formatScore } from './score-text.ts';

  type Props = {
    /** `null` while it is not known. The bar then fades, and stays where it was. */
    score: Score | null;
    orientation?: Color;
    /** What the score means, where pawns and mates do not say it. The bar then shows no figure. */
    meaning?: string;
  };

  let { score, orientation = 'white', meaning }: Props = $props();

  let lastChance = 50;
  const chance = $derived.by(() => {
    if (score) lastChance = winningChance(score, 'white');
    return lastChance;
  });
  const text = $derived(meaning ?? (score ? describeScore(score) : t('evaluation.unknown')));
  const figure = $derived(score && !meaning ? formatScore(score).replace(/[+−]|(\d\d)[.,]\d/g, '$1') : '');
</script>

<div
  class={['bar', orientation, { unknown: !score }]}
  role="meter"
  aria-label={t('evaluation.label')}
  aria-valuemin="0"
  aria-valuemax="100"
  aria-valuenow={Math.round(chance)}
  aria-valuetext={text}
  title={text}
>
  <div class="fill" style:transform="scaleY({chance / 100})"></div>
  <span class={chance >= 50 ? 'on-white' : 'on-black'} data-figure={figure}></span>
</div>

<style>
  /* The colours of the pieces, which are the same in dark mode. */
  .bar {
    position: relative;
    flex: none;
    align-self: stretch;
    width: var(--bar-width, 1.5rem);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: clamp(3px, 0.8vmin, 8px);
    background: #2b3334;
    container-type: inline-size;
    forced-color-adjust: none;
  }

  .bar::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px) 0;
    background: var(--square-dark);
  }

  .unknown {
    opacity: 0.6;
    transition: opacity 0.2s 0.4s;
  }

  .fill {
    height: 100%;
    background: #fff;
    transform-origin: bottom;
    transition: transform 0.4s ease-out;
  }

  .black .fill {
    transform-origin: top;
  }

  span {
    position: absolute;
    inset: 0.3em 0 auto;
    display: none;
    color: #fff;
    font-size: 48cqw;
    font-weight: 800;
    letter-spacing: -0.03em;
    text-align: center;
  }

  span::before {
    content: attr(data-figure);
  }

  .on-white {
    color: #2b3334;
  }

  .white .on-white,
  .black .on-black {
    inset: auto 0 0.3em;
  }

  @container (min-width: 1.2rem) {
    span {
      display: block;
    }
  }
</style>
