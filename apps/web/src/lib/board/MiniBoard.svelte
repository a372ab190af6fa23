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

  function inset(square: string): string {
    const { column, row } = placeOf(square as Square, orientation);
    return `${12.5 * row}% auto auto ${12.5 * column}%`;
  }
</script>

<div class="cg-wrap chequered" role="img" aria-label={label}>
  {#if lastMove}
    <span class="last-move" style:inset={inset(lastMove.slice(0, 2))}></span>
    <span class="last-move" style:inset={inset(lastMove.slice(2, 4))}></span>
  {/if}
  {#each pieces as piece (piece)}
    <piece class={piece.slice(3)} style:inset={inset(piece.slice(0, 2))}></piece>
  {/each}
</div>

<style>
  div {
    width: 100%;
    aspect-ratio: 1;
    contain: strict;
  }

  span {
    position: absolute;
    width: 12.5%;
    height: 12.5%;
  }

  /* A layer for each piece, as chessground asks for, would be thousands on a wall. */
  div piece {
    z-index: auto;
    will-change: auto;
  }
</style>
