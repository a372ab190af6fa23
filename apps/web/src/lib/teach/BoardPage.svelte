<!-- @component The teacher's own screen for a lesson, on a phone or a laptop. -->
<script lang="ts">
  import DrawingSurface from '#lib/analysis/DrawingSurface.svelte';
  import Pens from '#lib/analysis/Pens.svelte';
  import DiagramBoard from '#lib/classroom/DiagramBoard.svelte';
  import { tallyArrows } from '#lib/classroom/shown.ts';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import Page from '#lib/ui/Page.svelte';
  import { useScreenAwake } from '#lib/ui/screen-awake.svelte.ts';
  import Segmented from '#lib/ui/Segmented.svelte';
  import Back from '@lucide/svelte/icons/arrow-left';
  import Flip from '@lucide/svelte/icons/arrow-up-down';
  import Book from '@lucide/svelte/icons/book-open';
  import Save from '@lucide/svelte/icons/save';
  import Games from '@lucide/svelte/icons/swords';
  import { toggleShape, type ShapeColor } from '@pawnhall/analysis/tree';
  import { opposite } from '@pawnhall/engine';
  import { shownStep } from '@pawnhall/tournament/teaching';
  import ClassPanel from './ClassPanel.svelte';
  import GamesDialog from './GamesDialog.svelte';
  import LessonsDialog from './LessonsDialog.svelte';
  import SaveDialog from './SaveDialog.svelte';
  import SetUpBoard from './SetUpBoard.svelte';
  import { SharedBoard } from './shared-board.svelte.ts';
  import StepControls from './StepControls.svelte';
  import { withMove, withShapes } from './steps.ts';

  const TOOLS = (['rules', 'free', 'draw'] as const).map((value) => ({ value, label: t(`teach.tools.${value}`) }));

  const club = useClub();
  const shared = new SharedBoard(club);
  const board = $derived(shared.value);
  const { orientation } = $derived(board);
  const { fen, move, shapes, note } = $derived(shownStep(board));

  let tool = $state<(typeof TOOLS)[number]['value']>('rules');
  let penColor = $state<ShapeColor>('green');
  let dialog = $state<'games' | 'lessons' | 'save' | null>(null);

  const onclose = (): void => void (dialog = null);

  useScreenAwake();
</script>

<Page title={t('teach.board')} width="full">
  {#snippet actions()}
    <a class="button quiet" href={club.href('/teach')}><Back />{t('teach.back')}</a>
  {/snippet}

  <div class={['layout', tool]}>
    <h1 class="visually-hidden">{t('teach.board')}</h1>
    <div class="table">
      {#if tool === 'free'}
        <SetUpBoard bind:board={shared.value} />
      {:else}
        <DrawingSurface
          position={fen}
          {orientation}
          {shapes}
          pen={tool === 'draw' ? penColor : null}
          ondraw={(shape) => (shared.value = withShapes(board, toggleShape(shapes, shape)))}
        >
          {#snippet children(drawn, onsquare)}
            <DiagramBoard
              {fen}
              {orientation}
              movable={tool === 'rules' ? 'both' : null}
              lastMove={move}
              arrows={[...drawn, ...tallyArrows(club.teacher.tally)]}
              onmove={(uci) => (shared.value = withMove(board, uci))}
              {onsquare}
            />
          {/snippet}
        </DrawingSurface>
      {/if}
    </div>

    <div class="stack side">
      <div class="tools">
        <Segmented label={t('teach.tools.label')} hideLabel options={TOOLS} bind:value={tool} />
        <button
          class="button icon"
          aria-label={t('editor.flip')}
          title={t('editor.flip')}
          onclick={() => (shared.value = { ...board, orientation: opposite(orientation) })}
        >
          <Flip />
        </button>
      </div>
      {#if tool === 'draw'}
        <Pens
          bind:color={penColor}
          canClear={shapes.length > 0}
          onclear={() => (shared.value = withShapes(board, []))}
        />
      {/if}
      <StepControls bind:board={shared.value} />
      <ClassPanel {shared} />
      {#if note}<p class="note">{note}</p>{/if}
      <div class="sources">
        <button class="button" onclick={() => (dialog = 'games')}><Games />{t('teach.games.title')}</button>
        <button class="button" onclick={() => (dialog = 'lessons')}><Book />{t('teach.lessons.title')}</button>
        {#if club.isDirector}
          <button class="button" onclick={() => (dialog = 'save')}><Save />{t('teach.save.open')}</button>
        {/if}
      </div>
    </div>
  </div>
</Page>

{#if dialog === 'games'}
  <GamesDialog {onclose} onshown={() => (tool = 'rules')} />
{:else if dialog === 'lessons'}
  <LessonsDialog {onclose} />
{:else if dialog === 'save'}
  <SaveDialog {board} {onclose} />
{/if}

<style>
  .layout {
    --board: min(100vw - 1.5rem, max(18rem, 100svh - 25rem));

    display: grid;
    grid-template-columns: min(100%, max(var(--board), 22rem));
    gap: var(--space-2);
    justify-content: center;
    padding: 0 var(--space-3) var(--space-5);
  }

  .table {
    justify-self: center;
    width: var(--board);
  }

  .side {
    --gap: var(--space-2);
  }

  .tools {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: center;
  }

  .sources {
    display: flex;
    gap: var(--space-2);
  }

  .sources .button {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    padding: var(--space-2) var(--space-1);
    font-size: 0.875rem;
  }

  @media (min-aspect-ratio: 6/5) and (min-width: 36rem) {
    .layout {
      --board: min(100svh - 4.5rem, 55vw);

      grid-template-columns: var(--board) minmax(0, 28rem);
      gap: clamp(var(--space-3), 3vw, var(--space-6));
      padding-bottom: 0;
    }

    /* The spare pieces and their buttons need room too. */
    .free .table {
      width: min(var(--board), max(16rem, 100svh - 14.5rem));
    }
  }
</style>
