<!-- @component Where a club's device waits between meetings. -->
<script lang="ts">
  import LazyPupilScreen from '#lib/classroom/LazyPupilScreen.svelte';
  import { takesScreen } from '#lib/classroom/takes-screen.ts';
  import { t } from '#lib/i18n/t.ts';
  import { keepProgressInStep } from '#lib/learn/sync.ts';
  import ConnectionNotice from '#lib/ui/ConnectionNotice.svelte';
  import Loading from '#lib/ui/Loading.svelte';
  import Page from '#lib/ui/Page.svelte';
  import { onMount } from 'svelte';
  import { ClubDevice } from './device.svelte.ts';
  import LearnLink from './LearnLink.svelte';
  import { filledRules } from './rules/house-rules.ts';
  import RuleList from './rules/RuleList.svelte';
  import SampleMark from './SampleMark.svelte';
  import SeasonLinks from './seasons/SeasonLinks.svelte';

  let { id }: { id: string } = $props();

  const device = new ClubDevice(() => ({ club: id, meeting: null, staysConnected: true }));
  const settings = $derived(device.view?.settings);
  const pupil = $derived(device.snapshot?.pupil);

  onMount(keepProgressInStep);
</script>

<ConnectionNotice offline={device.status === 'offline'} />

{#if takesScreen(pupil) && !device.view?.underWay}
  <LazyPupilScreen {device} {pupil}>{#snippet actions()}{/snippet}</LazyPupilScreen>
{:else}
  <Page title={settings?.name} width="narrow">
    {#if device.status === 'refused'}
      <div class="card stack">
        <h1>{device.isClubDeleted ? t('club.missing.title') : t('club.device.notJoined')}</h1>
        <p>{device.isClubDeleted ? t('club.missing.text') : t('club.device.notJoinedText')}</p>
        <a class="button primary large" href="/join">{t('club.device.join')}</a>
      </div>
    {:else if settings && !device.view?.underWay}
      <h1>{settings.name}</h1>
      <SampleMark {id} expiresMs={device.snapshot?.sample?.expiresMs} />
      <p class="note good" role="status">
        <strong>{t('club.device.waiting')}</strong>
        {t('club.device.waitingText', settings)}
      </p>
      {#if device.view}<SeasonLinks club={id} view={device.view} />{/if}
      <LearnLink {device} />
      {#if filledRules(settings.houseRules).length > 0}
        <section class="card stack">
          <h2>{t('club-rules.title')}</h2>
          <RuleList {settings} />
        </section>
      {/if}
    {:else}
      <Loading />
    {/if}
  </Page>
{/if}
