import { expect, test } from 'vitest';
import { Desk, entries } from '../../../test/desk.ts';
import {
  boardPrizesOf,
  boardsOfMatch,
  bracketOf,
  captainPage,
  matchScoreOf,
  openBoards,
  teamStandingsOf,
  USUAL_TEAM_PLAY,
} from '../index.ts';

/** Team 1 has the first `size` players, and so on. */
function teams(count: number, system: string, { size = 4, boards = 4 } = {}) {
  return Desk.of({
    entries: entries(count * size).map((entry, at) => ({ ...entry, school: `Team ${Math.floor(at / size) + 1}` })),
    sections: [{ system, totalRounds: 3, teamPlay: { ...USUAL_TEAM_PLAY, boards } }],
  });
}

const table = (desk: Desk) =>
  teamStandingsOf(desk.state, desk.state.sections[0]).rows.map((row) => [row.id, row.matchPoints, row.gamePoints]);
const score = (desk: Desk) => matchScoreOf(desk.state, desk.state.matches[0]).totals;
const pairs = (desk: Desk) =>
  boardsOfMatch(desk.state, desk.state.matches[0]).map(({ white, black }) => [white, black]);

test('one match: colours alternate, the score runs, and match points come at its end', () => {
  const desk = teams(2, 'round-robin');
  desk.do({ type: 'pair' });
  expect(pairs(desk)).toEqual([
    [1, 5],
    [6, 2],
    [3, 7],
    [8, 4],
  ]);
  ['1-0', '0-1', '1/2-1/2'].forEach((result, at) => desk.result(at + 1, result));
  expect(table(desk)).toEqual([
    [1, 0, 2.5],
    [2, 0, 0.5],
  ]);
  desk.result(4, '1-0');
  expect(table(desk)).toEqual([
    [1, 2, 2.5],
    [2, 0, 1.5],
  ]);
  expect(boardPrizesOf(desk.state, desk.state.sections[0]).map((best) => best.map(({ player }) => player))).toEqual([
    [1],
    [2],
    [3, 7],
    [8],
  ]);
  expect(desk.refusal({ type: 'pair' })).toBe('all-rounds-played');
});

test('a reserve steps in for somebody who is away, and a board with nobody is forfeited', () => {
  const desk = teams(2, 'round-robin', { size: 3, boards: 2 });
  desk.do({ type: 'set-attendance', players: [1, 5, 6], attendance: 'expected' });
  desk.do({ type: 'pair' });
  expect(pairs(desk)).toEqual([[2, 4]]);
  expect(score(desk)).toEqual({ white: 1, black: 0 });
  desk.do({ type: 'set-lineup', team: 2, match: 1, lineup: [4, 6] });
  expect(pairs(desk)).toEqual([
    [2, 4],
    [6, 3],
  ]);
  expect(score(desk)).toEqual({ white: 0, black: 0 });
  expect(desk.refusal({ type: 'edit-team', team: 1, players: [1, 2, 3, 4] })).toBe('player-has-played');
});

test('a captain keeps to the board order and to their own players, until the match begins', () => {
  const desk = teams(2, 'round-robin', { size: 3, boards: 2 });
  desk.do({ type: 'pair' });
  const give = (lineup: number[]) => desk.refusal({ type: 'set-lineup', team: 1, match: 1, lineup }, { by: 'captain' });
  expect([give([3, 1]), give([1, 4]), give([1, 1]), give([1, 3])]).toEqual([
    'lineup-out-of-order',
    'bad-lineup',
    'bad-lineup',
    null,
  ]);
  expect(captainPage(desk, 1)).toMatchObject({ match: { opponent: 'Team 2' }, lineup: [1, 3], players: { length: 3 } });
  desk.result(1, '1-0');
  expect(give([1, 2])).toBe('match-has-begun');
});

test('a team that does not come loses every board, unless it turns up after all', () => {
  const desk = teams(2, 'round-robin');
  desk.do({ type: 'pair' });
  desk.do({ type: 'forfeit-match', match: 1, team: 1 });
  expect(table(desk)).toEqual([
    [2, 2, 4],
    [1, 0, 0],
  ]);
  desk.do({ type: 'forfeit-match', match: 1, team: 1, isForfeit: false });
  expect(openBoards(desk.state)).toHaveLength(4);
});

test.each([
  ['round-robin', 5, 10],
  ['double-round-robin', 3, 6],
  ['swiss', 7, 9],
  ['knockout', 6, 5],
])('a %s of %i teams has %i matches, and the strongest wins it', (system, count, matches) => {
  const desk = teams(count, system);
  while (desk.try({ type: 'pair' }).ok)
    for (const { id, white, black } of openBoards(desk.state)) desk.result(id, white < black ? '1-0' : '0-1');
  expect(desk.state.matches).toHaveLength(matches);
  expect(table(desk)[0][0]).toBe(1);
  desk.do({ type: 'finish' });
});

test('a drawn match of a team knockout goes to the team that won on the higher boards', () => {
  const desk = teams(2, 'knockout');
  desk.do({ type: 'pair' });
  ['0-1', '1/2-1/2', '1/2-1/2', '0-1'].forEach((result, at) => desk.result(at + 1, result));
  expect(bracketOf(desk.state, desk.state.sections[0])[0][0]).toMatchObject({ winner: 2, state: { by: 'boards' } });
});
