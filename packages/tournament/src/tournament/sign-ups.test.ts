import { expect, test } from 'vitest';
import { Desk, START_MS } from '../../test/desk.ts';

const FORM = { firstName: 'Ana María', lastName: 'de la Cruz', fideId: '123', rating: 1800, section: 2, halfByes: [2] };

function open(settings = {}) {
  const desk = Desk.of({ settings, sections: [{ totalRounds: 5 }, { totalRounds: 5 }] });
  const signUp = (form = {}) => desk.refusal({ type: 'sign-up', form: { ...FORM, ...form } }, { by: 'server' });
  const answer = (given, signUps = [1]) => desk.do({ type: 'answer-sign-ups', signUps, answer: given });
  return { desk, signUp, answer };
}

test('nobody is entered until approved, and then once, with all that they typed', () => {
  const { desk, signUp, answer } = open();
  signUp();
  expect(desk.view().players).toEqual([]);
  answer('approve');
  expect(answer('approve')).toBeNull();
  const details = { name: 'Ana María de la Cruz', lastName: 'de la Cruz', fideId: '123' };
  expect(desk.view()).toMatchObject({
    signUps: [],
    players: [{ section: 2, rating: 1800, details, byes: [{ round: 2, bye: 'half' }] }],
  });
});

test('only the director sees a sign-up, and the log holds no name', () => {
  const { desk, signUp, answer } = open();
  signUp();
  for (const role of ['assistant', 'player', 'viewer']) expect(JSON.stringify(desk.view(role))).not.toContain('Cruz');
  answer('approve');
  expect(JSON.stringify(desk.log)).not.toContain('Cruz');
});

test('an approval that is undone waits again, and a refusal can be changed', () => {
  const { desk, signUp, answer } = open();
  signUp();
  desk.do({ type: 'undo', version: answer('approve').entry.version });
  answer('decline');
  expect(desk.view().signUps).toMatchObject([{ lastName: 'de la Cruz', isDeclined: true }]);
  answer('approve');
  expect(desk.view().players).toHaveLength(1);
});

test('erasing the sign-up, or the player that it became, leaves nothing of the name', () => {
  const { desk, signUp, answer } = open();
  signUp();
  signUp();
  answer('approve');
  answer('erase', [2]);
  desk.do({ type: 'erase-player', player: 1 });
  expect(JSON.stringify(desk.register)).not.toMatch(/Cruz|123/);
});

test('the cap counts those who wait and those entered, but not those declined', () => {
  const { signUp, answer } = open({ signUp: { cap: 2, closesAtMs: null, isListPublic: false } });
  expect([signUp(), signUp(), signUp()]).toEqual([null, null, 'sign-up-full']);
  answer('approve');
  expect(signUp()).toBe('sign-up-full');
  answer('decline', [2]);
  expect(signUp()).toBeNull();
});

test('it closes on time, and keeps to the limits on byes', () => {
  const { desk, signUp } = open({
    signUp: { cap: null, closesAtMs: START_MS + 1, isListPublic: false },
    halfByeLimit: { most: 1, notInLastRounds: 1 },
  });
  expect(signUp({ halfByes: [5] })).toBe('half-bye-too-late');
  expect(signUp({ halfByes: [1, 2] })).toBe('too-many-half-byes');
  expect(signUp({ section: 3 })).toBe('unknown-section');
  desk.nowMs++;
  expect(signUp()).toBe('sign-up-closed');
});
