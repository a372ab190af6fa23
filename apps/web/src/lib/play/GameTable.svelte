<!-- @component A game laid out for playing or watching. Set `--above` to the height that the page takes above it. -->
<script lang="ts">
  import Board from '#lib/board/Board.svelte';
  import MoveEntry from '#lib/board/MoveEntry.svelte';
  import { squaresOf } from '#lib/board/gestures.ts';
  import { useScreenAwake } from '#lib/ui/screen-awake.svelte.ts';
  import { formatFen, opposite, type Color, type Uci } from '@pawnhall/engine';
  import { isOver } from '@pawnhall/engine/game';
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { useAlerts } from './alerts.svelte.ts';
  import EndPanel from './EndPanel.svelte';
  import GameRecord from './GameRecord.svelte';
  import type { Host } from './host.ts';
  import { noticeFor } from './notice.ts';
  import NoticeLine from './NoticeLine.svelte';
  import PlayerBar from './PlayerBar.svelte';
  import Rematch from './Rematch.svelte';
  import SeatActions from './SeatActions.svelte';
  import type { LiveGame } from './session.svelte.ts';
  import SharedOffer from './SharedOffer.svelte';
  import { Table } from './table.svelte.ts';
  import { t } from '#lib/i18n/t.ts';

  type Props = {
    live: LiveGame;
    host: Host;
    hideMoves?: boolean;
    aside?: Snippet<[LiveGame]>;
    ending?: Snippet<[LiveGame]>;
  };

  let { live, host, hideMoves = false, aside, ending }: Props = $props();

  const table = new Table(() => live);
  // Not Svelte's `MediaQuery`, whose module brings a kilobyte of other classes to this page.
  const wide = matchMedia('(min-aspect-ratio: 11/10) and (min-width: 36rem)');
  let isWide = $state(wide.matches);
  const { game, seats } = $derived(live);
  const lastMove = $derived(game.moves[table.ply - 1]?.uci);
  const unsentSquares = $derived(live.unsent === 'move' && lastMove && !table.isLookingBack ? squaresOf(lastMove) : []);
  const notice = $derived(isOver(game) ? null : noticeFor(table, host));

  const watchedId = $derived(seats.length === 0 ? host.id : undefined);
  let aids = $state.raw<typeof import('#lib/watch/aids/index.ts')>();

  useAlerts(table);
  useScreenAwake(() => Boolean(game.clock?.running) || (seats.length > 0 && !isOver(game)));

  $effect(() => on(wide, 'change', () => (isWide = wide.matches)));

  $effect(() => {
    // A game can be watched without them.
    if (watchedId)
      import('#lib/watch/aids/index.ts').then(
        (loaded) => (aids = loaded),
        () => {},
      );
  });

  function moveByTyping(uci: Uci): void {
    if (table.movable && seats.includes(game.position.turn)) void table.move(uci);
    else table.say(t('play.notYourTurn'));
  }
</script>

{#snippet player(color: Color, place: 'top' | 'bottom')}
  <div class={['side', place, { away: table.facesAway(color) }]}>
    <PlayerBar {table} {color} picture={color === table.seat ? undefined : host.computer?.picture} />
    {#if table.isShared && !isOver(game)}<SeatActions {table} {color} />{/if}
  </div>
{/snippet}

<div class={['table', isWide ? 'wide' : 'tall', { shared: table.isShared, over: !notice }]}>
  {@render player(opposite(table.bottom), 'top')}
  <div class="board">
    <Board
      position={table.position}
      orientation={table.bottom}
      movable={table.movable}
      {lastMove}
      marks={unsentSquares.map((square) => ({ square, tone: 'red' }))}
      arrows={table.isLookingBack ? [] : host.computer?.arrows}
      premoves={!table.isShared}
      onmove={(uci) => table.move(uci)}
      onillegal={(text) => table.say(text)}
    />
    {#if aids && watchedId && live.showsEvaluation}
      <aids.ViewerBar
        id={watchedId}
        variant={game.setup.variant}
        fen={formatFen(table.position)}
        orientation={table.bottom}
      />
    {/if}
    {#if seats.length > 0}
      <div class="entry">
        <MoveEntry position={game.position} onmove={moveByTyping} onerror={(text) => table.say(text)} />
      </div>
    {/if}
  </div>
  {@render player(table.bottom, 'bottom')}

  <div class="panel">
    {#if !notice}
      <EndPanel {table} shakesHands={!host.computer} reviewHref={host.reviewHref}>
        {#if host.rematchHref}<Rematch {table} href={host.rematchHref} />{/if}
        {@render ending?.(live)}
      </EndPanel>
    {:else}
      <NoticeLine {notice} readAloudButton={host.computer?.readAloudButton} />
      {#if table.seat}<div class="row">
          <SeatActions {table} color={table.seat} hintButton={host.computer?.hintButton} />
        </div>{/if}
      {#if table.isShared}<SharedOffer {table} />{/if}
    {/if}
    {@render aside?.(live)}
    {#if aids && watchedId}
      <aids.ViewerOpening
        id={watchedId}
        start={game.start}
        moves={game.moves.slice(0, table.ply).map(({ uci }) => uci)}
      />
    {/if}
  </div>
  <div class="record"><GameRecord {table} {host} hideMoves={hideMoves && !isOver(game)} strip={!isWide} /></div>
</div>

<style>
  .table {
    --room: calc(100svh - var(--above, 3.5rem));

    display: grid;
    gap: var(--space-1);
    justify-content: center;
  }

  .tall {
    grid-template:
      'top' 'board' 'bottom' 'panel' 'record' /
      min(100%, max(var(--room) - 19rem, 27rem));
    padding-bottom: var(--space-4);

    & > :not(.board) {
      margin-inline: var(--space-2);
    }

    /* On a short phone the board gives way, so that both clocks and the notice below them are in sight. */
    & .board {
      justify-self: center;
      width: min(100%, max(var(--room) - 10.75rem, 15rem));
    }

    & .record {
      margin-top: var(--space-1);
    }
  }

  /* Two who share a short phone each have one row, with their buttons beside their clock. */
  @media (max-height: 47rem) and (max-width: 34rem) {
    .tall.shared .side {
      --player-width: 0;
      --disc: none;
      --clock-size: 1.35rem;
      --actions-flex: 0 1 10.5rem;
      --actions-size: 0.7rem;

      column-gap: var(--space-1);
    }
  }

  .wide {
    --side: clamp(18.5rem, 27vw, 24rem);
    --board: min(var(--room) - 1.5rem, 100vw - var(--side) - 4rem);
    --clock-size: clamp(1.5rem, 4.5vh, 2.1rem);

    grid-template:
      'board top' auto
      'board record' minmax(var(--record, 8rem), 1fr)
      'board panel' auto
      'board bottom' auto / var(--board) var(--side);
    gap: var(--space-2) clamp(var(--space-3), 2vw, var(--space-5));
    padding-block: var(--space-1) var(--space-4);

    & .record {
      contain: size;
    }
  }

  /* The result is tall, and may lengthen the page, but not squeeze the moves that it is about. */
  .over {
    --record: 15.5rem;
  }

  /* A phone on its side: both clocks stay in sight, and the moves go below them. */
  @media (max-height: 30rem) {
    .wide {
      grid-template:
        'board top' auto
        'board panel' auto
        'board bottom' auto
        'board record' minmax(10rem, 1fr) / var(--board) var(--side);
    }
  }

  .side {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    min-width: 0;
  }

  .top {
    grid-area: top;
  }

  .bottom {
    grid-area: bottom;
  }

  .away {
    rotate: 180deg;
  }

  .board {
    position: relative;
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    grid-area: board;
    column-gap: var(--space-1);
    align-self: start;
  }

  .panel {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: var(--space-2);
    min-width: 0;
  }

  .record {
    grid-area: record;
    min-width: 0;
  }

  /* Out of sight until the Tab key reaches it. */
  .entry {
    position: absolute;
    inset: 100% 0 auto;
    z-index: 1;
  }

  .wide .entry {
    inset-block: auto 0;
    inset-inline: calc(100% + var(--space-3)) auto;
    width: 13rem;
  }

  .entry:not(:focus-within) {
    clip-path: inset(50%);
  }
</style>
