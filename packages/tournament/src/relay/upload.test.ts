import { expect, test } from 'vitest';
import { Desk } from '../../test/desk.ts';
import { relayedAt, takeUpload } from './index.ts';

const NAMES = ['Jörg Müller', 'Ann Lee', 'Ben Lee', 'Chloé de Vries', 'Ann Leeson', 'Omar Haddad'];

function hall() {
  const desk = Desk.of({
    entries: NAMES.map((name) => ({ name, attendance: 'present' })),
    sections: [{ totalRounds: 3 }],
  });
  desk.pairByHand(1, [
    [1, 2],
    [3, 4],
    [5, 6],
  ]);
  const games = new Map();
  const send = (text, nowMs = 0, round = 1) => {
    const upload = takeUpload(desk.view(), { round }, text, { count: games.size, get: (id) => games.get(id) }, nowMs);
    for (const game of upload.games) games.set(game.pairing, game);
    desk.do({ type: 'relay', boards: upload.boards }, { by: 'game' });
    return upload.lines.map(({ board, status }) => `${board ?? '-'} ${status}`);
  };
  return { desk, games, send };
}

const game = (tags, moves = '1. e4 *') =>
  `${Object.entries(tags)
    .map(([tag, value]) => `[${tag} "${value}"]\n`)
    .join('')}\n${moves}\n\n`;

test.each([
  [{ Board: '2' }, '2 taken'],
  [{ Board: '2', White: 'Jörg Müller', Black: 'Ann Lee' }, '2 taken'],
  [{ Board: '77', White: 'Jörg Müller', Black: 'Ann Lee' }, '1 taken'],
  [{ White: 'MUELLER, Joerg', Black: 'Lee, A.' }, '1 taken'],
  [{ White: 'Lee', Black: 'de Vries' }, '2 taken'],
  [{ White: 'GM Leeson, Ann', Black: 'Haddad, Omar Ali' }, '3 taken'],
  [{ Round: '1.3', White: '?', Black: '?' }, '3 taken'],
  [{ White: 'Ann Lee', Black: 'Jörg Müller' }, '1 colors-differ'],
  [{ White: 'Ann Lee', Black: 'Omar Haddad' }, '- no-board'],
  [{ White: 'Some Body', Black: 'No One' }, '- no-board'],
  [{ Round: '2', Board: '1', White: 'Some Body', Black: 'No One' }, '- other-round'],
])('%o goes to board %s', (tags, line) => {
  expect(hall().send(game(tags))).toEqual([line]);
});

test('a file that is cut off anywhere never shortens a game or invents a move', () => {
  const moves = '1. d4 {[%clk 1:30:00]} d5 2. Nc3 Nc6 3. Bf4 Bf5 4. Qd2 Qd7 5. O-O-O O-O-O 1/2-1/2';
  const whole = game({ Board: '1' }, moves) + game({ Board: '2' }, '1. e4 e5 2. Nf3 *');
  const [known, growing] = [hall(), hall()];
  known.send(whole);
  const before = [...known.games.values()];
  for (let length = 0; length <= whole.length; length++) {
    known.send(whole.slice(0, length), 1);
    expect([...known.games.values()], whole.slice(0, length)).toEqual(before);
    growing.send(whole.slice(0, length));
    for (const [id, { moves }] of growing.games) expect(known.games.get(id).moves.slice(0, moves.length)).toBe(moves);
  }
  expect(growing.games.get(1).moves).toBe(before[0].moves);
});

test('an illegal move leaves its board as it was, and the others go on', () => {
  const { games, send } = hall();
  send(game({ Board: '1' }));
  expect(send(game({ Board: '1' }, '1. e4 e5 2. Ke3 *') + game({ Board: '2' }))).toEqual(['1 unreadable', '2 taken']);
  expect(games.get(1).moves).toBe('e2e4');
});

test('a correction replaces the moves, and only the new ones wait for the delay', () => {
  const { games, send } = hall();
  send(game({ Board: '1' }, '1. e4 e5 2. Nf3 *'), 1000);
  send(game({ Board: '1' }, '1. e4 c5 *'), 2000);
  expect([1999, 2000].map((ms) => relayedAt(games.get(1), ms).moves)).toEqual([['e2e4'], ['e2e4', 'c7c5']]);
});

test('a result is offered to staff, counts for nothing, and can be withdrawn', () => {
  const { desk, send } = hall();
  send(game({ Board: '1', Result: '1-0' }, '1. e4 1-0'));
  const offers = () =>
    ['director', 'assistant', 'player', 'viewer'].map((role) => desk.view(role).pairings[0].relay.offer);
  expect(offers()).toEqual(['1-0', '1-0', null, null]);
  expect(desk.points(1)).toBe(0);
  send(game({ Board: '1' }));
  expect(offers()).toEqual([null, null, null, null]);
});

test('last round’s files, still in the folder, do not land on this round’s boards', () => {
  const { desk, send } = hall();
  desk.finishRound();
  desk.pairByHand(2, [
    [3, 1],
    [2, 5],
    [4, 6],
  ]);
  const old = { Board: '1', White: 'Jörg Müller', Black: 'Ann Lee' };
  const now = { Board: '1', White: 'Ben Lee', Black: 'Jörg Müller' };
  const text = [old, { Round: '1', Board: '2' }, { ...now, Round: '1' }].map((tags) => game(tags)).join('');
  expect(send(text, 0, 'latest')).toEqual(['- other-round', '- other-round', '1 taken']);
});
