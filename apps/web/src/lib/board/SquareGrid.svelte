<!-- @component The board for keyboards and screen readers: 64 unseen buttons that let a pointer through. -->
<script lang="ts">
  import type { Color, Piece, Square } from '@pawnhall/engine';
  import type { Gestures } from './gestures.ts';
  import { describeSquare } from './spoken.ts';
  import { squareAt } from './squares.ts';

  type Props = {
    pieceOn: (square: Square) => Piece | null;
    orientation: Color;
    label: string;
    selected: Square | null;
    gestures: Gestures;
    /** `null` puts the piece back. */
    onpress: (square: Square | null) => void;
  };

  let { pieceOn, orientation, label, selected, gestures, onpress }: Props = $props();

  const LINES = [0, 1, 2, 3, 4, 5, 6, 7];
  const STEPS: Record<string, readonly [columns: number, rows: number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    Home: [-7, 0],
    End: [7, 0],
  };

  let grid: HTMLElement;
  let cursor = $state({ column: 4, row: 6 });
  const targets = $derived(selected && gestures.get(selected));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') onpress(null);
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const onBoard = (line: number): number => Math.max(0, Math.min(7, line));
    grid.querySelectorAll('button')[8 * onBoard(cursor.row + step[1]) + onBoard(cursor.column + step[0])]?.focus();
  }
</script>

<div bind:this={grid} role="grid" aria-label={label}>
  {#each LINES as row (row)}
    <div role="row">
      {#each LINES as column (column)}
        {const square = $derived(squareAt(column, row, orientation))}
        <button
          type="button"
          role="gridcell"
          tabindex={cursor.column === column && cursor.row === row ? 0 : -1}
          aria-label={describeSquare(square, pieceOn(square), targets?.has(square) ?? false)}
          aria-selected={square === selected}
          onfocus={() => (cursor = { column, row })}
          onclick={() => onpress(square)}
          {onkeydown}
        ></button>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    position: absolute;
    inset: 0;
    z-index: 12;
    pointer-events: none;
  }

  [role='row'] {
    display: flex;
    height: 12.5%;
  }

  button {
    flex: 1;
    padding: 0;
    border: 0;
    background: none;
  }

  button:focus-visible {
    outline: 4px solid #1546a8;
    outline-offset: -4px;
  }
</style>
