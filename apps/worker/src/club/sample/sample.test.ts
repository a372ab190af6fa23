import { endingOf, resultFor } from '@pawnhall/engine';
import { newSecret } from '@pawnhall/protocol/client';
import { playScoresheet } from '@pawnhall/tournament/club';
import { runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { afterEach, expect, test, vi } from 'vitest';
import { api, passTime, soon } from '../../../test/api.ts';
import { SAMPLE, storageOf, TestClub } from '../../../test/clubs.ts';
import { TestTournament } from '../../../test/tournaments.ts';
import { CHESS_GAMES, PAWN_GAMES } from './games.ts';

const DAY_MS = 24 * 60 * 60_000;

afterEach(() => vi.useRealTimers());

const alarmOf = (club: TestClub) =>
  runInDurableObject(env.CLUB.getByName(club.id), (_, { storage }) => storage.getAlarm());

async function todaysMeeting(club: TestClub) {
  return new TestTournament((await club.snapshot()).view.underWay!, club.director);
}

test.each([
  ['standard', CHESS_GAMES],
  ['pawns', PAWN_GAMES],
] as const)('each %s game is legal, and ends as its result says', (variant, games) => {
  for (const game of games) {
    const [result, ...moves] = game.split(' ');
    const ending = endingOf(playScoresheet({ variant, fen: null, moves }).value.at(-1));
    expect(resultFor(ending.winner ?? null)).toBe(result);
  }
});

test('a sample has a term of results, a game to review and a round in play, and says everywhere what it is', async () => {
  const club = await TestClub.sample();
  const { view, sample } = await club.snapshot();
  expect(view.meetings.map(({ date, isFinished }) => `${date} ${isFinished}`)).toEqual([
    ...['09-24', '10-01', '10-08', '10-15', '10-22', '10-29'].map((day) => `2026-${day} true`),
    '2026-11-05 false',
  ]);
  const table = await club.table();
  expect([view.settings.name, table.term.name]).toEqual(['Club de muestra', 'Otoño']);
  expect(table.groups.map(({ name, rows }) => `${name} ${rows.length}`)).toEqual(['Ajedrez 12', 'Peones 6']);

  const board = (await club.get(`/meetings/${sample!.game.meeting}/boards/${sample!.game.pairing}`)).json;
  expect([board.result, ...board.scoresheet.moves].join(' ')).toBe(CHESS_GAMES[0]);

  const meeting = await todaysMeeting(club);
  const wall = (await meeting.get('/live', null)).json;
  expect(Object.values(wall.boards).filter(({ ply }) => ply > 0).length).toBeGreaterThan(3);

  const visitor = newSecret();
  await club.do({ type: 'replace-public-link', secret: visitor });
  const pages = [await club.get('/public', visitor), await club.get('/members/1', await club.family(1))];
  for (const marked of [wall.view.links, (await meeting.view()).links, ...pages.map(({ json }) => json)])
    expect(marked.sampleExpiresMs).toBe(sample!.expiresMs);
  expect((await env.DIRECTORY.getByName('all').list()).map(({ id }) => id)).not.toContain(club.id);
});

test('its alarm deletes it after a day, with its code, its meetings and the games that were played in it', async () => {
  const club = await TestClub.sample();
  await club.do({ type: 'start-meeting', date: '2026-11-06' });
  const meeting = await todaysMeeting(club);
  const { game } = await meeting.seat((await meeting.pair())[0]!.id);
  const { view, links, sample } = await club.snapshot();
  expect(sample!.expiresMs - Date.now()).toBeGreaterThan(DAY_MS - 60_000);

  // One that rings early is set again, and for nothing sooner than the end.
  await soon(async () => {
    await runDurableObjectAlarm(env.CLUB.getByName(club.id));
    expect(await alarmOf(club)).toBe(sample!.expiresMs);
  });
  passTime(DAY_MS);
  await runDurableObjectAlarm(env.CLUB.getByName(club.id));
  const stubs = [
    env.CLUB.getByName(club.id),
    env.JOIN_CODE.getByName(links!.joinCode),
    env.GAME.getByName(game),
    ...view.meetings.map(({ tournament }) => env.TOURNAMENT.getByName(tournament)),
  ];
  for (const stub of stubs) await soon(async () => expect(await storageOf(stub)).toBe(''));
  expect(await alarmOf(club)).toBeNull();
});

test('it is known to be in use once a child is added at its desk, and is gone on time even if the alarm is late', async () => {
  const club = await TestClub.sample();
  expect((await club.snapshot()).sample!.isUsed).toBe(false);
  await (await todaysMeeting(club)).do({ type: 'add-players', entries: [{ name: 'Real Child', section: 1 }] });
  await soon(async () => expect((await club.snapshot()).sample!.isUsed).toBe(true));
  passTime(DAY_MS);
  expect((await club.get('')).code).toBe('not-found');
});

test('its backup restores as an ordinary club, which nothing can make a sample', async () => {
  const club = await TestClub.sample();
  const { sample } = await club.snapshot();
  const backup = (await club.get('/export')).json;
  expect(backup.leftOut).toBeUndefined();
  const copy = await TestClub.restore({ ...backup, sample, settings: { ...backup.settings, sample } });
  await copy.do({ type: 'configure', settings: { sample } });
  expect(await copy.table()).toEqual(await club.table());
  passTime(2 * DAY_MS);
  expect((await copy.snapshot()).sample).toBeUndefined();
  expect((await (await todaysMeeting(copy)).view()).links.sampleExpiresMs).toBeUndefined();
});

test('two groups cannot have one name', async () => {
  const body = { ...SAMPLE, groups: { chess: 'Ajedrez', pawns: 'ajedrez' } };
  expect((await api('/clubs/sample', { secret: newSecret(), body })).code).toBe('group-name-taken');
});
