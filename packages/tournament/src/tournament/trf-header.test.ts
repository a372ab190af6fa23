import { expect, test } from 'vitest';
import { Desk, START_MS } from '../../test/desk.ts';
import { mustParseTrf } from '../../test/dutch-archive.ts';
import { trfText } from '../../test/tables.ts';
import { isoDate } from '../trf/dates.ts';
import { formatTrf } from '../trf/index.ts';
import { exportTrf, importWarningsOf, progressOf, standingsOf, tournamentFromTrf } from './index.ts';

const GAMES = ['3w1', '4b=', '1b0', '2w='];

const imported = (games: string[], ...records: string[]) =>
  new Desk(tournamentFromTrf(mustParseTrf(trfText(games, ...records)), START_MS).value);
const linesOf = (desk: Desk) => formatTrf(exportTrf(desk.view(), 1)).split('\r\n');
const warningsOf = (desk: Desk) =>
  importWarningsOf(desk.state.settings).map(({ kind, value }) => `${kind} ${value}`.trim());

const HEADER = [
  '012 Spring Open',
  '022 Tromsø',
  '032 NOR',
  '042 14.03.2026',
  '052 15.03.2026',
  '092 Individual Swiss, by hand',
  `102 ${'IA Somebody with a long line of titles '.repeat(3).trim()}`,
  '112 First Deputy',
  '112 Second Deputy',
  '122 90 minutes, and 30 seconds a move',
  `${'132'.padEnd(91)}26/03/14  26/03/15`,
  '192 CUSTOM_SWISS',
  '202 BH/C1/P,AOB,TPR',
  '222 5400+30',
  '013 Oak School                         1    4',
];

test('a header comes back as it was, and sets the day, the clock and the tie-breaks', () => {
  const desk = imported(GAMES, ...HEADER);
  desk.playRound();
  expect(linesOf(desk)).toEqual(expect.arrayContaining(HEADER));
  expect(desk.state.settings).toMatchObject({
    date: '2026-03-14',
    clock: { initialMs: 5_400_000, incrementMs: 30_000 },
    tiebreaks: ['BH/C1/P', 'AOB', 'TPR'],
  });
  expect(warningsOf(desk)).toEqual([]);
});

test('what the director changes is exported as changed', () => {
  const desk = imported(GAMES, ...HEADER);
  const clock = { initialMs: 600_000, incrementMs: 5000 };
  desk.do({ type: 'configure', settings: { date: '2026-04-01', clock, tiebreaks: [] } });
  expect(linesOf(desk).filter((line) => /^(042|052|122|2[012]2)/.test(line))).toEqual([
    '042 2026/04/01',
    '122 10 min + 5 s a move',
    '212 PTS',
    '222 600+5',
  ]);
});

test.each([
  ['192 FIDE_DUBOV', 'other-system FIDE_DUBOV'],
  ['192 FIDE_DUTCH_2017', 'other-system FIDE_DUTCH_2017'],
  ['092 Swiss (Burstein)', 'other-system Swiss (Burstein)'],
  ['202 OTHER_KASHDAN,SB,XYZ', 'unknown-tiebreaks OTHER_KASHDAN, XYZ'],
  ['222 40/7200:1800+30', 'time-control 40/7200:1800+30'],
  ['092 Team Swiss', 'no-team-lists Team Swiss'],
])('"%s" is kept, with a warning', (record, warning) => {
  const desk = imported(GAMES, record);
  expect(linesOf(desk)).toContain(record);
  expect(warningsOf(desk)).toEqual([warning]);
});

test.each([
  ['192 BERGER_ROUNDROBIN_G3', 'round-robin-as-swiss'],
  ['212 WIN,BH', 'points-added'],
  ['NOR    1      Player 1', 'national-records'],
])('"%s" gives a warning', (record, warning) => expect(warningsOf(imported(GAMES, record))).toEqual([warning]));

test('another system is no longer claimed once a round is paired here', () => {
  const desk = imported(GAMES, '192 FIDE_BURSTEIN');
  desk.pair();
  expect(linesOf(desk)).toContain('192 CUSTOM_SWISS');
});

test.each([
  ['212 WIN,PTS', [4, 1, 2, 3]],
  ['212 PTS', [1, 4, 2, 3]],
])('the ranking "%s" is followed and kept', (record, order) => {
  const desk = imported(['2w= 3b= H', '1b= Z Z', 'Z 1w= Z', 'Z Z U'], record);
  expect(standingsOf(desk.state, 1).rows.map(({ id }) => id)).toEqual(order);
  expect(linesOf(desk)).toContain(record);
});

test.each([
  [
    ['092 Round Robin', '142 6'],
    ['2w1 3b1', '1b0 4w1', '4w1 1w0', '3b0 2b0'],
  ],
  [['092 Round Robin'], ['2w1 2b1', '1b0 1w0', '4w1 4b1', '3b0 3w0']],
  [['142 6'], ['2w1 2b1', '1b0 1w0', '4w1 4b1', '3b0 3w0']],
])('a double round robin with %j is played to its end, each game once', (records, games) => {
  const desk = imported(games, ...records);
  while (progressOf(desk.state).toPair.length > 0) desk.playRound();
  const played = desk.state.pairings.map(({ white, black }) => `${white}-${black}`);
  expect([played.length, new Set(played).size]).toEqual([12, 12]);
  expect(mustParseTrf(linesOf(desk).join('\n')).system).toBe('double-round-robin');
});

test('a player is exported surname first, with what a rating officer needs', () => {
  const details = { lastName: 'van der Berg', sex: 'w', title: 'WFM', federation: 'NED', fideId: '1234567' };
  const desk = Desk.of({ entries: [{ name: 'Anna van der Berg', rating: 2104, ...details }, { name: 'Tom' }] });
  desk.do({ type: 'set-attendance', players: [1, 2], attendance: 'present' });
  expect(linesOf(desk).find((line) => line.startsWith('001'))).toMatch(
    /^001 {4}1 wWFM van der Berg, Anna +2104 NED {5}1234567 /,
  );
});

test.each([
  ['2026/3/4', '2026-03-04'],
  ['4. 3. 2026', '2026-03-04'],
  ['25/03/2026', '2026-03-25'],
  ['03/25/2026', '2026-03-25'],
  ['03/04/2026', undefined],
  ['26/03/04', undefined],
  ['00.00.1990', undefined],
])('the date %s is %s', (text, date) => expect(isoDate(text)).toBe(date));
