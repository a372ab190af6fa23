import { expect, test } from 'vitest';
import { Desk, entries, START_MS } from '../../test/desk.ts';
import { formatTrf, parseTrf } from '../index.ts';
import { exportCsv, exportTrf, ratingChangesOf, reportGapsOf, tournamentFromTrf } from './index.ts';

const REPORT = {
  city: 'Kraków',
  federation: 'POL',
  endDate: '2027-01-16',
  chiefArbiter: 'Nowak, Ewa',
  deputyArbiters: ['Lis, Jan'],
};
const CLOCK = { initialMs: 5_400_000, incrementMs: 30_000, stages: [{ afterMoves: 40, addMs: 1_800_000 }] };

function played() {
  const desk = Desk.of({
    settings: { isRated: true },
    entries: entries(4),
    sections: [{ totalRounds: 2, clock: CLOCK }],
  });
  desk.playRound();
  desk.playRound();
  return desk;
}

function complete(desk) {
  const details = (id) => ({ fideId: `${100 + id}`, federation: 'POL', born: '1990', sex: 'w', lastName: `${id}` });
  desk.do({ type: 'configure', settings: { report: REPORT } });
  desk.do({ type: 'edit-section', section: 1, setup: { dates: ['2027-01-15', '2027-01-16'] } });
  return desk.do({ type: 'edit-players', edits: [1, 2, 3, 4].map((player) => ({ player, details: details(player) })) });
}

const gapsOf = (desk) => reportGapsOf(desk.view(), desk.state.sections[0]).map((gap) => gap.field ?? gap.kind);

test('what is missing is listed, until it is there', () => {
  const desk = played();
  const ofPlayers = ['fideId', 'federation', 'born', 'sex', 'lastName'];
  expect(gapsOf(desk)).toEqual(['city', 'federation', 'endDate', 'chiefArbiter', 'round-dates', ...ofPlayers]);
  const { version } = complete(desk).entry;
  expect(gapsOf(desk)).toEqual([]);
  desk.do({ type: 'undo', version });
  expect(gapsOf(desk)).toEqual(ofPlayers);
});

test('two players with one FIDE id are pointed out', () => {
  const desk = played();
  complete(desk);
  desk.do({ type: 'edit-player', player: 4, details: { fideId: '101' } });
  expect(reportGapsOf(desk.view(), desk.state.sections[0])).toEqual([{ kind: 'same-id', players: [1, 4] }]);
});

test('the report has every record, and comes through an import and an export unchanged', () => {
  const desk = played();
  complete(desk);
  const text = formatTrf(exportTrf(desk.view(), 1));
  const records = [
    '022 Kraków',
    '032 POL',
    '052 2027/01/16',
    '102 Nowak, Ewa',
    '112 Lis, Jan',
    '222 40/5400+30:1800+30',
  ];
  expect(text.split('\r\n')).toEqual(
    expect.arrayContaining([...records, '122 90 min for 40 moves, then 30 min + 30 s a move']),
  );
  expect(text).toMatch(/^132 {88}27\/01\/15 {2}27\/01\/16\r$/m);
  const copy = new Desk(tournamentFromTrf(parseTrf(text).value, START_MS).value);
  expect(copy.state.settings).toMatchObject({ isRated: true, clock: CLOCK });
  expect(gapsOf(copy)).toEqual([]);
  expect(formatTrf(exportTrf(copy.view(), 1))).toBe(text);
});

test('a one-day tournament needs no day for each round', () => {
  const desk = played();
  desk.do({ type: 'configure', settings: { report: { endDate: '2027-01-15' } } });
  expect(exportTrf(desk.view(), 1).roundDates).toEqual(['27/01/15', '27/01/15']);
});

test('a rating changes by the K factor that is stored, or else by the one for that age', () => {
  const field = [
    { name: 'A', rating: 1800, born: '2009' },
    { name: 'B', rating: 1800, kFactor: 10 },
  ];
  const desk = Desk.of({
    settings: { isRated: true },
    entries: field.map((one) => ({ ...one, attendance: 'present' })),
  });
  desk.playRound();
  expect([...ratingChangesOf(desk.view(), 1).values()]).toMatchObject([
    { k: 40, change: 20, performance: 2600 },
    { k: 10, change: -5, performance: 1000 },
  ]);
  expect(exportCsv(desk.view())).toContain('2600,40,20');
});
