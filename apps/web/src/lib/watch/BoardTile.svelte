<!-- @component One online or relayed board in small, with its players and clocks. It is sized by its width and `font-size`. -->
<script lang="ts">
  import Clock from '#lib/board/Clock.svelte';
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import { t } from '#lib/i18n/t.ts';
  import BoardSign from '#lib/standings/BoardSign.svelte';
  import { nameOf } from '#lib/tournament/names.ts';
  import type { Color } from '@pawnhall/engine';
  import { remainingMs } from '@pawnhall/engine/game';
  import { boardResultOf, type Pairing, type TournamentView } from '@pawnhall/tournament/tournament';
  import type { Snippet } from 'svelte';
  import FittedName from './FittedName.svelte';
  import type { FollowedTournament } from './followed-tournament.svelte.ts';

  type Props = {
    live: FollowedTournament;
    view: TournamentView;
    pairing: Pairing;
    bottom?: Color;
    /** Stands beside the board, and takes its width from it. */
    children?: Snippet;
  };

  let { live, view, pairing, bottom = 'white', children }: Props = $props();

  const board = $derived(live.boardOf(pairing));
  const result = $derived(boardResultOf(pairing));
  // Clocks wait for Black's first move, but the game has begun with White's.
  const status = $derived(board?.status === 'waiting' && board.ply > 0 ? 'playing' : board?.status);
  const note = $derived(status && status !== 'playing' && t(`watch.status.${status}`));
  const label = $derived(
    t('watch.boardOf', {
      board: pairing.board,
      white: nameOf(view, pairing.white),
      black: nameOf(view, pairing.black),
    }),
  );
</script>

{#snippet player(color: Color)}
  {const name = $derived(nameOf(view, pairing[color]))}
  <div class="player">
    {#if color === bottom}<b class="board-number">{pairing.board}</b>{/if}
    <FittedName {name} />
    {#if board?.clock}
      {const clock = $derived(board.clock)}
      <Clock
        read={() => remainingMs(clock, color, live.nowMs())}
        running={clock.running?.color === color}
        label={t('watch.clockOf', { name })}
      />
    {/if}
  </div>
{/snippet}

<div class="tile">
  {@render player(bottom === 'white' ? 'black' : 'white')}
  <div class="beside">
    <div class="position">
      <MiniBoard fen={board?.fen ?? '8/8/8/8/8/8/8/8'} lastMove={board?.lastMove} orientation={bottom} {label} />
      {#if result}<b class="note-over" dir="ltr"><BoardSign {pairing} /></b>{:else if note}<b class="note-over">
          {note}
        </b>{/if}
    </div>
    {@render children?.()}
  </div>
  {@render player(bottom)}
</div>

<style>
  /* On a layer of its own, a move or a clock's tick repaints this tile and not the page. */
  .tile {
    contain: content;
    will-change: transform;
  }

  .player {
    display: flex;
    gap: 0.35em;
    align-items: center;
    height: 1.8em;
    contain: strict;
  }

  .board-number {
    color: var(--primary);
  }

  .beside {
    --bar-width: 1.5em;

    display: flex;
    gap: 0.3em;
  }

  .position {
    flex: 1;
    position: relative;
    overflow: hidden;
    border-radius: 0.35em;
  }

  .note-over {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 3;
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--surface);
    box-shadow: var(--shadow-high);
    font-size: 1.15em;
    white-space: nowrap;
    translate: -50% -50%;
  }
</style>
