<!-- @component In the corner of a page for a projector. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Maximize from '@lucide/svelte/icons/maximize';
</script>

<button
  class="button quiet icon"
  aria-label={t('wall.fullScreen')}
  onclick={() => document.documentElement.requestFullscreen?.().catch(() => {})}
>
  <Maximize />
</button>

<style>
  .button {
    position: absolute;
    inset-inline-end: 0;
    bottom: 0;
    color: inherit;
    font-size: 1rem;
  }

  :global(:fullscreen) .button {
    display: none;
  }
</style>
