import { startingFen, type Color, type Square, type Uci } from '@pawnhall/engine';
import { parsePlacement } from '@pawnhall/engine/diagram';
import { TEACHING_LIMITS } from './limits.ts';

/** An arrow, or a marked square if `from` and `to` are the same. */
type Shape = { readonly from: Square; readonly to: Square; readonly color: 'green' | 'red' | 'blue' | 'yellow' };

/** One diagram of a lesson. Each holds its own FEN, since no rule need lead to it from the one before. */
export type Step = {
  /** The index of an earlier step, or `null` for the first. Of a step's children, the first is the main line. */
  readonly parent: number | null;
  readonly fen: string;
  /** `null` where the pieces were put there by hand. */
  readonly move: Uci | null;
  readonly shapes: readonly Shape[];
  /** For the teacher alone. */
  readonly note: string;
};

export type TeachingBoard = {
  readonly steps: readonly Step[];
  /** The index of the step that is shown. */
  readonly at: number;
  readonly orientation: Color;
};

/** A board that the club keeps. Whoever saves it chooses its `key`. */
export type ClubLesson = Omit<TeachingBoard, 'at'> & { readonly key: string; readonly title: string };

export function boardFrom(fen: string = startingFen(), orientation: Color = 'white'): TeachingBoard {
  return { steps: [{ parent: null, fen, move: null, shapes: [], note: '' }], at: 0, orientation };
}

export function shownStep({ steps, at }: TeachingBoard): Step {
  return steps[at]!;
}

export function areStepsSound(steps: readonly Step[]): boolean {
  const isSound = ({ parent, fen }: Step, index: number): boolean =>
    (parent === null ? index === 0 : parent < index) && parsePlacement(fen.split(' ', 1)[0]!) !== null;
  return steps.length > 0 && steps.every(isSound);
}

export function doStepsFit(steps: readonly Step[]): boolean {
  return steps.length <= TEACHING_LIMITS.steps && JSON.stringify(steps).length <= TEACHING_LIMITS.stepsLength;
}
