<!-- @component What the room is doing, and the buttons that change it. -->
<script lang="ts">
  import { useClub } from '#lib/club/session.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import { localDay } from '#lib/ui/local-day.ts';
  import Ask from '@lucide/svelte/icons/message-circle-question-mark';
  import Play from '@lucide/svelte/icons/play';
  import Projector from '@lucide/svelte/icons/projector';
  import Tablet from '@lucide/svelte/icons/tablet';
  import { shownStep, type Stage } from '@pawnhall/tournament/teaching';
  import Answers from './Answers.svelte';
  import PlayOutDialog from './PlayOutDialog.svelte';
  import type { SharedBoard } from './shared-board.svelte.ts';

  let { shared }: { shared: SharedBoard } = $props();

  const club = useClub();
  const { stage, pairs } = $derived(club.teacher);
  const isAsked = $derived(stage === 'ask' || stage === 'answers');
  const hasMeeting = $derived(club.view.underWay !== null && club.view.meetings.at(-1)?.date === localDay());
  let isStartingGames = $state(false);

  function set(next: Stage): void {
    void shared.thenSend({ type: 'set-stage', stage: next });
  }
</script>

<section class="card stack" aria-label={t('teach.class.label')}>
  <div class="stages">
    <button class="button" aria-pressed={stage === 'projector'} onclick={() => set('projector')}>
      <Projector />{t('teach.class.projector')}
    </button>
    <button class="button" aria-pressed={stage === 'follow'} onclick={() => set('follow')}>
      <Tablet />{t('teach.class.follow')}
    </button>
    <button class="button" aria-pressed={isAsked} onclick={() => set('ask')}><Ask />{t('teach.class.ask')}</button>
    <button class="button" aria-pressed={stage === 'play'} onclick={() => (isStartingGames = true)}>
      <Play />{t('teach.class.play')}
    </button>
  </div>

  {#if stage === 'ask' || stage === 'answers'}
    <Answers onreveal={() => set('answers')} />
  {:else}
    <p class="muted small" role="status">{t(`teach.class.now.${stage}`, { pairs: pairs ?? 0 })}</p>
  {/if}
  {#if !hasMeeting && club.isDirector && (isAsked || stage === 'play')}
    <div class="note small row spread">
      <p>{t('teach.class.noMeeting')}</p>
      <button class="button" onclick={() => club.send({ type: 'start-meeting', date: localDay() })}>
        {t('club.home.start')}
      </button>
    </div>
  {/if}
  {#if stage !== 'off'}
    <div class="row">
      {#if pairs !== null && stage !== 'play'}
        <button class="button" onclick={() => set('play')}>{t('teach.class.resume')}</button>
      {/if}
      <button class="button" onclick={() => set('off')}>{t('teach.class.end')}</button>
    </div>
  {/if}
</section>

{#if isStartingGames}
  <PlayOutDialog
    fen={shownStep(shared.value).fen}
    onstart={async (choice) => (isStartingGames = !(await shared.thenSend({ type: 'play-out', ...choice })))}
    onclose={() => (isStartingGames = false)}
  />
{/if}

<style>
  section {
    --gap: var(--space-2);

    padding: var(--space-2);
  }

  .stages {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .stages .button {
    padding-inline: var(--space-2);
  }

  section > p {
    padding-inline: var(--space-1);
  }

  section > .row:not(.note) > .button {
    flex: 1 1 auto;
  }
</style>
