<!-- @component A tablet at a club that has no lessons never downloads the screen for them. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Problem from '#lib/ui/Problem.svelte';
  import type { ComponentProps } from 'svelte';
  import type Screen from './PupilScreen.svelte';

  let props: ComponentProps<typeof Screen> = $props();
</script>

{#await import('./PupilScreen.svelte') then { default: PupilScreen }}
  <PupilScreen {...props} />
{:catch}
  <Problem title={t('ui.pageFailed.title')} text={t('ui.pageFailed.text')} onretry={() => location.reload()} />
{/await}
