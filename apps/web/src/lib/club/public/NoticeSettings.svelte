<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { Unsaved } from '#lib/ui/unsaved.svelte.ts';
  import { CLUB_LIMITS } from '@pawnhall/tournament/club';
  import { useClub } from '../session.svelte.ts';
  import { configure } from '../settings/configure.ts';
  import RemovableList from './RemovableList.svelte';

  const club = useClub();
  const { notices } = $derived(club.view.settings);
  const typed = new Unsaved(`notice.${club.id}`, '');
  const isFull = $derived(notices.length >= CLUB_LIMITS.notices);

  async function add(): Promise<void> {
    const notice = typed.value.trim();
    await configure(club, { notices: [...new Set([notice, ...notices])] });
    if (notices.includes(notice)) typed.value = '';
  }
</script>

<h3>{t('club-page.notices')}</h3>
<RemovableList
  lines={notices}
  onremove={(at) => configure(club, { notices: notices.filter((_, index) => index !== at) })}
/>
<label class="field">
  {t('club-page.settings.notice')}
  <textarea rows="2" maxlength={CLUB_LIMITS.noticeLength} bind:value={typed.value}></textarea>
  {#if isFull}<small>{t('club-page.settings.noticesFull', CLUB_LIMITS)}</small>{/if}
</label>
<div>
  <button class="button" disabled={isFull || !typed.value.trim()} onclick={add}>{t('club-page.settings.post')}</button>
</div>
