import { expect, test } from 'vitest';
import { mustParseTrf } from '../../test/dutch-archive.ts';
import { trfText } from '../../test/tables.ts';
import { tournamentFromTrf } from '../tournament/index.ts';
import { formatTrf, parseTrf } from './index.ts';

const list = (name: string, ...players: number[]) =>
  `013 ${name.padEnd(32)}${players.map((id) => `${id}`.padStart(4)).join(' ')}`;
const LISTS = [list('Oak', 1, 2), list('Ash', 3, 4), list('Elm', 5, 6)];
const MATCH = ['3w1', '4b=', '1b0', '2w=', 'U', 'U'];

function teamsOf(games: string[], ...records: string[]) {
  const trf = mustParseTrf(trfText(games, ...records));
  const withoutTotals = ({ teams, ...rules }) => ({
    ...rules,
    teams: teams.map(({ id, name, players, rounds }) => ({ id, name, players, rounds })),
  });
  if (trf.teamEvent)
    expect(withoutTotals(mustParseTrf(formatTrf(trf)).teamEvent)).toEqual(withoutTotals(trf.teamEvent));
  return trf.teamEvent;
}

const firstRounds = (games: string[], ...records: string[]) =>
  teamsOf(games, '092 Team Swiss', ...LISTS, ...records)!.teams.map(({ rounds }) => rounds[0]);

test.each([
  [true, MATCH, []],
  [true, ['', '', '', '', '', ''], ['092 Mannschaft']],
  [false, MATCH, ['092 Individual: Swiss-System, with a team prize']],
  [false, MATCH, ['192 FIDE_DUTCH']],
  [false, ['3w1', '5b=', '1b0', 'U', '2w=', 'Z'], []],
])('team lists make a team event: %s, with %j and %j', (isTeams, games, records) =>
  expect(!!teamsOf(games, ...LISTS, ...records)).toBe(isTeams),
);

test('a match and a bye are worked out from the games, by the points that the file states', () => {
  expect(firstRounds(MATCH, '362 TW 3 TD 1.5 TL 1')).toMatchObject([
    { kind: 'game', opponent: 2, color: 'white', matchPoints: 3, gamePoints: 1.5, lineup: [1, 2] },
    { kind: 'game', opponent: 1, color: 'black', matchPoints: 1, gamePoints: 0.5 },
    { bye: 'pairing', matchPoints: 1.5, gamePoints: 1 },
  ]);
  expect(firstRounds(MATCH, '192 BERGER_TEAM_ROUNDROBIN')[2]).toMatchObject({ matchPoints: 0, gamePoints: 0 });
});

test("a team's colour is that of board 1, even if it was empty or out of order", () => {
  expect(firstRounds(['Z', '4b1', '+', '2w0', 'Z', 'Z'])).toMatchObject([
    { color: 'white', lineup: [null, 2], boards: [0, 1], outcome: 'draw' },
    { color: 'black', lineup: [3, 4], boards: [1, 0] },
    { bye: 'zero' },
  ]);
  const [first] = firstRounds(MATCH, '300   1   1   2    2    1', '300   1   2   1    4    3');
  expect(first).toMatchObject({ color: 'black', boards: [0.5, 1] });
});

test.each([
  [
    ['3w+', '4b+', '1b-', '2w-'],
    [],
    [
      { won: true, matchPoints: 2, gamePoints: 2 },
      { won: false, matchPoints: 0 },
    ],
  ],
  [['3w-', '4b-', '1b-', '2w-'], [], [{ won: false }, { won: false }]],
  [['3w+', '4b-', '1b-', '2w+'], [], [{ outcome: 'draw' }, { outcome: 'draw' }]],
  [
    ['', '', '', ''],
    ['330 -+   1   1   2'],
    [
      { won: false, gamePoints: 0 },
      { won: true, gamePoints: 2 },
    ],
  ],
])('the forfeits %j with %j', (games, records, expected) =>
  expect(firstRounds([...games, '', ''], ...records).slice(0, 2)).toMatchObject(expected),
);

test.each([
  ['FIDE_TEAM', 'A', 'matchPoints', true],
  ['FIDE_TEAM_TYPEB_GP_MP', 'B', 'gamePoints', true],
  ['FIDE_TEAM_TYPEA_MP', 'A', 'matchPoints', false],
  ['FIDE_TEAM_MP_GP', 'none', 'matchPoints', true],
  ['CUSTOM_TEAM_SWISS_GP', 'A', 'gamePoints', true],
])('%s', (code, colorPreferences, primaryScore, usesSecondaryScore) =>
  expect(teamsOf(MATCH, ...LISTS, `192 ${code}`)).toMatchObject({ colorPreferences, primaryScore, usesSecondaryScore }),
);

test('byes, accelerations and forbidden matches name teams', () => {
  const table = teamsOf(MATCH, ...LISTS, '192 FIDE_TEAM_BAKU', '142 5', '240 H   2    3', '260   1   4    1    3')!;
  expect(table.teams[2]!.rounds[1]).toMatchObject({ bye: 'half', matchPoints: 1, gamePoints: 1 });
  expect(table.accelerations).toMatchObject([{ players: [1, 2], points: 2 }, { points: 1 }]);
  expect(table.forbidden).toEqual([{ firstRound: 1, lastRound: 4, players: [1, 3] }]);
});

test('a name that was padded by bytes is read', () => {
  const [team] = teamsOf(MATCH, `013 ${'Échecs Zürich'.padEnd(30)}   1    2`, ...LISTS.slice(1))!.teams;
  expect(team).toMatchObject({ name: 'Échecs Zürich', players: [1, 2] });
});

test.each([
  ['no-teams', MATCH, []],
  ['no-team', MATCH, [LISTS[0], LISTS[2]]],
  ['two-teams', MATCH, [...LISTS, list('Yew', 6)]],
  ['unknown-player', MATCH, [...LISTS, list('Yew', 7)]],
  ['mixed-match', ['3w1', '5b=', '1b0', 'Z', '2w=', 'Z'], LISTS],
  ['mixed-match', ['2w1', '1b0', '', '', '', ''], LISTS],
  ['unknown-team', MATCH, [...LISTS, '240 Z   2    4']],
  ['duplicate-team', MATCH, ['310   1 Oak', '310   1 Ash']],
  ['team-conflict', MATCH, [...LISTS, '330 +-   1   1   2']],
  ['team-conflict', MATCH, [...LISTS, '330 +-   1   1   3']],
  ['team-conflict', MATCH, [...LISTS, '320  1.0  1.0 001']],
  ['bad-forfeit', MATCH, [...LISTS, '330 10   2   1   3']],
  ['bad-board-colors', MATCH, [...LISTS, '352 WX']],
])('a file is refused for %s', (kind, games, records) =>
  expect(parseTrf(trfText(games, '192 FIDE_TEAM', ...records)).error.cause.kind).toBe(kind),
);

test('a tournament made from a team event has its teams and its match', () => {
  const trf = mustParseTrf(trfText(MATCH, '192 FIDE_TEAM', ...LISTS));
  const { state } = tournamentFromTrf(trf, 0).value;
  expect(state.settings.fileHeader.warnings ?? []).toEqual([]);
  expect(state.teams).toMatchObject(trf.teamEvent.teams.map(({ name, players }) => ({ name, players })));
  expect(state.pairings.map(({ inMatch }) => inMatch)).toEqual([1, 2].map((number) => ({ match: 1, number })));
});
