<!-- @component A picture of a position, as wide as its container. It needs no engine, so a wall can show dozens. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { read } from '@lichess-org/chessground/fen';
  import type { Color, Square, Uci } from '@pawnhall/engine';
  import './board.css';
  import { placeOf } from './squares.ts';

  type Props = { fen: string; lastMove?: Uci | null; orientation?: Color; label?: string };

  let { fen, lastMove = null, orientation = 'white', label = t('board.label') }: Props = $props();

  const placement = $derived(fen.split(' ', 1)[0]!);
  const pieces = $derived([...read(placement)].map(([square, { color, role }]) => `${square} ${color} ${role}`));

  function areaOf(square: string): string {
    const { column, row } = placeOf(square as Square, orientation);
    return `${row + 1} / ${column + 1}`;
  }
</script>

<div class="cg-wrap chequered" role="img" aria-label={label}>
  {#if lastMove}
    <span class="last-move" style:grid-area={areaOf(lastMove.slice(0, 2))}></span>
    <span class="last-move" style:grid-area={areaOf(lastMove.slice(2, 4))}></span>
  {/if}
  {#each pieces as piece (piece)}
    <piece class={piece.slice(3)} style:grid-area={areaOf(piece.slice(0, 2))}></piece>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: repeat(8, 12.5%) / repeat(8, 12.5%);
    width: 100%;
    aspect-ratio: 1;
    contain: strict;
  }

  /* The browser goes through every positioned element in each frame, and 50 boards would have 1,600. */
  div piece {
    position: static;
    z-index: auto;
    width: auto;
    height: auto;
    will-change: auto;
  }
</style>
