import { exchangeGain, materialLead } from '@pawnhall/analysis/tactics';
import { endingOf, isCheck, isLegal, type Position, type Uci } from '@pawnhall/engine';
import { lossOrDraw } from '@pawnhall/engine/game';
import type { LessonText, Question } from './exercise.ts';

const YES_OR_NO = { yes: 'lessons.option.yes', no: 'lessons.option.no' } as const;
const RESULTS = { white: 'lessons.option.white', black: 'lessons.option.black', draw: 'lessons.option.draw' } as const;
const KING_STATES = {
  check: 'lessons.option.check',
  checkmate: 'lessons.option.checkmate',
  stalemate: 'lessons.option.stalemate',
  none: 'lessons.option.none',
} as const;

export function yesOrNo(fen: string, isTrue: (position: Position) => boolean): Question {
  return { kind: 'question', fen, options: YES_OR_NO, answer: (position) => (isTrue(position) ? 'yes' : 'no') };
}

export function isAllowed(fen: string, move: Uci, before: readonly Uci[] = []): Question {
  return { ...yesOrNo(fen, (position) => isLegal(position, move)), move, before };
}

export function isGoodCapture(fen: string, move: Uci): Question {
  return { ...yesOrNo(fen, (position) => exchangeGain(position, move) > 0), move };
}

export function whoIsAhead(fen: string): Question {
  function answer(position: Position): string {
    const lead = materialLead(position, 'white');
    return lead === 0 ? 'equal' : lead > 0 ? 'whiteHasMore' : 'blackHasMore';
  }
  const options = {
    whiteHasMore: 'lessons.option.whiteHasMore',
    blackHasMore: 'lessons.option.blackHasMore',
    equal: 'lessons.option.equal',
  } as const;
  return { kind: 'question', fen, options, answer };
}

export function whoWon(fen: string): Question {
  function answer(position: Position): string {
    const ending = endingOf(position);
    return ending ? (ending.winner ?? 'draw') : 'playOn';
  }
  return { kind: 'question', fen, options: { ...RESULTS, playOn: 'lessons.option.playOn' }, answer };
}

export function howIsTheKing(fen: string, before: readonly Uci[] = []): Question {
  function answer(position: Position): string {
    const kind = endingOf(position)?.kind;
    if (kind === 'checkmate' || kind === 'stalemate') return kind;
    return isCheck(position) ? 'check' : 'none';
  }
  return { kind: 'question', fen, before, options: KING_STATES, answer };
}

export function whiteFlagFell(fen: string): Question {
  const answer = (position: Position): string => lossOrDraw({ position }, 'timeout', 'white').winner ?? 'draw';
  return { kind: 'question', fen, clocksMs: { white: 0, black: 95_000 }, options: RESULTS, answer };
}

/** A question about behaviour. Its answer is given, not worked out from a position. */
export function whatToDo<Option extends string>(
  options: Record<Option, LessonText>,
  answer: NoInfer<Option>,
): Question {
  return { kind: 'question', options, answer: () => answer };
}
