<!-- @component A card on the home page that leads to something this browser remembers, and can make it forget. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Confirm from '#lib/ui/Confirm.svelte';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  type Props = { href: string; name: string; warning?: string; onforget: () => void; children: Snippet };

  let { href, name, warning = t('home.forget.text'), onforget, children }: Props = $props();
  let isConfirming = $state(false);
</script>

<li>
  <a class="card" {href}>{@render children()}</a>
  <button class="button quiet icon" aria-label={t('home.forget.label', { name })} onclick={() => (isConfirming = true)}>
    <X />
  </button>
  {#if isConfirming}
    <Confirm
      title={t('home.forget.title', { name })}
      confirmLabel={t('home.forget.confirm')}
      onconfirm={onforget}
      oncancel={() => (isConfirming = false)}
    >
      <p>{warning}</p>
    </Confirm>
  {/if}
</li>

<style>
  li {
    position: relative;
  }

  a {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    height: 100%;
    padding: var(--space-3);
    padding-inline-end: var(--touch);
    overflow-wrap: anywhere;
  }

  button {
    position: absolute;
    top: 2px;
    inset-inline-end: 2px;
    color: var(--muted);
    font-size: 0.8rem;
  }
</style>
