<!-- @component The colours to draw with, and the way to rub it all out. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Eraser from '@lucide/svelte/icons/eraser';
  import { SHAPE_COLORS, type ShapeColor } from '@pawnhall/analysis/tree';

  let {
    color = $bindable(),
    canClear,
    onclear,
  }: { color: ShapeColor; canClear: boolean; onclear: () => void } = $props();
</script>

<div class="row pens">
  {#each SHAPE_COLORS as one (one)}
    <button
      class="button icon"
      aria-label={t(`analysis.pen.${one}`)}
      aria-pressed={one === color}
      onclick={() => (color = one)}
    >
      <span class={['ink', one]}></span>
    </button>
  {/each}
  <button class="button" disabled={!canClear} onclick={onclear}><Eraser />{t('analysis.pen.clear')}</button>
</div>
<p class="muted small">{t('analysis.pen.how')}</p>

<style>
  .pens > :last-child {
    flex: 1;
  }

  /* As chessground draws its arrows. */
  .ink {
    width: 1.5rem;
    height: 1.5rem;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    forced-color-adjust: none;
  }

  .green {
    background: #15781b;
  }

  .red {
    background: #b02a20;
  }

  .blue {
    background: #1546a8;
  }

  .yellow {
    background: #e68f00;
  }
</style>
