<!--
@component
Lets one draw on a board: with the right mouse button or Shift, as on Lichess, or with anything while `pen` is set. A drag
draws an arrow, and a tap marks a square.
-->
<script lang="ts">
  import type { Arrow } from '#lib/board/ground.ts';
  import { squareAt } from '#lib/board/squares.ts';
  import { SHAPE_COLORS, type Shape, type ShapeColor } from '@pawnhall/analysis/tree';
  import type { Color, Square } from '@pawnhall/engine';
  import type { Snippet } from 'svelte';

  type Props = {
    orientation: Color;
    /** Whatever stands for the position. A shape that is half drawn goes when it changes. */
    position: unknown;
    shapes: readonly Shape[];
    pen: ShapeColor | null;
    ondraw: (shape: Shape) => void;
    /** The board first, with these arrows and this listener for the keyboard, and then whatever lies over it. */
    children: Snippet<[drawn: readonly Arrow[], onsquare: (square: Square) => void]>;
  };

  let { position, orientation, shapes, pen, ondraw, children }: Props = $props();

  const RIGHT_BUTTON = 2;

  let frame: HTMLElement;
  /** A shape that is half drawn belongs to one position and one pen. */
  let sketch = $derived.by((): Shape | null => (void [position, pen], null));

  /** An arrow that ends where it starts is drawn as a ring. */
  const drawn = $derived(
    [...shapes, ...(sketch ? [sketch] : [])].map(({ from, to, color }): Arrow => ({ from, to, tone: color })),
  );

  function squareUnder({ clientX, clientY }: PointerEvent): Square | null {
    const { left, top, width } = frame.firstElementChild!.getBoundingClientRect();
    const [column, row] = [clientX - left, clientY - top].map((offset) => Math.floor((8 * offset) / width));
    return [column!, row!].every((line) => line >= 0 && line < 8) ? squareAt(column!, row!, orientation) : null;
  }

  function draws(event: MouseEvent): boolean {
    return pen !== null || event.button === RIGHT_BUTTON || event.shiftKey;
  }

  function colorOf({ button, shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): ShapeColor {
    const index = (button === RIGHT_BUTTON && (shiftKey || ctrlKey) ? 1 : 0) + (altKey || metaKey ? 2 : 0);
    return index === 0 && pen ? pen : SHAPE_COLORS[index]!;
  }

  function begin(event: PointerEvent): void {
    if (!draws(event)) return;
    event.stopPropagation();
    const square = event.isPrimary ? squareUnder(event) : null;
    sketch = square && { from: square, to: square, color: colorOf(event) };
    if (sketch) frame.setPointerCapture(event.pointerId);
  }

  function extend(event: PointerEvent): void {
    const to = sketch && frame.hasPointerCapture(event.pointerId) ? squareUnder(event) : null;
    if (to && to !== sketch!.to) sketch = { ...sketch!, to };
  }

  function finish(event: PointerEvent): void {
    const [begun, to] = [sketch, squareUnder(event)];
    sketch = null;
    if (begun && to) ondraw({ ...begun, to });
  }

  /** Chessground would draw shapes of its own, which the next tap rubs out. */
  function hideFromBoard(event: MouseEvent): void {
    if (!draws(event)) return;
    event.stopPropagation();
    event.preventDefault();
  }

  /** The keyboard chooses one square and then another. */
  function choose(square: Square): void {
    const begun = sketch;
    if (!pen) return;
    sketch = begun ? null : { from: square, to: square, color: pen };
    if (begun) ondraw({ ...begun, to: square });
  }
</script>

<div
  bind:this={frame}
  class={{ drawing: pen }}
  role="presentation"
  onpointerdowncapture={begin}
  onmousedowncapture={hideFromBoard}
  onpointermove={extend}
  onpointerup={finish}
  onpointercancel={() => (sketch = null)}
  oncontextmenu={(event) => event.preventDefault()}
>
  {@render children(drawn, choose)}
</div>

<style>
  div {
    position: relative;
    flex: none;
    width: var(--board);
    border-radius: clamp(3px, 0.8vmin, 8px);
  }

  @supports (width: round(down, 100%, 8px)) {
    div {
      width: round(down, var(--board), 8px);
    }
  }

  .drawing {
    box-shadow: 0 0 0 3px var(--accent);
    touch-action: none;

    & :global(*) {
      cursor: crosshair;
    }
  }
</style>
