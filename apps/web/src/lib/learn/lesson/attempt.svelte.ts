import type { Arrow } from '#lib/board/ground.ts';
import { playSound } from '#lib/board/sounds.svelte.ts';
import { illegalMoveText } from '#lib/board/illegal-move.ts';
import { t } from '#lib/i18n/t.ts';
import { describeMove, endingOf, play, whyIllegal, type Position, type Square, type Uci } from '@pawnhall/engine';
import { arrowOf } from '../arrows.ts';
import type { Exercise, FindMove, StarHunt } from '../course/exercise.ts';
import { positionFrom } from '../positions.ts';
import type { Remark } from '../remark.ts';
import { isWrittenRight, meetsGoal, scenesOf, solutionsOf } from './judge.ts';
import { huntAfter, routeOf } from './star-hunt.ts';

const SCENE_MS = 750;
/** Long enough to see what a wrong move did before it is taken back. */
const TAKE_BACK_MS = 1100;

/** One go at an exercise: what is on the board, and what has been said about the child's answers. */
export class Attempt {
  position: Position;
  lastMove = $state<Uci | null>(null);
  stars = $state.raw<readonly Square[]>([]);
  phase = $state<'watching' | 'open' | 'solved'>('watching');
  remark = $state.raw<Remark | null>(null);
  hint = $state<Uci | null>(null);
  tapped = $state<Square | null>(null);

  readonly #exercise: Exercise;
  readonly #onsolved: () => void;
  readonly #onmissed: () => void;
  readonly #scenes: Position[];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(exercise: Exercise, onsolved: () => void, onmissed: () => void) {
    this.#exercise = exercise;
    this.#onsolved = onsolved;
    this.#onmissed = onmissed;
    this.#scenes = scenesOf(exercise);
    this.position = $state.raw(this.#scenes[0]!);
  }

  start(): void {
    this.stop();
    this.remark = null;
    this.tapped = null;
    this.#showScene(0);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  move(move: Uci): void {
    if (this.phase !== 'open') return;
    this.hint = null;
    this.remark = null;
    if (this.#exercise.kind === 'stars') this.#huntWith(this.#exercise, move);
    if (this.#exercise.kind === 'move') this.#judge(this.#exercise, move);
  }

  tap(square: Square): void {
    if (this.#exercise.kind !== 'square' || this.phase !== 'open') return;
    const { isRight, solvedFen } = this.#exercise;
    this.tapped = square;
    this.#settle(isRight(square));
    if (isRight(square) && solvedFen) this.position = positionFrom(solvedFen);
  }

  choose(option: string): void {
    if (this.#exercise.kind !== 'question' || this.phase !== 'open') return;
    const { answer, move } = this.#exercise;
    const reason = move ? whyIllegal(this.position, move) : null;
    const isRight = option === answer(this.position);
    this.#settle(isRight, reason ? illegalMoveText(reason) : undefined);
    if (isRight && move && !reason) this.#play(move);
  }

  write(text: string): void {
    if (this.#exercise.kind !== 'write' || this.phase !== 'open') return;
    const isRight = isWrittenRight(this.#exercise, this.position, text);
    this.#settle(isRight);
    if (isRight) this.#play(this.#exercise.move);
  }

  showHint(): void {
    const exercise = this.#exercise;
    if (exercise.kind === 'move') this.hint = solutionsOf(exercise, this.position)[0] ?? null;
    if (exercise.kind === 'stars') this.hint = routeOf(this, exercise.role)?.[0] ?? null;
  }

  /** A hint, or the move that is being asked about. */
  get arrows(): Arrow[] {
    if (this.hint) return [arrowOf(this.hint)];
    const asked = 'move' in this.#exercise && this.position === this.#scenes.at(-1) ? this.#exercise.move : null;
    return asked ? [arrowOf(asked, 'blue')] : [];
  }

  #showScene(index: number): void {
    this.position = this.#scenes[index]!;
    this.lastMove = this.#exercise.before?.[index - 1] ?? null;
    this.stars = this.#exercise.kind === 'stars' ? this.#exercise.stars : [];
    this.hint = null;
    this.phase = index === this.#scenes.length - 1 ? 'open' : 'watching';
    if (this.phase === 'watching') this.#timer = setTimeout(() => this.#showScene(index + 1), SCENE_MS);
  }

  #play(move: Uci): void {
    this.position = play(this.position, move)!;
    this.lastMove = move;
  }

  #settle(isRight: boolean, reason?: string): void {
    const { praise, retry } = this.#exercise;
    if (!isRight) {
      this.remark = { tone: 'warning', text: retry ? t(retry) : (reason ?? t('learn.lesson.retry')) };
      return this.#onmissed();
    }
    this.remark = { tone: 'good', text: praise ? t(praise) : [t('learn.lesson.right'), reason].join(' ') };
    this.phase = 'solved';
    playSound('success');
    this.#onsolved();
  }

  #takeBack(text: string): void {
    this.#onmissed();
    this.remark = { tone: 'warning', text };
    this.phase = 'watching';
    this.#timer = setTimeout(() => this.#showScene(this.#scenes.length - 1), TAKE_BACK_MS);
  }

  #judge(exercise: FindMove, move: Uci): void {
    const isRight = meetsGoal(exercise, this.position, move);
    this.#play(move);
    if (isRight) return this.#settle(true);
    const isStalemate = endingOf(this.position)?.kind === 'stalemate';
    this.#takeBack(isStalemate ? t('learn.lesson.stalemate') : t(this.#exercise.retry ?? 'learn.lesson.retry'));
  }

  #huntWith({ role }: StarHunt, move: Uci): void {
    const next = describeMove(this.position, move)?.role === role ? huntAfter(this, move) : null;
    if (!next) return void (this.remark = { tone: 'warning', text: t(`learn.lesson.use.${role}`) });
    const hasFoundStar = next.stars.length < this.stars.length;
    this.position = next.position;
    this.stars = next.stars;
    this.lastMove = move;
    if (next.stars.length === 0) return this.#settle(true);
    playSound(hasFoundStar ? 'notice' : 'move');
    // Only a pawn can lose its way to a star, because every other piece can move back.
    if (role === 'pawn' && !routeOf(next, role)) this.#takeBack(t('learn.lesson.missedStar'));
  }
}
