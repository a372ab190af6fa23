<!-- @component The frame of the teacher's and assistants' pages. It holds the connection that they share. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { takeSecretFromAddress } from '#lib/tournament/links.ts';
  import { page } from '$app/state';
  import ConnectionNotice from '#lib/ui/ConnectionNotice.svelte';
  import Loading from '#lib/ui/Loading.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Problem from '#lib/ui/Problem.svelte';
  import Meetings from '@lucide/svelte/icons/calendar-days';
  import Teach from '@lucide/svelte/icons/presentation';
  import Rules from '@lucide/svelte/icons/scroll-text';
  import Settings from '@lucide/svelte/icons/settings';
  import Table from '@lucide/svelte/icons/trophy';
  import Roster from '@lucide/svelte/icons/users';
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import SampleGone from './SampleGone.svelte';
  import SampleMark from './SampleMark.svelte';
  import { isExpiredSample, isSample } from './samples.ts';
  import { ClubSession, provideClub } from './session.svelte.ts';

  /** With `isBare`, the page fills the screen and has only the connection. */
  let { id, isBare = false, children }: { id: string; isBare?: boolean; children: Snippet } = $props();

  const SECTIONS = [
    { name: 'home', path: '', Icon: Meetings },
    { name: 'teach', path: '/teach', Icon: Teach },
    { name: 'roster', path: '/roster', Icon: Roster },
    { name: 'table', path: '/table', Icon: Table },
    { name: 'rules', path: '/rules', Icon: Rules },
    { name: 'settings', path: '/settings', Icon: Settings },
  ] as const;

  const club = untrack(() => {
    takeSecretFromAddress(id);
    return provideClub(new ClubSession(id));
  });
  onDestroy(() => club.close());

  const sample = $derived(club.snapshot?.sample);
  const current = $derived(SECTIONS.findLast(({ path }) => page.url.pathname.startsWith(club.href(path))));

  /** A link pasted over this page's address changes only the fragment, which loads nothing. */
  function onhashchange(): void {
    if (location.hash) location.reload();
  }
</script>

<svelte:window {onhashchange} />

{#if club.refusal && (club.refusal.code === 'not-found' ? isSample(id) : isExpiredSample(id))}
  <SampleGone />
{:else if club.refusal}
  {const why = $derived(club.refusal.code === 'not-found' ? 'missing' : 'locked')}
  <Problem title={t(`club.${why}.title`)} text={t(`club.${why}.text`)} />
{:else if isBare && club.snapshot}
  <ConnectionNotice offline={club.status === 'offline'} />
  {@render children()}
{:else}
  <Page title={club.snapshot?.view.settings.name}>
    <ConnectionNotice offline={club.status === 'offline'} />
    {#if club.snapshot}
      <div class="row no-print">
        <h1>{club.view.settings.name}</h1>
        {#if !club.isDirector}<span class="badge">{t('club.assistant')}</span>{/if}
      </div>
      <SampleMark {id} expiresMs={sample?.expiresMs} kind={sample?.isUsed && club.isDirector ? 'used' : 'staff'} />
      <nav class="no-print" aria-label={t('club.sections.label')}>
        {#each SECTIONS.filter(({ name }) => club.isDirector || name !== 'settings') as section (section.name)}
          <a href={club.href(section.path)} aria-current={section === current ? 'page' : undefined}>
            <section.Icon size={20} />{t(`club.sections.${section.name}`)}
          </a>
        {/each}
      </nav>
      {@render children()}
    {:else}
      <Loading />
    {/if}
  </Page>
{/if}

<style>
  h1 {
    min-width: 0;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
  }

  a {
    display: flex;
    gap: 0 var(--space-2);
    align-items: center;
    min-height: var(--touch);
    margin-bottom: -1px;
    padding: var(--space-1) var(--space-4);
    border-bottom: 3px solid transparent;
    color: var(--muted);
    font-weight: 750;
    text-decoration: none;

    &[aria-current] {
      border-color: var(--primary);
      color: var(--primary);
    }

    @media (width < 42rem) {
      flex: 1 1 auto;
      flex-direction: column;
      padding-inline: 2px;
      font-size: 0.75rem;
    }
  }
</style>
