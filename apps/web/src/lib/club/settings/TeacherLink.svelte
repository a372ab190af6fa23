<!-- @component Shows the teacher link only when a button is tapped, because the screen may be a projector. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { addressFor } from '#lib/ui/address.svelte.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import ShareLink from '#lib/ui/ShareLink.svelte';
  import Key from '@lucide/svelte/icons/key-round';
  import { clubHref } from '../api.ts';
  import PrintAlone from '../PrintAlone.svelte';
  import { useClub } from '../session.svelte.ts';
  import { saveTeacherLink } from '../teacher-link.ts';

  const club = useClub();
  const { name } = $derived(club.view.settings);
  const href = $derived(clubHref(club.id, '', club.secret));
  let shown = $state<'screen' | 'paper' | null>(null);
</script>

<button class="button" onclick={() => (shown = 'screen')}><Key />{t('club.teacherLink.show')}</button>

{#if shown === 'screen'}
  <Dialog title={t('club.teacherLink.title', club.view.settings)} onclose={() => (shown = null)}>
    <p class="note warning">{t('club.teacherLink.warning', club.view.settings)}</p>
    <ShareLink label={t('club.teacherLink.label', club.view.settings)} {href} />
    {#snippet actions()}
      <button class="button" onclick={() => saveTeacherLink(club, club.view.settings)}>
        {t('club.teacherLink.saveFile')}
      </button>
      <button class="button" onclick={() => (shown = 'paper')}>{t('club.print')}</button>
    {/snippet}
  </Dialog>
{:else if shown === 'paper'}
  <PrintAlone ondone={() => (shown = null)}>
    <div class="stack">
      <h1>{name}</h1>
      <h2>{t('club.teacherLink.label', club.view.settings)}</h2>
      <p>{t('club.teacherLink.warning', club.view.settings)}</p>
      <div style:width="60mm">
        <QrCode text={addressFor(href)} label={t('club.teacherLink.label', club.view.settings)} />
      </div>
      <p><strong>{addressFor(href)}</strong></p>
    </div>
  </PrintAlone>
{/if}
