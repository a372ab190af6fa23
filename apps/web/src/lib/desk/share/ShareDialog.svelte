<script lang="ts">
  import { isForAdults } from '#lib/club/adults.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import Tabs from '#lib/ui/Tabs.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { useDesk, type Audience } from '../desk.svelte.ts';
  import AssistantLink from './AssistantLink.svelte';
  import DirectorLink from './DirectorLink.svelte';
  import JoinLink from './JoinLink.svelte';
  import WatchLink from './WatchLink.svelte';

  const PANELS = { watch: WatchLink, join: JoinLink, assistant: AssistantLink, director: DirectorLink };

  let { audience }: { audience: Audience } = $props();

  const desk = useDesk();
  const club = $derived(desk.view.links.club);
  const audiences: readonly Audience[] = $derived(
    club ? ['watch', 'join'] : ['watch', 'join', 'assistant', 'director'],
  );
  const audienceOfClub = $derived({ isForAdults: club !== null && isForAdults() });
  let shown = $derived(audience);
  const Panel = $derived(PANELS[shown]);
</script>

<Dialog title={t('desk-share.title')} onclose={desk.close}>
  <Tabs
    label={t('desk-share.tabs.label')}
    tabs={audiences.map((value) => ({ value, label: t(`desk-share.tabs.${value}`, audienceOfClub) }))}
    bind:value={shown}
  >
    <Panel />
  </Tabs>
  {#if club}<a href="/c/{club}">{t('desk-share.inClub')}</a>{/if}
</Dialog>
