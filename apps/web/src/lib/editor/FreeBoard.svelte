<!-- @component A board on which pieces are put, moved and removed freely, by tap, drag or keyboard. It knows no rules. -->
<script lang="ts">
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import PieceIcon from '#lib/board/PieceIcon.svelte';
  import { describeSquare } from '#lib/board/spoken.ts';
  import { squareAt } from '#lib/board/squares.ts';
  import { t } from '#lib/i18n/t.ts';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Hand from '@lucide/svelte/icons/hand';
  import { opposite, type Color, type Piece, type PieceRole, type Square } from '@pawnhall/engine';
  import { formatPlacement, pieceOfLetter, withPiece, type Placement } from '@pawnhall/engine/diagram';
  import { LINES, ROLES, isSamePiece } from './placement.ts';

  type Props = {
    placement: Placement;
    orientation?: Color;
    /** The pieces on offer beside the board. */
    roles?: readonly PieceRole[];
    onchange: (placement: Placement) => void;
  };

  /** What a tap on a square does. */
  type Tool = 'move' | 'remove' | Piece;
  /** `from` is `null` for a new piece. The pointer is in pixels from the board's corner. */
  type Drag = { piece: Piece; from: Square | null; pointerId: number; x: number; y: number; hasMoved: boolean };

  let { placement, orientation = 'white', roles = ROLES, onchange }: Props = $props();

  const DRAG_PIXELS = 8;
  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 };
  const helpId = $props.id();

  let grid: HTMLElement;
  let chosen = $state.raw<Tool>('move');
  let picked = $state<Square | null>(null);
  let drag = $state.raw<Drag | null>(null);
  let cursor = $state(52);
  let spoken = $state('');
  /** A mouse that is dragged and let go on the button where it began also clicks it. */
  let hasDragged = false;

  const tool = $derived(typeof chosen === 'string' || roles.includes(chosen.role) ? chosen : 'move');
  const selected = $derived(picked && placement[picked] ? picked : null);
  const shown = $derived(drag?.hasMoved && drag.from ? withPiece(placement, drag.from, null) : placement);

  function put(square: Square, piece: Piece | null, from: Square | null = null): void {
    picked = null;
    if (square === from) return;
    spoken = piece ? describeSquare(square, piece, false) : t('editor.emptied', { square });
    onchange(withPiece(from ? withPiece(placement, from, null) : placement, square, piece));
  }

  function tapSquare(square: Square): void {
    if (tool === 'remove') put(square, null);
    else if (tool !== 'move') put(square, isSamePiece(placement[square], tool) ? null : tool);
    else if (selected) put(square, placement[selected]!, selected);
    else picked = square;
  }

  function choose(next: Tool): void {
    chosen = next;
    picked = null;
  }

  function onTap(act: () => void): (event: MouseEvent) => void {
    // A click from the keyboard has a `detail` of 0.
    return ({ detail }) => (detail === 0 || !hasDragged) && act();
  }

  function pointerOf({ clientX, clientY }: PointerEvent): { x: number; y: number } {
    const { left, top } = grid.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function lift(event: PointerEvent, piece: Piece | undefined, from: Square | null): void {
    if (!piece || !event.isPrimary || event.button !== 0) return;
    drag = { piece, from, pointerId: event.pointerId, ...pointerOf(event), hasMoved: false };
  }

  function onpointermove(event: PointerEvent): void {
    if (drag?.pointerId !== event.pointerId) return;
    const { x, y } = pointerOf(event);
    if (drag.hasMoved || Math.hypot(x - drag.x, y - drag.y) > DRAG_PIXELS) drag = { ...drag, x, y, hasMoved: true };
  }

  function onpointerup(event: PointerEvent): void {
    if (drag?.pointerId !== event.pointerId) return;
    const { piece, from, hasMoved } = drag;
    drag = null;
    if (!hasMoved) return;
    hasDragged = true;
    const { x, y } = pointerOf(event);
    const [column, row] = [x, y].map((pixels) => Math.floor((8 * pixels) / grid.clientWidth)) as [number, number];
    const to = Math.min(column, row) >= 0 && Math.max(column, row) < 8 ? squareAt(column, row, orientation) : null;
    // A finger that wobbles on one square meant to tap it.
    if (to && to === from) tapSquare(to);
    else if (to) put(to, piece, from);
    else if (from) put(from, null);
    else choose(piece);
  }

  function onkeydown(event: KeyboardEvent, square: Square): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    const piece = pieceOfLetter(event.key);
    if (step) {
      const leavesRow = Math.abs(step) === 1 && (cursor + step) >> 3 !== cursor >> 3;
      if (!leavesRow) grid.querySelectorAll('button')[cursor + step]?.focus();
    } else if (piece && roles.includes(piece.role)) put(square, piece);
    else if (event.key === 'Delete' || event.key === 'Backspace') put(square, null);
    else if (event.key === 'Escape' && selected) picked = null;
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window
  {onpointermove}
  {onpointerup}
  onpointerdowncapture={() => (hasDragged = false)}
  onpointercancel={() => (drag = null)}
/>

{#snippet palette(color: Color, other: 'move' | 'remove')}
  <div class="palette">
    {#each roles as role (role)}
      {const piece = $derived({ color, role })}
      <button
        type="button"
        class="button spare"
        aria-label={t('editor.piece', piece)}
        aria-pressed={typeof tool !== 'string' && isSamePiece(tool, piece)}
        onclick={onTap(() => choose(piece))}
        onpointerdown={(event) => lift(event, piece, null)}
      >
        <PieceIcon {color} {role} />
      </button>
    {/each}
    <button type="button" class="button tool" aria-pressed={tool === other} onclick={() => choose(other)}>
      {#if other === 'move'}<Hand />{:else}<Eraser />{/if}
      {t(`editor.tool.${other}`)}
    </button>
  </div>
{/snippet}

<div class="free-board" data-repeats>
  {@render palette(opposite(orientation), 'remove')}
  <div class="squares">
    <div aria-hidden="true"><MiniBoard fen={formatPlacement(shown)} {orientation} /></div>
    <div bind:this={grid} role="grid" aria-label={t('editor.board')} aria-describedby={helpId}>
      {#each LINES as row (row)}
        <div role="row">
          {#each LINES as column (column)}
            {const square = $derived(squareAt(column, row, orientation))}
            <button
              type="button"
              role="gridcell"
              class={{ taken: placement[square] }}
              tabindex={cursor === 8 * row + column ? 0 : -1}
              aria-label={describeSquare(square, placement[square] ?? null, false)}
              aria-selected={square === selected}
              data-rank={column === 0 ? square[1] : undefined}
              data-file={row === 7 ? square[0] : undefined}
              onfocus={() => (cursor = 8 * row + column)}
              onclick={onTap(() => tapSquare(square))}
              onpointerdown={(event) => lift(event, placement[square], square)}
              onkeydown={(event) => onkeydown(event, square)}
            ></button>
          {/each}
        </div>
      {/each}
    </div>
    {#if drag?.hasMoved}
      <div class="dragged" style:left="{drag.x}px" style:top="{drag.y}px"><PieceIcon {...drag.piece} /></div>
    {/if}
  </div>
  {@render palette(orientation, 'move')}
  <p id={helpId} class="visually-hidden">{t('editor.keys')}</p>
  <p class="visually-hidden" aria-live="polite">{spoken}</p>
</div>

<style>
  .free-board {
    position: relative;
    display: grid;
    gap: var(--space-2);
    user-select: none;
    -webkit-user-select: none;
  }

  .palette {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr)) minmax(3.75rem, 1.2fr);
    gap: var(--space-1);
  }

  .palette button {
    padding: 0;
  }

  .palette [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--primary);
  }

  /* Black pieces would vanish on a dark page. */
  .palette .button.spare.spare {
    --size: 2.4rem;

    background: var(--square-light);
    touch-action: none;
  }

  .palette .button.spare[aria-pressed='true'] {
    background: var(--accent);
  }

  .tool {
    flex-direction: column;
    grid-column: 7;
    gap: 0;
    font-size: 0.8rem;
  }

  .squares {
    position: relative;
    direction: ltr;
  }

  [role='grid'] {
    position: absolute;
    inset: 0;
  }

  [role='row'] {
    display: flex;
    height: 12.5%;
  }

  [role='gridcell'] {
    position: relative;
    flex: 1;
    padding: 0;
    border: 0;
    background: none;
  }

  .taken {
    touch-action: none;
  }

  [aria-selected='true'] {
    box-shadow: inset 0 0 0 4px var(--accent);
  }

  [role='gridcell']:focus-visible {
    outline: 4px solid #1546a8;
    outline-offset: -4px;
  }

  [data-rank]::before,
  [data-file]::after {
    position: absolute;
    color: var(--on-accent);
    font-size: 0.65rem;
    font-weight: 800;
    line-height: 1;
  }

  [data-rank]::before {
    content: attr(data-rank);
    inset: 2px auto auto 2px;
  }

  [data-file]::after {
    content: attr(data-file);
    inset: auto 2px 2px auto;
  }

  :global([data-coordinates='false']) [role='gridcell']::before,
  :global([data-coordinates='false']) [role='gridcell']::after {
    content: none;
  }

  .dragged {
    --size: 100%;

    position: absolute;
    z-index: 1;
    width: 15%;
    height: 15%;
    transform: translate(-50%, -50%);
    pointer-events: none;
  }
</style>
