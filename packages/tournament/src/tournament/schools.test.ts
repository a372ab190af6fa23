import { expect, test } from 'vitest';
import { Desk, entries } from '../../test/desk.ts';
import { schoolTableOf } from './index.ts';

const schools = (letters: string) => entries(letters.length).map((entry, at) => ({ ...entry, school: letters[at] }));

// Without the wish, each of these would pair schoolmates.
test.each([
  ['swiss', 'AABBAABB'],
  ['keizer', 'AABBAABB'],
  ['arena', 'AABBAABB'],
  ['knockout', 'AABBBBAA'],
])('the first round of a %s keeps schoolmates apart when asked to', (system, letters) => {
  const [together, apart] = [false, true].map((keepsSchoolsApart) => {
    const desk = Desk.of({ settings: { keepsSchoolsApart }, entries: schools(letters), sections: [{ system }] });
    desk.do({ type: 'pair' });
    expect(desk.state.pairings).toHaveLength(4);
    return desk.state.pairings.filter(({ white, black }) => letters[white - 1] === letters[black - 1]).length;
  });
  expect([together, apart]).toEqual([4, 0]);
});

test('a school counts its best players, and viewers learn schools only where there is such a table', () => {
  const desk = Desk.of({ entries: schools('AAaBBB'), sections: [{ totalRounds: 1 }] });
  desk.pairByHand(1, [
    [1, 4],
    [2, 5],
    [3, 6],
  ]);
  ['1-0', '1/2-1/2', '1-0'].forEach((result, at) => desk.result(at + 1, result));
  expect(JSON.stringify(desk.view('viewer').players)).not.toContain('school');
  desk.do({ type: 'configure', settings: { schoolTableSize: 2 } });
  expect(schoolTableOf(desk.view('viewer'), 1)).toMatchObject([
    { name: 'A', rank: 1, points: 2, players: [{ id: 1 }, { id: 3 }] },
    { name: 'B', rank: 2, points: 0.5 },
  ]);
});
