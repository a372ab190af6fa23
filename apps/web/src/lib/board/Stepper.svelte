<!-- @component Buttons that step through a game. The arrow keys do the same while nothing else wants them. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { isForPage } from '#lib/ui/is-for-page.ts';
  import First from '@lucide/svelte/icons/chevron-first';
  import Last from '@lucide/svelte/icons/chevron-last';
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';

  let { ply, lastPly, onselect }: { ply: number; lastPly: number; onselect: (ply: number) => void } = $props();

  const steps = $derived([
    { Icon: First, label: t('board.step.first'), key: 'Home', target: 0 },
    { Icon: Back, label: t('board.step.back'), key: 'ArrowLeft', target: Math.max(0, ply - 1) },
    { Icon: Forward, label: t('board.step.forward'), key: 'ArrowRight', target: Math.min(lastPly, ply + 1) },
    { Icon: Last, label: t('board.step.last'), key: 'End', target: lastPly },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || !isForPage(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onselect(step.target);
  }
</script>

<svelte:window {onkeydown} />

<div data-repeats>
  {#each steps as { Icon, label, target } (label)}
    <!-- Not `disabled`, which would drop the keyboard's focus at either end of the game. -->
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      aria-disabled={target === ply}
      onclick={() => onselect(target)}
    >
      <Icon />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    direction: ltr;
  }

  button {
    flex: 1;
    min-width: 2.5rem;
    padding: 0;
    font-size: 1.15rem;
  }

  [aria-disabled='true'] {
    opacity: 0.35;
  }
</style>
