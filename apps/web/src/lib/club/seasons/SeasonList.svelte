<!-- @component The club's competitions that run over weeks, beside its meetings. -->
<script lang="ts">
  import { formatDay } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import More from '@lucide/svelte/icons/ellipsis';
  import MeetingDialog from '../home/MeetingDialog.svelte';
  import { useClub } from '../session.svelte.ts';
  import NewSeasonDialog from './NewSeasonDialog.svelte';

  const club = useClub();
  const { seasons } = $derived(club.view);
  let isStarting = $state(false);
  let chosenId = $state<number | null>(null);
  const chosen = $derived(seasons.find(({ id }) => id === chosenId));
</script>

<section class="card stack no-print">
  <div class="row spread">
    <div>
      <h2>{t('club-season.title')}</h2>
      <p class="muted small">{t('club-season.hint')}</p>
    </div>
    {#if club.isDirector}<button class="button" onclick={() => (isStarting = true)}>{t('club-season.new')}</button>{/if}
  </div>
  {#each seasons.toReversed() as { id, name, tournament, date, games, isFinished } (id)}
    <div class="season">
      <button class="button quiet open" onclick={() => club.openMeeting(tournament)}>
        <strong>{name}</strong>
        <span class="muted small">{t('club-season.summary', { date: formatDay(date), games })}</span>
        {#if isFinished}<span class="badge">{t('watch.finished')}</span>{/if}
      </button>
      {#if club.isDirector}
        <button class="button quiet icon" aria-label={t('club-season.more', { name })} onclick={() => (chosenId = id)}>
          <More />
        </button>
      {/if}
    </div>
  {/each}
</section>

{#if isStarting}<NewSeasonDialog onclose={() => (isStarting = false)} />{/if}
{#if chosen}<MeetingDialog meeting={chosen} season={chosen.name} onclose={() => (chosenId = null)} />{/if}

<style>
  .season {
    display: flex;
  }

  .open {
    flex: 1;
    flex-wrap: wrap;
    justify-content: start;
    min-width: 0;
    overflow-wrap: anywhere;
    text-align: start;
  }
</style>
