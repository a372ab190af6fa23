<!-- @component What a teacher needs as the children come in: the next meeting first, and the past ones below. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { joinHref } from '#lib/tournament/links.ts';
  import { addressFor } from '#lib/ui/address.svelte.ts';
  import QrCode from '#lib/ui/QrCode.svelte';
  import { formatCode } from '@pawnhall/protocol/tournament';
  import AddList from '../roster/AddList.svelte';
  import SeasonList from '../seasons/SeasonList.svelte';
  import { useClub } from '../session.svelte.ts';
  import TeacherLink from '../settings/TeacherLink.svelte';
  import MeetingList from './MeetingList.svelte';
  import NextMeeting from './NextMeeting.svelte';

  const club = useClub();
  const { members, meetings } = $derived(club.view);
  const sample = $derived(club.snapshot?.sample);
</script>

{#if sample}
  {#await import('#lib/sample/SampleGuide.svelte') then { default: SampleGuide }}
    <SampleGuide game={sample.game} />
  {:catch}
    <p class="note warning" role="alert">{t('ui.pageFailed.text')}</p>
  {/await}
{/if}

{#if club.isDirector && meetings.length === 0 && !sample}
  <div class="note row spread no-print">
    <p>{t('club.teacherLink.saved', club.view.settings)}</p>
    <TeacherLink />
  </div>
{/if}

{#if club.isDirector && members.length === 0 && meetings.length === 0}
  <section class="card stack no-print">
    <h2>{t('club.home.firstRoster')}</h2>
    <AddList />
  </section>
{:else}
  <div class="top no-print">
    <NextMeeting />
    <section class="card stack join">
      <h2>{t('club.home.joinTitle')}</h2>
      <div class="code">
        <QrCode text={addressFor(joinHref(club.links.joinCode))} label={t('club.home.joinQr')} />
        <strong>{formatCode(club.links.joinCode)}</strong>
      </div>
      <p class="muted small">{t('club.home.joinText')}</p>
    </section>
  </div>
  {#if club.isDirector || club.view.seasons.length > 0}<SeasonList />{/if}
  {#if meetings.length > 0}<MeetingList />{/if}
{/if}

<style>
  .note p {
    flex: 1 1 20rem;
  }

  .top {
    display: grid;
    gap: var(--space-4);

    @media (width >= 46rem) {
      grid-template-columns: minmax(0, 1fr) 15rem;
    }
  }

  .join {
    --gap: var(--space-2);

    text-align: center;
  }

  .code {
    width: 9.5rem;
    margin-inline: auto;
    font-size: 1.35rem;
    white-space: nowrap;
  }
</style>
