<!-- @component The director's desk, and the assistant's: the next step on top, and everything else in tabs below. -->
<script lang="ts">
  import ConnectionNotice from '#lib/ui/ConnectionNotice.svelte';
  import Loading from '#lib/ui/Loading.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Tabs from '#lib/ui/Tabs.svelte';
  import { t } from '#lib/i18n/t.ts';

  import type { TournamentClient, TournamentState } from '@pawnhall/protocol/tournament';
  import { teamPlayOf } from '@pawnhall/tournament/tournament';
  import { untrack } from 'svelte';
  import BoardsTab from './boards/BoardsTab.svelte';
  import { Desk, provideDesk, type Tab } from './desk.svelte.ts';
  import DeskActions from './DeskActions.svelte';
  import DeskDialogs from './DeskDialogs.svelte';
  import DeskHeading from './DeskHeading.svelte';
  import DraftTab from './draft/DraftTab.svelte';
  import { Drafting, provideDrafting } from './draft/drafting.svelte.ts';
  import LogTab from './log/LogTab.svelte';
  import NextStep from './NextStep.svelte';
  import Notices from './Notices.svelte';
  import PlayersTab from './players/PlayersTab.svelte';
  import SettingsTab from './setup/SettingsTab.svelte';
  import StandingsTab from './standings/StandingsTab.svelte';
  import TeamsTab from './teams/TeamsTab.svelte';

  type Props = { id: string; secret: string; client: TournamentClient; latest: TournamentState };

  let { id, secret, client, latest }: Props = $props();

  const desk = provideDesk(untrack(() => new Desk(id, secret, client, () => latest)));
  const drafting = provideDrafting(new Drafting(desk));

  const names: readonly Tab[] = $derived([
    'boards',
    'players',
    ...(desk.isDirector && desk.sections.some(teamPlayOf) ? (['teams'] as const) : []),
    'standings',
    'log',
    ...(desk.isDirector && desk.settings.isRated ? (['arbiter'] as const) : []),
    ...(desk.isDirector ? (['settings'] as const) : []),
  ]);
  const tabs = $derived(names.map((value) => ({ value, label: t(`desk.tabs.${value}`) })));

  const offlineText = $derived.by(() => {
    if (!desk.isOffline) return '';
    const unkept = client.unkept().length;
    const waiting = latest.pending.length - unkept;
    return unkept > 0 ? t('desk.offlineUnkept', { waiting, unkept }) : t('desk.offline', { waiting });
  });
</script>

<ConnectionNotice offline={desk.isOffline} text={offlineText} />

<Page title={desk.settings.name} width={desk.isDense ? 'wide' : 'normal'}>
  {#snippet actions()}<DeskActions />{/snippet}

  <div class={['stack top', { isDense: desk.isDense }]}>
    <DeskHeading />
    <NextStep />
    <Notices />
    <Tabs label={t('desk.tabs.label')} {tabs} bind:value={desk.tab}>
      {#if desk.tab === 'boards'}
        {#if drafting.proposal && !drafting.isPublished}<DraftTab proposal={drafting.proposal} />{:else}<BoardsTab
          />{/if}
      {:else if desk.tab === 'players'}
        <PlayersTab />
      {:else if desk.tab === 'teams'}
        <TeamsTab />
      {:else if desk.tab === 'standings'}
        <StandingsTab />
      {:else if desk.tab === 'log'}
        <LogTab />
      {:else if desk.tab === 'arbiter'}
        {#await import('#lib/rated/ArbiterTab.svelte')}
          <Loading />
        {:then { default: ArbiterTab }}
          <ArbiterTab />
        {:catch}
          <p class="note warning" role="alert">{t('ui.pageFailed.text')}</p>
        {/await}
      {:else}
        <SettingsTab />
      {/if}
    </Tabs>
  </div>
  <DeskDialogs />
</Page>

<style>
  .top {
    --gap: var(--space-3);

    margin-top: calc(-1 * var(--space-3));
    /* Room for a toast below the last row. */
    padding-bottom: var(--space-6);
  }

  @media (width >= 70rem) and (pointer: fine) {
    .isDense {
      --gap: var(--space-2);

      margin-top: calc(-1 * var(--space-5));
    }

    .isDense > :global(section.card) {
      min-height: 0;
      padding-block: var(--space-1);
    }

    .isDense :global([role='tabpanel']) {
      --gap: var(--space-2);
    }
  }

  /* So that five tabs fit a phone. */
  @media (width < 26rem) {
    .top :global([role='tab']) {
      flex: 1 1 auto;
      padding-inline: var(--space-1);
      font-size: 0.95rem;
    }
  }
</style>
