<!-- @component Says that a club, or the meeting `id`, is a sample. For any other it shows and downloads nothing. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type SampleNote from '#lib/sample/SampleNote.svelte';
  import type { ComponentProps } from 'svelte';
  import { noteSample } from './samples.ts';

  type Props = Omit<ComponentProps<typeof SampleNote>, 'expiresMs'> & { id: string; expiresMs: number | undefined };

  let { id, expiresMs, ...note }: Props = $props();

  $effect(() => void (expiresMs && noteSample(id, expiresMs)));
</script>

{#if expiresMs}
  {#await import('#lib/sample/SampleNote.svelte') then { default: Note }}
    <Note {expiresMs} {...note} />
  {:catch}
    <p class="note warning" role="alert">{t('ui.pageFailed.text')}</p>
  {/await}
{/if}
