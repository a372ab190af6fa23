import { Board } from '../board/board.ts';
import { NO_MOVE, isCapture, isPawnMove, makeMove } from '../board/move.ts';
import { formatUci } from '../notation/uci.ts';
import { Position, positionAfter } from '../position.ts';
import type { Uci, Variant } from '../types.ts';
import type { PlainMove } from './plain-move.ts';

/** Moves that have been played but have no `Position` yet, and the board after each. One replay at a time uses them. */
const MOST_PENDING = 128;
const pendingMoves = new Int32Array(MOST_PENDING);
const pendingBoards = Array.from({ length: MOST_PENDING }, () => new Board());
const pending: { owner: Replay | null; count: number } = { owner: null, count: 0 };

/**
 * Where one line of a game has got to. Hardly any position on the way is ever looked at, so plain moves are played on
 * boards that are used again, and positions are made only when one is asked for.
 */
export class Replay {
  readonly variant: Variant;
  /** After every move so far. It may be overwritten later. */
  board: Board;
  #position: Position;
  #beforeLast: Position;

  constructor(start: Position) {
    this.variant = start.variant;
    this.board = start.board;
    this.#position = this.#beforeLast = start;
  }

  get position(): Position {
    this.#catchUp();
    return this.#position;
  }

  /** Where an alternative to the last move would start. */
  get beforeLast(): Position {
    this.#catchUp();
    return this.#beforeLast;
  }

  advanceTo(after: Position): void {
    this.#beforeLast = this.position;
    this.#position = after;
    this.board = after.board;
  }

  /** Plays the move, unless it takes a closer look. */
  tryToPlay(plain: PlainMove): Uci | null {
    if (pending.owner !== this || pending.count === MOST_PENDING) {
      if (pending.owner) pending.owner.#catchUp();
      pending.owner = this;
    }
    const move = plain.resolve(this.board, plain);
    if (move === NO_MOVE) return null;
    const uci = formatUci(this, move);
    const next = pendingBoards[pending.count]!;
    makeMove(this.board, move, next);
    pendingMoves[pending.count++] = move;
    this.board = next;
    return uci;
  }

  #catchUp(): void {
    if (pending.owner !== this) return;
    const { count } = pending;
    let position = this.#position;
    // A position forgets what came before a capture or a pawn's move, so the moves before the latest can be skipped.
    let first = count - 2;
    while (first > 0 && !isIrreversible(first)) first--;
    if (first > 0) {
      const fullmoves = position.fullmoves + ((first + position.board.turn) >> 1);
      position = new Position(this.variant, pendingBoards[first - 1]!, 0, fullmoves, null);
    }
    for (let index = Math.max(first, 0); index < count; index++) {
      this.#beforeLast = position;
      position = positionAfter(position, pendingMoves[index]!);
    }
    this.#position = position;
    this.board = position.board;
    pending.owner = null;
    pending.count = 0;
  }
}

function isIrreversible(index: number): boolean {
  const board = pendingBoards[index - 1]!;
  return isPawnMove(board, pendingMoves[index]!) || isCapture(board, pendingMoves[index]!);
}
