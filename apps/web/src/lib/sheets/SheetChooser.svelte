<!-- @component Each sheet's name shows it, and the printer beside the name prints it at once. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Printer from '@lucide/svelte/icons/printer';
  import { tick } from 'svelte';
  import type { SheetKind } from './kinds.ts';

  type Props = { kind: SheetKind; kinds: readonly SheetKind[]; canPrint: (kind: SheetKind) => boolean };

  let { kind = $bindable(), kinds, canPrint }: Props = $props();

  async function print(chosen: SheetKind): Promise<void> {
    kind = chosen;
    await tick();
    await document.fonts.ready;
    window.print();
  }
</script>

<ul class="grid" aria-label={t('sheets.choose')}>
  {#each kinds as each (each)}
    <li>
      <button class="button name" aria-pressed={each === kind} onclick={() => (kind = each)}>
        {t(`sheets.kind.${each}`)}
      </button>
      <button
        class={['button', 'icon', { primary: each === kind }]}
        aria-label={t(`sheets.print.${each}`)}
        title={t(`sheets.print.${each}`)}
        disabled={!canPrint(each)}
        onclick={() => print(each)}
      >
        <Printer />
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    --gap: var(--space-2) var(--space-3);

    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  @media (width < 44rem) {
    ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  li {
    display: flex;
  }

  .name {
    flex: 1;
    justify-content: start;
    min-width: 0;
    padding-inline: var(--space-3) var(--space-1);
    border-inline-end: 0;
    border-start-end-radius: 0;
    border-end-end-radius: 0;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .icon {
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
</style>
