<script lang="ts">
  import { formatPoints } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import { formatRank } from '#lib/standings/describe.ts';
  import FittedName from '../FittedName.svelte';
  import type { Stage } from './layout.ts';
  import Lines from './Lines.svelte';
  import type { TableLine } from './slides.ts';

  let { stage, scale, lines }: { stage: Stage; scale: number; lines: readonly TableLine[] } = $props();
</script>

<Lines {stage} {scale} count={lines.length}>
  {#each lines as line, index (index)}
    <li>
      <span class="figure rank">{formatRank(line)}</span>
      <FittedName name={line.name} />
      {#if line.isProvisional}<span class="for-now">{t('standings.provisional.label')}</span>{/if}
      <b dir="ltr">{formatPoints(line.points)}</b>
    </li>
  {/each}
</Lines>

<style>
  .rank {
    width: 2em;
  }

  .for-now {
    color: var(--warning);
    font-size: 0.6em;
    font-weight: 700;
  }
</style>
