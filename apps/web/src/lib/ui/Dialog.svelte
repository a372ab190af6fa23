<!-- @component A modal dialog, open for as long as it is rendered: put it inside an `{#if}`. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  type Props = {
    title: string;
    /** Called on Escape and on the close button. A tap outside does nothing, so a double tap cannot dismiss it. */
    onclose: () => void;
    wide?: boolean;
    /** For the player at the far side of a shared tablet. */
    upsideDown?: boolean;
    children: Snippet;
    /** Buttons along the bottom. */
    actions?: Snippet;
  };

  let { title, onclose, wide = false, upsideDown = false, children, actions }: Props = $props();
  const titleId = $props.id();

  function openModally(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog {@attach openModally} class={['card', { wide, upsideDown }]} aria-labelledby={titleId} {onclose}>
  <div class="stack">
    <h2 id={titleId}>{title}</h2>
    {@render children()}
    {#if actions}<div class="row actions">{@render actions()}</div>{/if}
  </div>
  <button class="button quiet icon close" aria-label={t('ui.close')} onclick={onclose}><X /></button>
</dialog>

<style>
  dialog {
    width: 28rem;
    max-width: calc(100vw - 1.5rem);
    max-height: calc(100dvh - 1.5rem);
    box-shadow: var(--shadow-high);
    /* A dialog may be opened from inside a coloured note. */
    color: var(--ink);
    font-size: 1rem;
    font-weight: 500;
    text-align: start;
    overscroll-behavior: contain;
  }

  dialog::backdrop {
    background: rgb(14 22 23 / 55%);
  }

  .wide {
    width: 48rem;
  }

  /* Only the content turns, since a turned dialog would take the cover of second-tap.ts with it. */
  .upsideDown > .stack {
    rotate: 180deg;
  }

  h2 {
    padding-inline-end: var(--space-6);
  }

  .close {
    position: absolute;
    top: var(--space-2);
    inset-inline-end: var(--space-2);
  }

  .upsideDown > .close {
    inset-block: auto var(--space-2);
    inset-inline: var(--space-2) auto;
  }

  .actions {
    justify-content: end;
  }
</style>
