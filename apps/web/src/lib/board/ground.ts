import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { Color, Square } from '@pawnhall/engine';
import type { Gestures } from './gestures.ts';

export type Tone = 'green' | 'red' | 'blue' | 'yellow';
/** For an engine's arrows, which must not look like those that someone drew. */
type Suggestion = 'paleBlue' | 'paleGrey';
export type Arrow = {
  readonly from: Square;
  readonly to: Square;
  readonly tone?: Tone | Suggestion;
  /** A letter or two, on its head. */
  readonly label?: { readonly text: string };
};
/** Tints a square, or with `star` makes it a goal. */
export type Mark = { readonly square: Square; readonly tone?: Tone | 'star' };

export type Scene = {
  readonly fen: string;
  readonly turn: Color;
  readonly isCheck: boolean;
  readonly orientation: Color;
  readonly lastMove: Square[] | undefined;
  readonly movable: Color | 'both' | null;
  readonly gestures: Gestures;
  readonly premoves: boolean;
};

type Listeners = {
  /** A piece was put on a square, whether or not it may go there. */
  onattempt(from: Square, to: Square, how: 'tap' | 'drag'): void;
  /** A piece was put on a square that it may go to, or a premove has become possible. */
  onmove(from: Square, to: Square): void;
  onsquare(square: Square): void;
};

const ANIMATION_MS = 180;

/** Chessground, and everything that we have to know about it. */
export class Ground {
  readonly #api: Api;
  readonly #listeners: Listeners;
  readonly #lifetime = new AbortController();

  constructor(element: HTMLElement, listeners: Listeners) {
    this.#listeners = listeners;
    this.#api = Chessground(element, {
      fen: '8/8/8/8/8/8/8/8',
      animation: { duration: ANIMATION_MS },
      movable: { free: false, events: { after: (from, to) => listeners.onmove(from as Square, to as Square) } },
    });
    // As it comes, it is hard to see on a green square.
    this.#api.state.drawable.brushes.paleBlue!.opacity = 0.8;
    // Pointer events come before the mouse and touch events on which chessground silently drops an illegal try.
    const { signal } = this.#lifetime;
    element.addEventListener('pointerdown', (event) => this.#press(event), { signal });
    document.addEventListener('pointerup', (event) => this.#release(event), { signal });
  }

  show({ fen, turn, isCheck, orientation, lastMove, movable, gestures, premoves }: Scene): void {
    const api = this.#api;
    const isFirstScene = api.state.pieces.size === 0;
    if (!movable) api.cancelMove();
    api.set({
      fen,
      orientation,
      turnColor: turn,
      check: isCheck,
      lastMove,
      animation: { enabled: !isFirstScene && !matchMedia('(prefers-reduced-motion: reduce)').matches },
      movable: {
        color: movable === 'both' ? turn : (movable ?? undefined),
        dests: new Map([...gestures].map(([from, targets]) => [from, [...targets.keys()]])),
      },
      premovable: { enabled: premoves },
      // Where nothing can be moved, a finger may scroll the page.
      blockTouchScroll: movable !== null,
    });
    const { selected, pieces, movable: mover } = api.state;
    if (selected && pieces.get(selected)?.color !== mover.color) api.selectSquare(null);
    if (movable === turn) api.playPremove();
  }

  annotate(arrows: readonly Arrow[], marks: readonly Mark[]): void {
    this.#api.set({
      highlight: { custom: new Map(marks.map(({ square, tone = 'green' }) => [square, `mark-${tone}`])) },
      drawable: {
        autoShapes: arrows.map(({ from, to, tone = 'green', label }) => ({ orig: from, dest: to, brush: tone, label })),
      },
    });
  }

  get selected(): Square | null {
    return (this.#api.state.selected as Square | undefined) ?? null;
  }

  /** Does what a tap on the square does, for the keyboard. */
  tap(square: Square): void {
    if (square === this.selected) return this.cancel();
    this.#noteTap(square);
    this.#api.selectSquare(square);
  }

  cancel(): void {
    this.#api.cancelMove();
  }

  destroy(): void {
    this.#lifetime.abort();
    this.#api.destroy();
  }

  #squareAt({ clientX, clientY }: PointerEvent): Square | undefined {
    return this.#api.getKeyAtDomPos([clientX, clientY]) as Square | undefined;
  }

  #noteTap(square: Square): void {
    // One's own move lands in the very next frame. Only the moves of others glide.
    this.#api.state.animation.enabled = false;
    if (this.selected && this.selected !== square) this.#listeners.onattempt(this.selected, square, 'tap');
    this.#listeners.onsquare(square);
  }

  #press(event: PointerEvent): void {
    // Chessground remembers where the board is, and does not notice when the page around it changes.
    this.#api.state.dom.bounds.clear();
    const square = this.#squareAt(event);
    if (square && event.isPrimary && event.button === 0) this.#noteTap(square);
  }

  #release(event: PointerEvent): void {
    const drag = this.#api.state.draggable.current;
    const square = drag?.started ? this.#squareAt(event) : undefined;
    if (drag && square && square !== drag.orig) this.#listeners.onattempt(drag.orig as Square, square, 'drag');
  }
}
