<script lang="ts">
  import { formatDay } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import Confirm from '#lib/ui/Confirm.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import type { MeetingView } from '@pawnhall/tournament/club';
  import { useClub } from '../session.svelte.ts';

  /** `season` is the name of one that is no meeting. */
  let { meeting, season, onclose }: { meeting: MeetingView; season?: string; onclose: () => void } = $props();

  const club = useClub();
  const deleteLabel = $derived(season ? t('club-season.delete') : t('club.home.delete'));
  let isDeleting = $state(false);
</script>

{#if isDeleting}
  <Confirm
    title={season
      ? t('club-season.deleteTitle', { name: season })
      : t('club.home.deleteTitle', { date: formatDay(meeting.date) })}
    confirmLabel={deleteLabel}
    onconfirm={() => club.send({ type: 'delete-meeting', meeting: meeting.id })}
    oncancel={onclose}
  >
    <p>{t('club.home.deleteText')}</p>
  </Confirm>
{:else}
  <Dialog title={season ?? formatDay(meeting.date)} {onclose}>
    <label class="field">
      {t('club.home.term')}
      <select bind:value={() => meeting.term, (term) => club.send({ type: 'move-meeting', meeting: meeting.id, term })}>
        {#each club.view.terms as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    {#snippet actions()}
      <button class="button" onclick={() => (isDeleting = true)}>{deleteLabel}</button>
    {/snippet}
  </Dialog>
{/if}
