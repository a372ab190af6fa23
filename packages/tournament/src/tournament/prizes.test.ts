import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Desk, entries } from '../../test/desk.ts';

const list = (amounts, more = {}) => ({
  ratingFrom: null,
  ratingBelow: null,
  ageFrom: null,
  ageBelow: null,
  sex: null,
  amounts,
  ...more,
});

/** Players 1 to 3 win and 4 to 6 lose, and the tie-break is the pairing number. */
function finished(prizes, prizeSharing = 'equal', details = {}, tiebreaks = ['TPN']) {
  const field = entries(6).map((entry, index) => ({ ...entry, ...details[index + 1] }));
  const desk = Desk.of({
    settings: { prizeSharing, tiebreaks, date: '2027-03-01' },
    sections: [{ totalRounds: 1, prizes }],
    entries: field,
  });
  desk.pairByHand(1, [
    [1, 4],
    [2, 5],
    [3, 6],
  ]);
  desk.finishRound();
  desk.do({ type: 'finish' });
  return desk;
}

const paid = (desk) => Object.fromEntries(desk.view('viewer').awards.map(({ player, amount }) => [player, amount]));

test.each([
  ['equal', { 1: 5000, 2: 5000, 3: 5000 }],
  ['hort', { 1: 7500, 2: 5000, 3: 2500 }],
  ['tiebreak', { 1: 10_000, 2: 5000 }],
])('three who are level have two prizes: %s', (sharing, amounts) => {
  expect(paid(finished([list([10_000, 5000])], sharing))).toEqual(amounts);
});

test('those whom no tie-break separates share even where prizes go by tie-breaks, to the cent', () => {
  expect(paid(finished([list([10_000])], 'tiebreak', {}, []))).toEqual({ 1: 3334, 2: 3333, 3: 3333 });
});

test('a player takes the larger of two prizes, and the other goes to the next', () => {
  const women = { 3: { sex: 'w' }, 5: { sex: 'w' } };
  expect(paid(finished([list([9000]), list([1000], { sex: 'w' })], 'equal', women))).toEqual({
    1: 3000,
    2: 3000,
    3: 3000,
    5: 1000,
  });
  expect(paid(finished([list([9000]), list([4000], { sex: 'w' })], 'equal', women))).toEqual({
    1: 4500,
    2: 4500,
    3: 4000,
  });
});

test('a band leaves out its upper bound, and an unrated player counts as rated 0', () => {
  const ratings = { 4: { rating: 1800 }, 5: { rating: 1799 }, 6: { rating: null } };
  expect(paid(finished([list([1000], { ratingBelow: 1800 })], 'equal', ratings))).toEqual({ 5: 500, 6: 500 });
  expect(paid(finished([list([1000], { ratingFrom: 1, ratingBelow: 1800 })], 'equal', ratings))).toEqual({ 5: 1000 });
});

test('ages go by the year of birth, or else by an age or an age group', () => {
  const people = {
    1: { born: '2014-12-31' },
    2: { born: '2015-01-01' },
    3: { age: 12 },
    4: { age: 11 },
    5: { ageGroup: 'U10' },
    6: { born: '1977' },
  };
  const prizes = [list([900, 400, 400], { ageBelow: 12 }), list([700], { ageFrom: 50 })];
  expect(paid(finished(prizes, 'equal', people))).toEqual({ 2: 900, 4: 400, 5: 400, 6: 700 });
});

test('viewers get the winners at the finish, and never a date of birth', () => {
  const desk = finished([list([900], { ageBelow: 12 })], 'equal', { 2: { born: '2016-05-17' } });
  expect(desk.view('viewer').awards).toEqual([{ section: 1, list: 0, player: 2, place: 1, amount: 900 }]);
  expect(JSON.stringify(desk.view('viewer'))).not.toContain('2016');
  desk.do({ type: 'reopen-tournament' });
  expect(desk.view('viewer').awards).toEqual([]);
});

test('nobody has two prizes, no list pays more than it has, and first prize is always paid', async () => {
  const amounts = fc
    .array(fc.integer({ min: 1, max: 9999 }), { minLength: 1, maxLength: 2 })
    .map((all) => all.sort((a, b) => b - a));
  const sharing = fc.constantFrom('equal', 'hort', 'tiebreak');
  const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
  await fc.assert(
    fc.property(amounts, amounts, amounts, sharing, (main, women, band, how) => {
      const prizes = [list(main), list(women, { sex: 'w' }), list(band, { ratingBelow: 2398 })];
      const { awards } = finished(prizes, how, { 2: { sex: 'w' }, 5: { sex: 'w' } }).view('viewer');
      expect(new Set(awards.map(({ player }) => player)).size).toBe(awards.length);
      const totals = prizes.map((_, index) =>
        sum(awards.filter((one) => one.list === index).map(({ amount }) => amount)),
      );
      totals.forEach((total, index) => expect(total).toBeLessThanOrEqual(sum(prizes[index].amounts)));
      expect(totals[0]).toBeGreaterThanOrEqual(main[0]);
    }),
  );
});
