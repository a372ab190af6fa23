<!-- @component The way to the teaching board, with the club's lessons and its homework. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import ClubData from '#lib/club/ClubData.svelte';
  import { useClub } from '#lib/club/session.svelte.ts';
  import HomeworkList from '#lib/homework/HomeworkList.svelte';
  import { t } from '#lib/i18n/t.ts';
  import Projector from '@lucide/svelte/icons/projector';
  import Upload from '@lucide/svelte/icons/upload';
  import type { LessonLine } from '@pawnhall/protocol/club';
  import { TEACHING_LIMITS } from '@pawnhall/tournament/teaching';
  import ImportDialog from './ImportDialog.svelte';
  import LessonList from './LessonList.svelte';

  const club = useClub();
  const { shown, stage } = $derived(club.teacher);
  let isImporting = $state(false);
</script>

<section class="card board">
  <MiniBoard fen={shown!.fen} orientation={shown!.orientation} />
  <div>
    <h2>
      {t('teach.board')}
      {#if stage !== 'off'}<span class="badge good">{t('teach.isOn')}</span>{/if}
    </h2>
    <p class="muted">{t('teach.intro')}</p>
  </div>
  <div class="row">
    <a class="button primary" href={club.href('/teach/board')}>{t('teach.open')}</a>
    <a class="button" href={club.href('/teach/projector')} target="_blank"><Projector />{t('teach.projector')}</a>
  </div>
</section>

<ClubData path="/lessons">
  {#snippet children({ lessons }: { lessons: LessonLine[] })}
    <HomeworkList {lessons} />
    <section class="card stack">
      <div class="row spread">
        <h2>{t('teach.lessons.title')}</h2>
        {#if club.isDirector}
          <button class="button" onclick={() => (isImporting = true)}><Upload />{t('teach.import.title')}</button>
        {/if}
      </div>
      <LessonList {lessons} canDelete={club.isDirector} onshown={() => goto(club.href('/teach/board'))} />
    </section>
    {#if isImporting}
      <ImportDialog room={TEACHING_LIMITS.lessons - lessons.length} onclose={() => (isImporting = false)} />
    {/if}
  {/snippet}
</ClubData>

<style>
  .board {
    display: grid;
    grid-template-columns: clamp(6rem, 20vw, 10rem) minmax(0, 1fr);
    gap: var(--space-3) var(--space-4);
    align-items: start;
  }

  .board .row {
    grid-column: 1 / -1;
  }

  @media (min-width: 42rem) {
    .board > :global(:first-child) {
      grid-row: span 2;
    }

    .board .row {
      grid-column: 2;
      align-self: end;
    }
  }
</style>
