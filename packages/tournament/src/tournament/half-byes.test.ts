import { expect, test } from 'vitest';
import { Desk, entries } from '../../test/desk.ts';
import { whyNoHalfBye, type RequestedBye } from './index.ts';

const LIMIT = { most: 2, notInLastRounds: 2 };
const halves = (...rounds: number[]): RequestedBye[] => rounds.map((round) => ({ round, bye: 'half' }));

test.each<[string, number | null, RequestedBye[], number, string | null]>([
  ['a second', 7, halves(1), 5, null],
  ['a third', 7, halves(1, 2), 5, 'too-many-half-byes'],
  ['one beside other kinds', 7, [...halves(1), { round: 2, bye: 'zero' }, { round: 3, bye: 'full' }], 5, null],
  ['one in the last round but one', 7, [], 6, 'half-bye-too-late'],
  ['one in a section with no last round', null, [], 6, null],
  ['one that was booked before the limit', 7, halves(1, 2, 7), 7, null],
])('with two half-point byes allowed and none in the last two rounds: %s', (_, rounds, booked, round, why) => {
  expect(whyNoHalfBye(LIMIT, rounds, booked, round)).toBe(why);
});

function limited(): Desk {
  const settings = { halfByeLimit: LIMIT, lateEntryBye: 'half' } as const;
  return Desk.of({ settings, sections: [{ totalRounds: 7 }], entries: entries(16) });
}

test('a bye over the limit is refused, even for a player who has withdrawn, and one for no points is not', () => {
  const desk = limited();
  for (const round of [1, 2]) desk.do({ type: 'set-bye', player: 1, round, bye: 'half' });
  expect(desk.refusal({ type: 'set-bye', player: 1, round: 3, bye: 'half' })).toBe('too-many-half-byes');
  expect(desk.refusal({ type: 'set-bye', player: 2, round: 7, bye: 'half' })).toBe('half-bye-too-late');
  desk.do({ type: 'set-bye', player: 1, round: 7, bye: 'zero' });
  desk.do({ type: 'set-attendance', players: [1], attendance: 'withdrawn' });
  expect(desk.refusal({ type: 'set-bye', player: 1, round: 3, bye: 'half' })).toBe('too-many-half-byes');
});

test('a late entry gets half points only up to the limit', () => {
  const desk = limited();
  for (let round = 1; round <= 3; round++) desk.playRound();
  desk.do({ type: 'add-players', entries: [{ name: 'Late', attendance: 'present' }] });
  expect(desk.points(17)).toBe(1);
});
