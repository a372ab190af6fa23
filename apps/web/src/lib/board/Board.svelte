<!--
@component
Shows a position and reports what the player tries. It is as wide as its container. If `position` has not changed
by the time `onmove` returns, the piece goes back.
-->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { describeMove, formatFen, isCheck, pieceAt, play } from '@pawnhall/engine';
  import type { Color, Position, Square, Uci } from '@pawnhall/engine';
  import { tick, untrack } from 'svelte';
  import './board.css';
  import { gesturesOf, squaresOf, type Gestures } from './gestures.ts';
  import { Ground, type Arrow, type Mark, type Scene } from './ground.ts';
  import PromotionChooser from './PromotionChooser.svelte';
  import { playSound } from './sounds.svelte.ts';
  import { speakMove } from './spoken.ts';
  import SquareGrid from './SquareGrid.svelte';

  type Props = {
    position: Position;
    orientation?: Color;
    /** Whose pieces can be picked up. `both` means whichever side is to move. */
    movable?: Color | 'both' | null;
    lastMove?: Uci | null;
    premoves?: boolean;
    arrows?: readonly Arrow[];
    marks?: readonly Mark[];
    silent?: boolean;
    label?: string;
    /** Only ever given a legal move. */
    onmove?: (uci: Uci) => void;
    /** `text` is the reason in a child's words. Without this listener, it is shown as a toast. */
    onillegal?: (text: string) => void;
    onsquare?: (square: Square) => void;
  };

  let {
    position,
    orientation = 'white',
    movable = null,
    lastMove = null,
    premoves = false,
    arrows = [],
    marks = [],
    silent = false,
    label = t('board.label'),
    onmove,
    onillegal = (text) => toast(text),
    onsquare,
  }: Props = $props();

  let ground = $state.raw<Ground>();
  let promotion = $state.raw<{ from: Square; to: Square } | null>(null);
  let selected = $state<Square | null>(null);
  let spoken = $state('');
  let previous: Position | undefined;

  const isOurTurn = $derived(movable === 'both' || movable === position.turn);
  const gestures: Gestures = $derived(isOurTurn ? gesturesOf(position) : new Map());
  const fen = $derived(formatFen(position));
  // An equal position in a new object must not disturb a drag or a promotion in progress.
  const sceneKey = $derived([fen, orientation, movable, lastMove, premoves].join());

  function scene(): Scene {
    const { turn } = position;
    const squares = lastMove ? squaresOf(lastMove) : undefined;
    return { fen, turn, isCheck: isCheck(position), orientation, lastMove: squares, movable, gestures, premoves };
  }

  function show(): void {
    promotion = null;
    selected = null;
    ground?.show(scene());
  }

  function announce(before: Position, uci: Uci): void {
    const move = describeMove(before, uci)!;
    spoken = speakMove(before.turn, move, isCheck(position));
    if (!silent) playSound(isCheck(position) ? 'check' : move.captured ? 'capture' : 'move');
  }

  /** A premove, or a piece in the hand, outlasts one move. After any other change it was meant for another position. */
  function showChange(): void {
    const before = previous ?? position;
    previous = position;
    const after = lastMove && play(before, lastMove);
    if (after && formatFen(after) === fen) announce(before, lastMove);
    else if (formatFen(before) !== fen) ground?.cancel();
    show();
  }

  async function report(uci: Uci): Promise<void> {
    const keyBefore = sceneKey;
    onmove?.(uci);
    await tick();
    if (sceneKey === keyBefore) show();
  }

  function complete(from: Square, to: Square): void {
    const [uci, ...alternatives] = gestures.get(from)?.get(to) ?? [];
    if (!uci) show();
    else if (alternatives.length > 0) promotion = { from, to };
    else void report(uci);
  }

  async function explain(from: Square, to: Square, how: 'tap' | 'drag'): Promise<void> {
    if (!isOurTurn || gestures.get(from)?.has(to)) return;
    const isChoosingAnother = how === 'tap' && pieceAt(position, to)?.color === position.turn;
    if (isChoosingAnother) return;
    const tried = position;
    const text = await import('./illegal-move.ts').then(
      ({ explainIllegal }) => explainIllegal(tried, from + to),
      () => t('board.notAllowed'),
    );
    if (text && position === tried) onillegal(text);
  }

  function press(square: Square | null): void {
    if (square) ground?.tap(square);
    else ground?.cancel();
    selected = ground?.selected ?? null;
  }

  function mount(element: HTMLElement): () => void {
    const listeners = { onattempt: explain, onmove: complete, onsquare: (square: Square) => onsquare?.(square) };
    const mounted = new Ground(element, listeners);
    ground = mounted;
    return () => mounted.destroy();
  }

  $effect(() => {
    if (ground && sceneKey) untrack(showChange);
  });

  $effect(() => ground?.annotate(arrows, marks));
</script>

<div class={['board-frame', { movable }]} data-orientation={orientation} data-fen={fen}>
  <div class="cg-wrap" aria-hidden="true" {@attach mount}></div>
  <SquareGrid
    pieceOn={(square) => pieceAt(position, square)}
    {orientation}
    {label}
    {selected}
    {gestures}
    onpress={press}
  />
  {#if promotion}
    {const { from, to } = $derived(promotion)}
    <PromotionChooser
      square={to}
      color={position.turn}
      {orientation}
      onchoose={(letter) => report(from + to + letter)}
      oncancel={show}
    />
  {/if}
  <p class="visually-hidden" aria-live="polite">{spoken}</p>
</div>
