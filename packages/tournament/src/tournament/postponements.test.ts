import { expect, test } from 'vitest';
import { Desk, entries } from '../../test/desk.ts';
import { boardResultOf, formatOf, isPostponed } from './index.ts';

const league = (settings = {}) => Desk.of({ settings, entries: entries(4), sections: [{ system: 'round-robin' }] });

test('a round robin goes on past a postponed game, which earns nothing until it is played', () => {
  const desk = league();
  const [section] = desk.state.sections;
  const fixtures = formatOf(section).fixtures(desk.state, section);
  const [later, other] = desk.pair();
  desk.result(other.id, '1-0');
  expect(desk.refusal({ type: 'postpone', pairings: [other.id] })).toBe('board-decided');
  expect(desk.refusal({ type: 'pair' })).toBe('boards-open');
  desk.do({ type: 'postpone', pairings: [later.id], date: '2027-03-01' });
  expect([desk.points(later.white), desk.points(later.black)]).toEqual([0, 0]);
  for (const round of [2, 3]) {
    const boards = desk.pair();
    expect(boards).toMatchObject(fixtures[round - 1]);
    for (const { id } of boards) desk.result(id, '1/2-1/2');
  }
  expect(desk.refusal({ type: 'finish' })).toBe('boards-open');
  desk.result(later.id, '0-1');
  expect(isPostponed(desk.board(later.id))).toBe(false);
  expect([desk.points(later.white), desk.points(later.black)]).toEqual([1, 2]);
  desk.do({ type: 'finish' });
});

test('in a season, the game of somebody who is away is postponed, and on one evening it is forfeited', () => {
  const boards = [true, false].map((isSeason) => {
    const desk = league({ isSeason });
    desk.playRound();
    desk.do({ type: 'set-attendance', players: [1], attendance: 'expected' });
    return desk.pair().find(({ white }) => white === 1);
  });
  expect(boards.map((board) => [isPostponed(board), boardResultOf(board)])).toEqual([
    [true, null],
    [false, '-+'],
  ]);
});
