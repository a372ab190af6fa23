<script lang="ts">
  import { tellLeftOut } from '#lib/backup/dialogs.ts';
  import { t } from '#lib/i18n/t.ts';
  import { localDay } from '#lib/ui/local-day.ts';
  import Download from '@lucide/svelte/icons/download';
  import { saveFile } from '../api.ts';
  import PageSettings from '../public/PageSettings.svelte';
  import { useClub } from '../session.svelte.ts';
  import Assistants from './Assistants.svelte';
  import ChangeLog from './ChangeLog.svelte';
  import GroupSettings from './GroupSettings.svelte';
  import Links from './Links.svelte';
  import Leaving from './Leaving.svelte';
  import MeetingSettings from './MeetingSettings.svelte';
  import RecordingSettings from './RecordingSettings.svelte';

  const club = useClub();
  let isBackingUp = $state(false);

  async function backUp(): Promise<void> {
    isBackingUp = true;
    const backup = await saveFile(club, '/export', `${club.view.settings.name} ${localDay()}.pawnhall.json`);
    isBackingUp = false;
    if (backup) await tellLeftOut(backup);
  }
</script>

{#if club.isDirector}
  <div class="columns">
    <div class="stack">
      <RecordingSettings />
      <MeetingSettings />
      <GroupSettings />
    </div>
    <div class="stack">
      <section class="card stack">
        <h2>{t('club-settings.backup.title')}</h2>
        <p class="muted">{t('club-settings.backup.text')}</p>
        <button class="button primary" disabled={isBackingUp} onclick={backUp}>
          <Download />{isBackingUp ? t('club-settings.backup.working') : t('club-settings.backup.download')}
        </button>
      </section>
      <PageSettings />
      <Links />
      <Assistants />
      <ChangeLog />
      <Leaving />
    </div>
  </div>
{:else}
  <p class="note">{t('club.teacherOnly', club.view.settings)}</p>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4);
    align-items: start;
  }
</style>
