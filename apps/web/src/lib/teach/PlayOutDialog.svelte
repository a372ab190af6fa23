<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { levelName, levelsOf } from '#lib/learn/coach/levels.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { endingOf } from '@pawnhall/engine';
  import { readDiagram } from '@pawnhall/engine/diagram';

  type Choice = { against: 'pairs' | 'computer'; level: number };

  let { fen, onstart, onclose }: { fen: string; onstart: (choice: Choice) => void; onclose: () => void } = $props();

  const position = $derived(readDiagram(fen)!.position);
  let level = $state(3);
</script>

<Dialog title={t('teach.class.play')} {onclose}>
  {#if position && !endingOf(position)}
    <button class="button primary large" onclick={() => onstart({ against: 'pairs', level })}>
      {t('teach.playOut.pairs')}
    </button>
    <button class="button large" onclick={() => onstart({ against: 'computer', level })}>
      {t('teach.playOut.computer')}
    </button>
    <label class="field">
      {t('teach.playOut.level')}
      <select bind:value={level}>
        {#each levelsOf(position.variant) as one (one)}<option value={one}>{one}. {levelName(one)}</option>{/each}
      </select>
      <small>{t('teach.playOut.hint')}</small>
    </label>
  {:else}
    <p class="note warning">{t('refusals.not-playable')}</p>
  {/if}
</Dialog>
