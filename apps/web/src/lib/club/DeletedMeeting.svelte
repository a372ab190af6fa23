<!-- @component In place of a meeting that has gone. Staff get a way back to the club, and a device goes there by itself. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { tournamentSecrets } from '#lib/tournament/secrets.ts';
  import Page from '#lib/ui/Page.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { goto } from '$app/navigation';
  import { untrack } from 'svelte';
  import { clubHref } from './api.ts';
  import { ClubDevice } from './device.svelte.ts';

  let { id, club }: { id: string; club: string } = $props();

  const isStaff = untrack(() => tournamentSecrets(id, ['director', 'assistant']).length > 0);
  const device = isStaff ? null : new ClubDevice(() => ({ club, meeting: id, staysConnected: true }));
  // The club is asked first. If it still named this meeting, the waiting room would send the device straight back.
  const mayLeave = $derived(device?.status === 'refused' || device?.view?.underWay === null);

  $effect(() => {
    if (!mayLeave) return;
    untrack(() => toast(t('club-meeting.deleted.title')));
    void goto(clubHref(club, '/join'), { replace: true });
  });
</script>

<Page title={t('club-meeting.deleted.title')} width="narrow">
  <div class="card stack">
    <h1>{t('club-meeting.deleted.title')}</h1>
    <p>{t('club-meeting.deleted.text')}</p>
    <div class="row">
      <a class="button primary" href={clubHref(club, isStaff ? '' : '/join')}>{t('club-meeting.toClub')}</a>
    </div>
  </div>
</Page>
