<!-- @component Opens a sample club. It is a button, because opening a link must make nothing. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { t } from '#lib/i18n/t.ts';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import Eye from '@lucide/svelte/icons/eye';
  import { onDestroy } from 'svelte';

  let isBusy = $state(false);
  let isShown = true;
  onDestroy(() => (isShown = false));

  /** A browser may remember that a script failed to load, until the page is loaded again. */
  function offerReload(): void {
    toast(t('ui.pageFailed.text'), { tone: 'danger', action: { label: t('ui.retry'), run: () => location.reload() } });
  }

  async function open(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    try {
      const sample = await import('#lib/sample/open.ts').catch(offerReload);
      const href = await sample?.sampleClubHref();
      if (href && isShown) await goto(href);
    } finally {
      isBusy = false;
    }
  }
</script>

<button class="button quiet" aria-disabled={isBusy} onclick={open}>
  <Eye />{isBusy ? t('home.sample.opening') : t('home.sample.open')}
</button>

<style>
  button {
    color: var(--primary);
  }
</style>
