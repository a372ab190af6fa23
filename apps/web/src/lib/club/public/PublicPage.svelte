<!-- @component The club's public page. It may be in a frame on the club's own site, so no link leads from it into the app. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type { PublicMeeting as Meeting } from '@pawnhall/protocol/club';
  import type { PublicPage } from '@pawnhall/tournament/club';
  import type { ClubAccess } from '../api.ts';
  import { partInAddress } from './address.ts';
  import PublicData from './PublicData.svelte';
  import PublicHome from './PublicHome.svelte';
  import PublicMeeting from './PublicMeeting.svelte';

  let { club }: { club: ClubAccess } = $props();

  /** A visitor has no socket, and each look is a request against the host's allowance. */
  const HOME_MS = 5 * 60_000;
  const MEETING_MS = 30_000;

  const [term, meeting] = $derived([partInAddress('term'), partInAddress('meeting')]);
</script>

<svelte:head><title>{t('ui.appName')}</title></svelte:head>

<main class="stack">
  {#if meeting}
    <PublicData
      {club}
      path="/meetings/{meeting}"
      everyMs={({ view }: Meeting) => (view.settings.isFinished ? null : MEETING_MS)}
    >
      {#snippet children(read: Meeting)}<PublicMeeting {club} id={meeting} {...read} />{/snippet}
    </PublicData>
  {:else}
    <PublicData {club} path={term ? `?term=${term}` : ''} everyMs={() => HOME_MS}>
      {#snippet children(page: PublicPage)}<PublicHome {club} {page} />{/snippet}
    </PublicData>
  {/if}
</main>

<style>
  main {
    --gap: var(--space-5);

    max-width: 64rem;
    margin-inline: auto;
    padding: var(--space-5) clamp(var(--space-3), 3vw, var(--space-5));
  }
</style>
