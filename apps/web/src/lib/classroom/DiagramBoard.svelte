<!-- @component Any pieces on a board, which move by the rules of their game, or failing one as pieces do. -->
<script lang="ts">
  import Board from '#lib/board/Board.svelte';
  import type { Arrow } from '#lib/board/ground.ts';
  import type { Color, Square, Uci } from '@pawnhall/engine';
  import { readDiagram } from '@pawnhall/engine/diagram';
  import LooseBoard from './LooseBoard.svelte';

  type Props = {
    fen: string;
    orientation: Color;
    movable?: 'both' | null;
    lastMove: Uci | null;
    arrows: readonly Arrow[];
    onmove?: (uci: Uci) => void;
    onsquare?: (square: Square) => void;
  };

  let { fen, movable = null, ...rest }: Props = $props();

  const diagram = $derived(readDiagram(fen)!);
</script>

<!-- Silent, or a room of tablets would click at every move. -->
{#if diagram.position}
  <Board position={diagram.position} {movable} silent {...rest} />
{:else}
  <LooseBoard {diagram} {movable} {...rest} />
{/if}
