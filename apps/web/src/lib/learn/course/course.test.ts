import { t } from '#lib/i18n/t.ts';
import { whyIllegal, type Square } from '@pawnhall/engine';
import { describe, expect, test } from 'vitest';
import { isWrittenRight, meetsGoal, scenesOf, solutionsOf } from '../lesson/judge.ts';
import { outcomeOf } from '../lesson/play-to-mate.ts';
import { huntAfter, routeOf, type Hunt } from '../lesson/star-hunt.ts';
import { positionFrom, replay } from '../positions.ts';
import type { Exercise } from './exercise.ts';
import { LESSONS } from './index.ts';

/** For each exercise: its solution, a wrong answer, and for a move that is not allowed, the reason that it teaches. */
const ANSWERS: Record<string, Record<string, [right: string, wrong: string, reason?: string]>> = {
  'one-step': {
    step: ['e3e4', 'e3e5'],
    march: ['c3c4 c4c5 f3f4 f4f5 f5f6', 'c3c4'],
    back: ['no', 'yes', 'pawn-backwards'],
  },
  'double-step': { first: ['e2e4', 'e2e3'], which: ['g2g4', 'c3c5'], again: ['no', 'yes', 'pawn-double-step'] },
  capturing: {
    take: ['e4d5', 'e4e5'],
    which: ['g4f5', 'c4c5'],
    zigzag: ['d2e3 e3d4 d4e5', 'd2d3'],
    empty: ['no', 'yes', 'pawn-nothing-to-capture'],
  },
  blocking: {
    ahead: ['no', 'yes', 'pawn-captures-diagonally'],
    jump: ['no', 'yes', 'pawn-blocked'],
    stop: ['d2d4', 'd2d3'],
  },
  'en-passant': {
    take: ['e5d6', 'e5e6'],
    now: ['yes', 'no'],
    late: ['no', 'yes', 'en-passant-lapsed'],
    single: ['no', 'yes', 'en-passant-lapsed'],
  },
  'pawn-game': {
    farRank: ['c7c8', 'f2f4'],
    lastPawn: ['e4f5', 'e4e5'],
    blocked: ['d3d4', 'g2g4'],
    who: ['black', 'draw'],
  },
  'pawn-game-draw': {
    stuck: ['draw', 'black'],
    lock: ['f2f4', 'f2f3'],
    notYet: ['playOn', 'draw'],
    agree: ['both', 'one'],
  },
  rook: { stars: ['c2c6 c6f6 f6f3', 'c2d3'], take: ['c2c6', 'c2e4'], jump: ['no', 'yes', 'path-blocked'] },
  bishop: { stars: ['f1b5 b5d7 d7g4', 'f1f3'], take: ['e3b6', 'e3e5'], straight: ['no', 'yes', 'bishop-shape'] },
  queen: { stars: ['d1d5 d5b7 b7b3 b3f3', 'd1e3'], take: ['e2b5', 'e2d6'], far: ['yes', 'no'] },
  knight: { stars: ['g1f3 f3d4 d4c6', 'g1g3'], jump: ['yes', 'no'], take: ['e4d6', 'e4e5'] },
  king: { stars: ['e1e2 e2d3 d3c3', 'e1c3'], take: ['d3d4', 'd3e3'], danger: ['no', 'yes', 'king-into-check'] },
  'setting-up': {
    corner: ['h1', 'a1'],
    rooks: ['a1', 'a8'],
    knights: ['g1', 'f1'],
    bishops: ['c1', 'd1'],
    queen: ['d1', 'd8'],
    swapped: ['no', 'yes'],
  },
  check: { rook: ['a2a8 a2e2', 'a2a7'], knight: ['e4d6 e4f6', 'e4g5'], shield: ['no', 'yes', 'pinned'] },
  'out-of-check': { run: ['e1d1 e1f1 e1f2', 'd2e3'], block: ['a4e4', 'e1d1'], take: ['b5e8', 'b5e2'] },
  checkmate: {
    backRank: ['a1a8', 'a1a7'],
    ladder: ['b1b8', 'a7a8'],
    queen: ['h7e7 h7g8 h7h8', 'h7f7'],
    almost: ['check', 'checkmate'],
  },
  castling: { short: ['e1g1', 'e1c1'], long: ['e1c1', 'e1d1'], rookAttacked: ['yes', 'no'] },
  'no-castling': {
    between: ['no', 'yes', 'castling-blocked'],
    kingMoved: ['no', 'yes', 'castling-right-lost'],
    rookMoved: ['no', 'yes', 'castling-right-lost'],
    inCheck: ['no', 'yes', 'castling-out-of-check'],
    through: ['no', 'yes', 'castling-through-check'],
    into: ['no', 'yes', 'castling-into-check'],
  },
  stalemate: { stuck: ['stalemate', 'checkmate'], pawn: ['none', 'stalemate'], avoid: ['f1f8', 'f1f7'] },
  promotion: {
    queen: ['b7b8q', 'b7b8r'],
    knight: ['e7e8n', 'e7e8q'],
    greedy: ['stalemate', 'none'],
    rook: ['c7c8r', 'c7c8q'],
  },
  draws: {
    repetition: ['f3g1', 'f3e5'],
    fifty: ['a1a2 a1b1 a1b2', 'a3a4'],
    kings: ['draw', 'playOn'],
    agree: ['choose', 'must'],
  },
  clock: { move: ['*', 'e2e5'], press: ['after', 'before'], flag: ['black', 'draw'], loneKing: ['draw', 'black'] },
  'reading-moves': { e4: ['e4', 'd5'], c6: ['c6', 'f3'], knight: ['g1f3', 'f2f3'], capture: ['e4d5', 'e4e5'] },
  'writing-moves': { pawn: [' d4 ', 'd3'], knight: ['Nc3', 'Kc3'], capture: ['Bxc6', 'Bd5'], castle: ['0-0', 'O-O-O'] },
  manners: {
    start: ['greet', 'boast'],
    touch: ['move', 'another'],
    watch: ['quiet', 'whisper'],
    problem: ['hand', 'argue'],
    end: ['thank', 'leave'],
  },
  'piece-values': {
    biggest: ['e5c6', 'e5g4'],
    count: ['blackHasMore', 'whiteHasMore'],
    guarded: ['no', 'yes'],
    swap: ['yes', 'no'],
  },
  'how-to-open': {
    centre: ['d2d4 e2e4', 'e2e3'],
    develop: ['b1c3 f1b5 f1c4 f1d3 f1e2 g1e2 g1f3', 'g1h3'],
    castle: ['e1g1', 'e1e2'],
    queen: ['later', 'first'],
    trap: ['d1e2 d1f3 g1h3 g2g3', 'g1f3'],
  },
  'two-rooks': {
    step: ['b3b5', 'a4a5'],
    edge: ['b5b7 e7e8 a6a8', 'a6d6 e7d6'],
    middle: ['h1h4 e5f5 a1a5 f5e6 h4h6 e6f7 a5a7 f7e8 h6h8', 'h1h4 e5f5 a1a5 f5g6 a5a6 g6g5 a6a7 g5h4'],
  },
  'queen-mate': {
    box: ['d1d4 d1d8', 'd1d6'],
    corner: ['e4f5 h8g8 f5g6 g8h8 e7g7', 'e7f7'],
    middle: ['d1g4 e5f6 e1e2 f6f7 g4g5 f7e8 g5g7 e8d8 e2d3 d8c8 d3c4 c8b8 c4b5 b8a8 b5b6 a8b8 g7b7', 'd1d5 e5d5'],
  },
  'rook-mate': {
    facing: ['a1a8', 'a1a7'],
    edge: ['e5f6 g8h8 f6g6 h8g8 a7a8', 'a7g7 g8g7'],
    middle: ['e1e2 e5e6 e2e3 e6e7 e3e4 e7e8 e4e5 e8f8 e5f6 f8g8 a1a7 g8h8 f6g6 h8g8 a7a8', 'a1a5 e5d4 a5d5 d4d5'],
  },
  'hanging-piece': { take: ['d1d5', 'a1a5'], far: ['e2h5', 'e2f3'], yours: ['b4', 'e3'] },
  fork: { knight: ['d5c7', 'd5f6'], collect: ['c7a8', 'c7d5'], pawn: ['d3d4', 'f2f4'], queen: ['d1d8', 'd1d5'] },
  pin: { rook: ['a1e1', 'a1d1'], bishop: ['f1b5', 'f1c4'], again: ['f2f4', 'e1e5'] },
  skewer: { king: ['a1e1', 'a1a5'], collect: ['e1e8', 'e1d1'], bishop: ['c1e3', 'c1a3'] },
  'discovered-attack': { uncover: ['d3h7', 'd3c4'], collect: ['d1d8', 'd1e1'], check: ['e4c3 e4d6', 'e4g5'] },
  'new-queen': { safe: ['b7b8q', 'g7g8q'], guard: ['c1c8', 'c1b1'], collect: ['b7c8q', 'b7b8q'] },
  'mate-in-two': { ladder: ['b5b7', 'b5h5'], sacrifice: ['d2d8', 'd2d7'], finish: ['d1d8', 'd1c1'] },
};

function isSolvedBy(exercise: Exercise, answer: string) {
  const position = scenesOf(exercise).at(-1)!;
  switch (exercise.kind) {
    case 'stars': {
      const start = { position, stars: exercise.stars };
      return (
        answer.split(' ').reduce<Hunt | null>((hunt, move) => hunt && huntAfter(hunt, move), start)?.stars.length === 0
      );
    }
    case 'move':
      return answer.split(' ').every((move) => meetsGoal(exercise, position, move));
    case 'mate':
      return outcomeOf(position, replay(position, answer.split(' '))!.at(-1)!) === 'mate';
    case 'square':
      return exercise.isRight(answer as Square);
    case 'write':
      return isWrittenRight(exercise, position, answer);
    case 'question':
      expect(Object.keys(exercise.options)).toContain(answer);
      return exercise.answer(position) === answer;
  }
}

describe.each(LESSONS)('lesson $id', ({ id, title, exercises }) => {
  test.each(Object.entries(exercises))('%s takes its solution and refuses a wrong answer', (name, exercise) => {
    const [right, wrong, reason] = ANSWERS[id]![name]!;
    const position = scenesOf(exercise).at(-1)!;
    expect(isSolvedBy(exercise, right === '*' ? 'h2h3' : right)).toBe(true);
    expect(isSolvedBy(exercise, wrong)).toBe(false);

    if (exercise.kind === 'move' && right !== '*') expect(solutionsOf(exercise, position).sort().join(' ')).toBe(right);
    if (exercise.kind === 'question' && exercise.move) expect(whyIllegal(position, exercise.move)).toBe(reason ?? null);
    if (exercise.kind === 'stars') {
      let hunt: Hunt = { position, stars: exercise.stars };
      for (let hints = 0; hints < 10 && hunt.stars.length > 0; hints++) {
        hunt = huntAfter(hunt, routeOf(hunt, exercise.role)![0]!)!;
      }
      expect(hunt.stars).toEqual([]);
    }
  });

  test('has words for every exercise and option, short enough for a phone', () => {
    const [catalogue] = title.split('.');
    expect(title).toBe(`${catalogue}.${id}.title`);
    for (const [name, exercise] of Object.entries(exercises)) {
      const { tell, ask, praise, retry } = exercise;
      // The check proves that a message exists, but not that it is this exercise's own.
      const own = `${catalogue}.${id}.${name}`;
      for (const [part, message] of Object.entries({ tell, ask, praise, retry })) {
        if (message) expect(message).toBe(`${own}.${part}`);
      }
      expect(t(ask)).not.toBe(ask);
      expect((tell ? t(tell) : '').length + t(ask).length).toBeLessThanOrEqual(130);
      for (const [option, label] of Object.entries('options' in exercise ? exercise.options : {})) {
        expect([`${own}.option.${option}`, `lessons.option.${option}`]).toContain(label);
      }
    }
  });
});

test.each([
  ['7k/4Q3/8/8/4K3/8/8/8 w', 'e7f7', 'stalemate'],
  ['7k/4Q3/8/8/4K3/8/8/8 w', 'e7g7', null],
  ['7k/4Q3/8/8/4K3/8/8/8 w', 'e7g7 h8g7', 'piece-lost'],
  ['8/4k3/R7/1R6/8/8/8/7K w', 'a6d6 e7d6', 'piece-lost'],
  ['7k/4Q3/8/8/4K3/8/8/8 w - - 99 50', 'e4e5', 'too-slow'],
  ['7k/4Q3/8/8/4K3/8/8/8 w', 'e4e5 h8g8 e5e4 g8h8 e4e5 h8g8 e5e4 g8h8', null],
])('a mate played out from %s by %s ends as %s', (fen, moves, outcome) => {
  const start = positionFrom(fen);
  expect(outcomeOf(start, replay(start, moves.split(' '))!.at(-1)!)).toBe(outcome);
});

describe('a star hunt', () => {
  const huntIn = (fen: string, stars: Square[]) => ({
    position: scenesOf({ kind: 'write', fen, move: '' })[0]!,
    stars,
  });

  test('knows when a pawn has passed a star', () => {
    expect(routeOf(huntAfter(huntIn('8/p7/8/8/8/8/4P3/8 w', ['e3']), 'e2e4')!, 'pawn')).toBeNull();
  });

  test('goes on after a check', () => {
    const hunt = huntAfter(huntIn('7k/8/8/8/8/8/2R5/K7 w', ['c3']), 'c2c8')!;
    expect(routeOf(hunt, 'rook')).toEqual(['c8c3']);
  });
});
