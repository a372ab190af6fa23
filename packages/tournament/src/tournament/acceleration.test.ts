import { expect, test } from 'vitest';
import { Desk, entries } from '../../test/desk.ts';
import { formatTrf, pairRound, parseTrf } from '../index.ts';
import { crosstableOf, draftRound, exportTrf } from './index.ts';

const accelerated = (count) =>
  Desk.of({ entries: entries(count), sections: [{ totalRounds: 7, isAccelerated: true }] });
const meetings = (boards) => boards.map(({ white, black }) => [white, black].sort((a, b) => a - b).join('-'));

test('round 1 is paired within the upper and the lower half', () => {
  expect(meetings(accelerated(10).pair())).toEqual(['1-4', '2-5', '3-6', '7-9', '8-10']);
});

test('of 7 rounds, two have a whole point and two have half (C.04.7)', () => {
  const desk = accelerated(10);
  desk.playRound();
  const players = [1, 2, 3, 4, 5, 6];
  expect(desk.state.sections[0].accelerations).toEqual([
    { players, firstRound: 1, lastRound: 2, points: 1 },
    { players, firstRound: 3, lastRound: 4, points: 0.5 },
  ]);
  expect(desk.state.players.reduce((sum, { id }) => sum + desk.points(id), 0)).toBe(5);
});

test('a late entry joins the group only if seeded above its last player', () => {
  const desk = accelerated(10);
  desk.playRound();
  const late = (name, rating) => ({ name, rating, attendance: 'present' });
  desk.do({ type: 'add-players', entries: [late('Strong', 2500), late('Weak', 1000)] });
  desk.playRound();
  expect(crosstableOf(desk.state, 1).accelerations[0].players).toEqual([1, 2, 3, 4, 5, 6, 11]);
});

test('it can be switched until round 1, and again once that is unpaired', () => {
  const desk = accelerated(8);
  const off = { type: 'edit-section', section: 1, setup: { isAccelerated: false } };
  desk.pair();
  expect(desk.refusal(off)).toBe('section-started');
  desk.do({ type: 'unpair', sections: [1], round: 1 });
  desk.do(off);
  expect(meetings(desk.pair())).toEqual(['1-5', '2-6', '3-7', '4-8']);
});

test('the export says so, and pairs the next round as we do', () => {
  const desk = accelerated(14);
  desk.playRound();
  desk.playRound('0-1');
  const text = formatTrf(exportTrf(desk.view(), 1));
  expect(text).toContain('192 FIDE_DUTCH_BAKU');
  expect(pairRound(parseTrf(text).value).value.pairs).toEqual(draftRound(desk.view()).drafts[0].pairs);
});
