<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Book from '@lucide/svelte/icons/book-open';
  import type { ClubDevice } from './device.svelte.ts';

  let { device }: { device: ClubDevice } = $props();

  const learner = $derived(device.snapshot?.learner);
</script>

{#if learner}<a class="button" href="/learn"><Book />{t('club.device.learn', learner)}</a>{/if}
