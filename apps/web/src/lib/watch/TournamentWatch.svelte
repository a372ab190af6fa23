<!-- @component The page that the parents' link opens. -->
<script lang="ts">
  import DeletedMeeting from '#lib/club/DeletedMeeting.svelte';
  import EarlierMeeting from '#lib/club/EarlierMeeting.svelte';
  import { clubOf } from '#lib/club/meeting-club.ts';
  import SampleGone from '#lib/club/SampleGone.svelte';
  import SampleMark from '#lib/club/SampleMark.svelte';
  import { isExpiredSample } from '#lib/club/samples.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import Crosstable from '#lib/standings/Crosstable.svelte';
  import SectionStandings from '#lib/standings/SectionStandings.svelte';
  import ConnectionNotice from '#lib/ui/ConnectionNotice.svelte';
  import Loading from '#lib/ui/Loading.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Tabs from '#lib/ui/Tabs.svelte';
  import { untrack } from 'svelte';
  import { FollowedTournament } from './followed-tournament.svelte.ts';
  import Following from './Following.svelte';
  import Games from './Games.svelte';
  import WatchProblem from './WatchProblem.svelte';

  const TABS = (['games', 'standings', 'crosstable'] as const).map((value) => ({
    value,
    label: t(`watch.tabs.${value}`),
  }));

  let { id, secret }: { id: string; secret: string | null } = $props();

  const live = new FollowedTournament(
    untrack(() => id),
    () => secret,
  );
  const { view, refusal } = $derived(live);
  const club = $derived(clubOf(id));
  const isFinished = $derived(view?.settings.isFinished);
  let tab: (typeof TABS)[number]['value'] = $derived(isFinished ? 'standings' : 'games');

  function describeDelay(ms: number): string {
    return ms < 120_000
      ? t('watch.delayed.seconds', { seconds: Math.round(ms / 1000) })
      : t('watch.delayed.minutes', { minutes: Math.round(ms / 60_000) });
  }
</script>

<ConnectionNotice offline={live.isOffline} />

{#if refusal && isExpiredSample(id)}
  <SampleGone />
{:else if refusal?.code === 'not-found' && club}
  <DeletedMeeting {id} {club} />
{:else if refusal}
  <WatchProblem {refusal} wasSeen={live.wasSeen} />
{:else if view}
  {const { name, organizer, broadcastDelayMs } = $derived(view.settings)}
  <Page title={name} width="wide">
    <div>
      <h1><bdi>{name}</bdi></h1>
      <p class="row muted">
        {#if organizer}<bdi>{organizer}</bdi>{/if}
        {#if isFinished}
          <span class="badge">{t('watch.finished')}</span>
        {:else if broadcastDelayMs > 0}
          <span class="badge warning">{describeDelay(broadcastDelayMs)}</span>
        {/if}
      </p>
    </div>
    <SampleMark {id} expiresMs={view.links.sampleExpiresMs} />
    <EarlierMeeting {view} />
    {#if view.announcement}<p class="note warning" dir="auto">{view.announcement.text}</p>{/if}
    <Following {id} watchSecret={secret} {live} {view} />
    <Tabs label={t('watch.tabsLabel')} tabs={TABS} bind:value={tab}>
      {#if tab === 'games'}
        <Games {id} watchSecret={secret} {live} {view} />
      {:else}
        {const Table = $derived(tab === 'standings' ? SectionStandings : Crosstable)}
        {#each view.sections as section (section.id)}
          {#if view.sections.length > 1}<h2>{sectionName(section)}</h2>{/if}
          <Table {view} section={section.id} />
        {/each}
      {/if}
    </Tabs>
  </Page>
{:else}
  <Page><Loading /></Page>
{/if}
