<!-- @component The teacher link and the join code, and replacing either. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Confirm from '#lib/ui/Confirm.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { formatCode } from '@pawnhall/protocol/tournament';
  import { useClub } from '../session.svelte.ts';
  import { saveTeacherLink } from '../teacher-link.ts';
  import TeacherLink from './TeacherLink.svelte';

  const club = useClub();
  let asked = $state<'link' | 'code' | null>(null);
  let forgetsDevices = $state(false);

  async function replaceLink(): Promise<void> {
    asked = null;
    const secret = await club.replaceLink();
    if (!secret) return;
    saveTeacherLink({ id: club.id, secret }, club.view.settings);
    toast(t('club-settings.links.replaced', club.view.settings));
  }

  function replaceCode(): void {
    asked = null;
    void club.send({ type: 'replace-join-code', forgetsDevices });
  }
</script>

<section class="card stack">
  <h2>{t('club.teacherLink.label', club.view.settings)}</h2>
  <div class="row">
    <TeacherLink />
    <button class="button" onclick={() => (asked = 'link')}>{t('club-settings.links.replace')}</button>
  </div>
  <hr />
  <h2>{t('club-settings.links.devices')}</h2>
  <div class="row spread">
    <p>
      <strong>{formatCode(club.links.joinCode)}</strong><br /><span class="muted small">
        {t('club-settings.links.joined', { count: club.links.devices })}
      </span>
    </p>
    <button class="button" onclick={() => (asked = 'code')}>{t('club-settings.links.newCode')}</button>
  </div>
</section>

{#if asked === 'link'}
  <Confirm
    title={t('club-settings.links.replaceTitle', club.view.settings)}
    confirmLabel={t('club-settings.links.replaceConfirm')}
    onconfirm={replaceLink}
    oncancel={() => (asked = null)}
  >
    <p>{t('club-settings.links.replaceText')}</p>
  </Confirm>
{:else if asked === 'code'}
  <Confirm
    title={t('club-settings.links.newCodeTitle')}
    confirmLabel={t('club-settings.links.newCode')}
    danger={false}
    onconfirm={replaceCode}
    oncancel={() => (asked = null)}
  >
    <p>{t('club-settings.links.newCodeText')}</p>
    <label class="check">
      <input type="checkbox" bind:checked={forgetsDevices} />{t('club-settings.links.forgetDevices')}
    </label>
  </Confirm>
{/if}
