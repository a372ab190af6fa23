<!-- @component The frame of a page: its title, the bar at the top, and a column of content. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Settings from '@lucide/svelte/icons/settings-2';
  import type { Component, Snippet } from 'svelte';
  import { toast } from './toast.svelte.ts';

  type Props = {
    /** For the browser's tab. The page writes its own `<h1>`. */
    title?: string;
    /** `full` has no margins, for screens that lay themselves out. */
    width?: 'narrow' | 'normal' | 'wide' | 'full';
    /** Takes the place of the links at the right of the bar. */
    actions?: Snippet;
    children: Snippet;
  };

  let { title, width = 'normal', actions, children }: Props = $props();
  let main: HTMLElement;
  let Preferences = $state.raw<Component<{ onclose: () => void }>>();

  function openPreferences(): void {
    import('#lib/preferences/PreferencesDialog.svelte').then(
      (loaded) => (Preferences = loaded.default),
      () => toast(t('ui.pageFailed.text')),
    );
  }
</script>

<svelte:head><title>{title ? t('ui.pageTitle', { title }) : t('ui.appName')}</title></svelte:head>

<header class="no-print">
  <!-- Not a link to #main, since the fragment of the address may hold a secret. -->
  <button class="button primary skip" onclick={() => main.focus()}>{t('ui.skipToContent')}</button>
  <a class="brand" href="/"><img src="/logo.svg" alt="" width="30" height="30" />{t('ui.appName')}</a>
  {#if actions}
    <div class="actions">{@render actions()}</div>
  {:else}
    <nav class="actions" aria-label={t('ui.navigation')}>
      <a class="button quiet" href="/learn">{t('ui.learn')}</a>
      <a class="button quiet" href="/join">{t('ui.join')}</a>
    </nav>
  {/if}
  <button class="button quiet icon" aria-label={t('ui.preferences')} onclick={openPreferences}><Settings /></button>
</header>

{#if Preferences}<Preferences onclose={() => (Preferences = undefined)} />{/if}

<main bind:this={main} class="stack {width}" tabindex="-1">{@render children()}</main>

<style>
  header {
    display: flex;
    align-items: center;
    height: 3.5rem;
    padding-inline: clamp(var(--space-3), 3vw, var(--space-5)) clamp(var(--space-1), 2vw, var(--space-4));
  }

  /* Where the bar is too narrow, the name wraps out of sight and the logo stays. */
  .brand {
    display: flex;
    flex-shrink: 1000;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    min-width: 30px;
    height: var(--touch);
    margin-inline-end: auto;
    overflow: hidden;
    color: inherit;
    font-size: 1.3rem;
    font-weight: 900;
    letter-spacing: -0.02em;
    text-decoration: none;
  }

  img {
    height: 100%;
  }

  .actions {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  .actions > :global(.button) {
    white-space: nowrap;
  }

  nav a {
    padding-inline: clamp(var(--space-2), 2vw, var(--space-4));
  }

  .skip {
    position: fixed;
    top: var(--space-1);
    z-index: 100;
  }

  .skip:not(:focus) {
    top: -10rem;
  }

  main {
    --gap: var(--space-5);

    max-width: 64rem;
    margin-inline: auto;
    padding: var(--space-4) clamp(var(--space-3), 3vw, var(--space-5)) var(--space-6);
    outline: none;
  }

  .narrow {
    max-width: 38rem;
  }

  .wide {
    max-width: 90rem;
  }

  .full {
    max-width: none;
    padding: 0;
  }

  @media print {
    main,
    .narrow {
      max-width: none;
      padding: 0;
    }
  }
</style>
