import { startingFen } from '@pawnhall/engine';
import { areStepsSound, boardFrom, isSolvable, shownStep, TEACHING_LIMITS } from '@pawnhall/tournament/teaching';
import { expect, test } from 'vitest';
import { readLessons } from './read-lessons.ts';
import { boardOfLine, lineOf, positionToSolve, stepsToKeep, withMove, withSetUp } from './steps.ts';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const movesOf = (board) => lineOf(board).map((index) => board.steps[index].move);

test('a move that is tried in a game is a variation, and the game is still there', () => {
  const tried = withMove({ ...boardOfLine(startingFen(), ['e2e4', 'e7e5', 'g1f3']), at: 1 }, 'c7c5');
  expect(movesOf(tried)).toEqual([null, 'e2e4', 'c7c5']);
  expect(movesOf({ ...tried, at: 0 })).toEqual([null, 'e2e4', 'e7e5', 'g1f3']);
  expect(withMove({ ...tried, at: 1 }, 'e7e5')).toEqual({ ...tried, at: 2 });
  expect(withMove(tried, 'e2e4')).toBe(tried);
});

test('a lesson starts where the setting up ended, and its main line is the one that is shown', () => {
  const setUp = withSetUp(withSetUp(withMove(boardFrom(), 'e2e4'), '8/8/8/8/8/8/8/8 w - - 0 1'), MATE);
  const steps = stepsToKeep(withMove({ ...withMove(setUp, 'a1a7'), at: setUp.at }, 'a1a8'));
  expect(steps.map(({ parent, move }) => [parent, move])).toEqual([
    [null, null],
    [0, 'a1a8'],
    [0, 'a1a7'],
  ]);
  expect(positionToSolve(steps)).toEqual({ fen: MATE, moves: ['a1a8'], lastMove: null });
});

test.each([
  ['no move', MATE, [], null],
  ['a line that ends with the reply', MATE, ['a1a7', 'h7h6'], ['a1a7']],
  ['a lone knight', '8/8/8/8/8/8/8/N7 w - - 0 1', ['a1b3'], null],
  ['the Pawn Game', startingFen('pawns'), ['e2e4', 'd7d5', 'e4d5'], ['e2e4', 'd7d5', 'e4d5']],
])('as homework: %s', (_, fen, moves, solution) => {
  const position = positionToSolve(boardOfLine(fen, moves).steps);
  expect(position && isSolvable(position) && position.moves).toEqual(solution);
});

test('a board that is full goes on from where it is', () => {
  let board = boardFrom('8/8/8/8/8/8/8/R7 w - - 0 1');
  for (let step = 0; step <= TEACHING_LIMITS.steps; step++) board = withMove(board, step % 2 ? 'a2a1' : 'a1a2');
  expect([board.steps.length, shownStep(board).fen]).toEqual([2, '8/8/8/8/8/8/R7/8 w - - 0 1']);
});

test('a PGN keeps its variations, comments, arrows and passes, and a bad game stops no other', () => {
  const { lessons, problems } = readLessons(
    '[Event "Forks"]\n\n1. e4 {Best by test [%cal Ge2e4]} (1. d4) 1... -- 2. Nf3 *\n\n[Event "Bad"]\n\n1. e5 *',
  );
  const [{ title, steps }] = lessons;
  expect([title, lessons.length, problems.length, areStepsSound(steps)]).toEqual(['Forks', 1, 1, true]);
  expect(steps[1]).toMatchObject({ note: 'Best by test', shapes: [{ from: 'e2', to: 'e4', color: 'green' }] });
  expect(stepsToKeep({ steps, at: 0, orientation: 'white' })).toHaveLength(5);
});

test('FENs need not be legal positions, and a line that is no FEN is named', () => {
  const { lessons, problems } = readLessons(`8/8/8/3N4/8/8/8/8\r\n\r\n8/8/8\r\n ${MATE} `);
  expect(lessons.map(({ steps }) => steps[0].fen)).toEqual(['8/8/8/3N4/8/8/8/8 w - - 0 1', MATE]);
  expect(problems).toEqual([expect.stringMatching(/^Line 3.*8 ranks/)]);
});
