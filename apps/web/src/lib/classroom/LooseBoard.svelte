<!-- @component A diagram that is no legal position, such as a lone knight. `Board` needs one. -->
<script lang="ts">
  import '#lib/board/board.css';
  import { gesturesFor, squaresOf } from '#lib/board/gestures.ts';
  import { Ground, type Arrow } from '#lib/board/ground.ts';
  import PromotionChooser from '#lib/board/PromotionChooser.svelte';
  import SquareGrid from '#lib/board/SquareGrid.svelte';
  import { t } from '#lib/i18n/t.ts';
  import type { Color, Square, Uci } from '@pawnhall/engine';
  import { formatPlacement, type Diagram } from '@pawnhall/engine/diagram';
  import { untrack } from 'svelte';

  type Props = {
    diagram: Diagram;
    orientation: Color;
    movable: 'both' | null;
    lastMove: Uci | null;
    arrows: readonly Arrow[];
    onmove?: (uci: Uci) => void;
    onsquare?: (square: Square) => void;
  };

  let { diagram, orientation, movable, lastMove, arrows, onmove, onsquare }: Props = $props();

  let ground = $state.raw<Ground>();
  let promotion = $state.raw<{ from: Square; to: Square } | null>(null);
  let selected = $state<Square | null>(null);

  const fen = $derived(formatPlacement(diagram.placement));
  const gestures = $derived(gesturesFor(movable ? diagram.moves : []));
  const sceneKey = $derived([fen, diagram.turn, orientation, movable, lastMove].join());

  function show(): void {
    promotion = selected = null;
    const scene = { fen, turn: diagram.turn, orientation, movable, gestures, isCheck: false, premoves: false };
    ground?.show({ ...scene, lastMove: lastMove ? squaresOf(lastMove) : undefined });
  }

  /** If the move changes nothing, as an answer does not, the piece goes back. */
  function report(uci: Uci | undefined): void {
    if (uci) onmove?.(uci);
    show();
  }

  function complete(from: Square, to: Square): void {
    const moves = gestures.get(from)?.get(to) ?? [];
    if (moves.length > 1) promotion = { from, to };
    else report(moves[0]);
  }

  function press(square: Square | null): void {
    if (square) ground?.tap(square);
    else ground?.cancel();
    selected = ground?.selected ?? null;
  }

  function mount(element: HTMLElement): () => void {
    const mounted = new Ground(element, {
      onattempt() {},
      onmove: complete,
      onsquare: (square) => onsquare?.(square),
    });
    ground = mounted;
    return () => mounted.destroy();
  }

  $effect(() => void (ground && sceneKey && untrack(show)));
  $effect(() => ground?.annotate(arrows, []));
</script>

<div class={['board-frame', { movable }]} data-orientation={orientation} data-fen={fen}>
  <div class="cg-wrap" aria-hidden="true" {@attach mount}></div>
  <SquareGrid
    pieceOn={(square) => diagram.placement[square] ?? null}
    label={t('board.label')}
    {orientation}
    {selected}
    {gestures}
    onpress={press}
  />
  {#if promotion}
    {const { from, to } = $derived(promotion)}
    <PromotionChooser
      square={to}
      color={diagram.turn}
      {orientation}
      onchoose={(letter) => report(from + to + letter)}
      oncancel={show}
    />
  {/if}
</div>
