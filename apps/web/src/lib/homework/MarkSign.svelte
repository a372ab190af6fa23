<!-- @component How one exercise went, by shape as well as by colour. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Again from '@lucide/svelte/icons/rotate-ccw';
  import Cross from '@lucide/svelte/icons/x';
  import type { Mark } from '@pawnhall/tournament/teaching';

  let { mark }: { mark: Mark } = $props();

  const Icon = $derived({ right: Check, corrected: Again, wrong: Cross, open: null }[mark]);
</script>

<span class={mark} aria-hidden="true">
  {#if Icon}<Icon size="0.9rem" strokeWidth={3} />{/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.3rem;
    height: 1.3rem;
    border-radius: 0.3rem;
    background: var(--sunken);
    print-color-adjust: exact;
  }

  .right {
    background: var(--good-soft);
    color: var(--good);
  }

  .corrected {
    background: var(--warning-soft);
    color: var(--warning);
  }

  .wrong {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
