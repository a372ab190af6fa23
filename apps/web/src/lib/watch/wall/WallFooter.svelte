<!-- @component Turns the wall's pages, by time or by the arrow keys, and keeps the screen awake. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import FullScreenButton from '#lib/ui/FullScreenButton.svelte';
  import { useScreenAwake } from '#lib/ui/screen-awake.svelte.ts';

  const PAGE_MS = 12_000;

  type Props = { page: number; pages: number; phase: string; onturn: (page: number) => void };

  let { page, pages, phase, onturn }: Props = $props();

  const turn = (by: number): void => onturn((page + by + pages) % Math.max(1, pages));
  const shown = $derived(`${phase} ${page} ${pages > 1}`);

  $effect(() => {
    void shown;
    const timer = setTimeout(() => turn(1), PAGE_MS);
    return () => clearTimeout(timer);
  });

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'ArrowRight' || key === 'ArrowLeft') turn(key === 'ArrowRight' ? 1 : -1);
  }

  useScreenAwake();
</script>

<svelte:window {onkeydown} />

<footer>
  {#if pages > 1}<p>{t('wall.page', { page: page + 1, pages })}</p>{/if}
  <FullScreenButton />
</footer>

<style>
  footer {
    display: grid;
    place-items: center;
    height: 1.1em;
    color: var(--muted);
  }

  p {
    font-size: 0.55em;
    font-weight: 750;
  }
</style>
