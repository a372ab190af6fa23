<!-- @component The teacher's board on the projector. It shows no name, whoever's link it was opened with. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import FullScreenButton from '#lib/ui/FullScreenButton.svelte';
  import { useScreenAwake } from '#lib/ui/screen-awake.svelte.ts';
  import type { PupilView, TeacherView } from '@pawnhall/tournament/teaching';
  import DiagramBoard from './DiagramBoard.svelte';
  import { arrowsOf, turnText } from './shown.ts';
  import Tally from './Tally.svelte';

  let { view }: { view: TeacherView | PupilView } = $props();

  const { stage, shown, tally } = $derived(view);
  const answered = $derived('pupils' in view ? view.pupils.filter(({ move }) => move).length : null);
  const hasWords = $derived(stage === 'ask' || stage === 'answers' || stage === 'play');

  useScreenAwake();
</script>

<main>
  {#if shown}
    <div class="table">
      <DiagramBoard fen={shown.fen} orientation={shown.orientation} lastMove={shown.move} arrows={arrowsOf(view)} />
    </div>
    {#if stage === 'ask' || stage === 'answers' || stage === 'play'}
      <div class="stack words">
        <h1>{t(`classroom.stages.${stage}`)}</h1>
        {#if stage === 'answers'}<Tally fen={shown.fen} {tally} />{:else}<p>{turnText(shown.fen)}</p>{/if}
        {#if stage === 'ask' && answered !== null}
          <p class="note" role="status">{t('classroom.answered', { count: answered })}</p>
        {/if}
      </div>
    {/if}
  {/if}
  {#if !hasWords}<h1 class="visually-hidden">{t('classroom.stages.follow')}</h1>{/if}
  <FullScreenButton />
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: flex;
    gap: 3vmin;
    align-items: center;
    justify-content: center;
    padding: 2vmin;
    font-size: min(4.6vh, 2.6vw);
  }

  .table {
    flex: none;
    width: min(96vh, 62vw);
  }

  /* They have to be read from the back of the room. */
  .table :global(coords) {
    font-size: 2.4vmin;
  }

  .words {
    --gap: 0.6em;

    flex: 0 1 13em;
  }

  h1 {
    font-size: 1.4em;
  }

  .note {
    padding: 0.4em 0.6em;
    font-weight: 800;
  }

  @media (orientation: portrait) {
    main {
      flex-direction: column;
      font-size: min(2.4vh, 5vw);
    }

    .table {
      width: min(96vw, 62vh);
    }

    .words {
      flex: none;
      width: min(92vw, 62vh);
    }
  }
</style>
