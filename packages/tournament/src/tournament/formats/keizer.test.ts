import { expect, test } from 'vitest';
import { Desk, entries } from '../../../test/desk.ts';
import { formatOf, USUAL_RULES } from '../index.ts';

function ladder(count: number, rules = {}) {
  return Desk.of({
    entries: entries(count),
    sections: [{ system: 'keizer', totalRounds: null, keizer: { ...USUAL_RULES.keizer, ...rules } }],
  });
}

const sides = ({ white, black }) => [white, black].sort().join('-');

test('a win earns the opponent’s value, and every game is valued anew after each round', () => {
  const desk = ladder(4, { topValue: 10, absentShare: 50 });
  const [first, second] = desk.pair();
  expect([first, second].map(sides)).toEqual(['1-2', '3-4']);
  desk.result(first.id, first.white === 2 ? '1-0' : '0-1');
  desk.result(second.id, '1/2-1/2');
  // The values are 10, 9, 8 and 7.
  expect([1, 2, 3, 4].map((id) => desk.points(id))).toEqual([10, 9 + 10, 8 + 3.5, 7 + 4]);

  desk.do({ type: 'set-attendance', players: [1, 4], attendance: 'expected' });
  const [third] = desk.pair();
  desk.result(third.id, third.white === 3 ? '1-0' : '0-1');
  // Now players 2, 3, 4 and 1 have those values.
  expect([1, 2, 3, 4].map((id) => desk.points(id))).toEqual([7 + 3.5, 10 + 7, 9 + 4 + 10, 8 + 4.5 + 4]);
  const [section] = desk.state.sections;
  expect(formatOf(section).scoreTerms(desk.state, section, 4)).toMatchObject([
    { kind: 'own', amount: 8 },
    { kind: 'game', opponent: 3, value: 9, share: 0.5 },
    { kind: 'absent', value: 8, share: 0.5 },
  ]);
});

test('byes go round, and nobody meets again within the rounds that are set', () => {
  const desk = ladder(9, { roundsApart: 3 });
  const rounds = Array.from({ length: 9 }, () => desk.playRound().map(sides));
  expect(new Set(desk.state.rounds.flatMap(({ byes }) => byes)).size).toBe(9);
  for (let round = 0; round < 9; round++) {
    const recent = rounds.slice(round, round + 4).flat();
    expect(new Set(recent).size).toBe(recent.length);
  }
});
