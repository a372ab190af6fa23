import { newSecret } from '@pawnhall/protocol/client';
import { expect, test } from 'vitest';
import { api, soon } from '../../../test/api.ts';
import { TestClub } from '../../../test/clubs.ts';
import { play } from '../../../test/tournaments.ts';

const today = () => new Date().toISOString().slice(0, 10);

async function openClub() {
  const club = await TestClub.create();
  await club.playMeeting('2026-01-08');
  const meeting = await club.meet(today());
  const [board] = await meeting.pair();
  const seats = await meeting.seat(board!.id);
  await meeting.do({ type: 'start-clocks' });
  await play(seats.game, seats.white, { type: 'move', uci: 'e2e4', ply: 1 });
  const secret = newSecret();
  await club.do({ type: 'replace-public-link', secret });
  const paths = ['/public', '/public/meetings/1', '/public/meetings/2', `/public/meetings/2/boards/${board!.id}`];
  const readAll = () =>
    Promise.all([...paths, `/public/calendar.ics?key=${secret}`].map((path) => club.get(path, secret)));
  await soon(async () => expect((await readAll()).map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]));
  return { club, meeting, seats, secret, readAll };
}

test('a visitor gets short names and no id, whatever the meeting shows its own viewers', async () => {
  const { club, meeting, seats, readAll } = await openClub();
  await meeting.do({ type: 'configure', settings: { viewerNames: 'full' } });
  await meeting.do({ type: 'announce', text: 'Quillfeather, go home' });
  await meeting.link('watch');
  const [home, past, live, game] = await readAll();
  expect(home.json).toMatchObject({ meetings: [{ id: 1 }], live: { id: 2 } });
  expect(home.json.groups[0].rows.map(({ name }) => name)).toContain('Zoë Q.');
  expect([past.json.withMoves, live.json.withMoves, game.json.moves]).toEqual([[], [1], ['e2e4']]);
  const ids = (await club.snapshot()).view.meetings.map(({ tournament }) => tournament);
  const hidden = new RegExp([...ids, seats.game, 'Quillfeather|Finch|"age"|"born"|[0-9a-f]{32}'].join('|'));
  expect([home, past, live, game].filter(({ text }) => hidden.test(text))).toEqual([]);

  await club.do({ type: 'configure', settings: { isForAdults: true } });
  expect((await readAll())[0].text).toContain('Zoë Quillfeather');
});

test('the broadcast delay holds on the public page too', async () => {
  const { meeting, seats, readAll } = await openClub();
  await meeting.do({ type: 'configure', settings: { broadcastDelayMs: 600_000 } });
  const before = (await readAll())[0].json.groups;
  await play(seats.game, seats.black, { type: 'move', uci: 'e7e5', ply: 2 });
  await play(seats.game, seats.black, { type: 'resign' });
  await soon(async () => expect((await meeting.board(1)).report).not.toBeNull());
  const [home, , live, game] = await readAll();
  expect([home.json.groups, live.json.view.pairings[0]?.report ?? null]).toEqual([before, null]);
  expect(game.json.moves).not.toContain('e7e5');
});

test('a relayed board can be followed', async () => {
  const { club, meeting, secret } = await openClub();
  const body = '[Board "2"]\n\n1. d4 f5 *';
  await api(`/tournaments/${meeting.id}/rounds/1/pgn`, { secret: club.director, body });
  expect((await club.get('/public/meetings/2', secret)).json.withMoves).toEqual([1, 2]);
  expect((await club.get('/public/meetings/2/boards/2', secret)).json.moves).toEqual(['d2d4', 'f7f5']);
  expect((await club.get('/public/meetings/2/boards/3', secret)).code).toBe('unknown-board');
});

test('the link opens nothing else, is in no backup, and can be taken back', async () => {
  const { club, secret, readAll } = await openClub();
  for (const path of ['', '/table', '/members/1', '/members/1/progress', '/lessons']) {
    expect((await club.get(path, secret)).code).toBe('unknown-link');
  }
  expect((await api('/join', { secret, body: { code: (await club.snapshot()).links!.joinCode } })).status).toBe(403);
  expect((await club.try({ type: 'add-assistant', secret })).code).toBe('secret-in-use');
  expect((await club.try({ type: 'replace-public-link', secret: club.director })).code).toBe('secret-in-use');
  expect((await club.get('/export')).text).not.toContain(secret);
  for (const next of [newSecret(), null]) {
    await club.do({ type: 'replace-public-link', secret: next });
    expect((await readAll()).map(({ code }) => code)).toEqual(Array(5).fill('unknown-link'));
  }
});

test('the calendar has floating times, and typed text stays text', async () => {
  const { club, readAll } = await openClub();
  const dates = [
    { date: '2099-03-29', time: '23:30', minutes: 90, title: 'Blitz; tea, cake\r\nEND:VEVENT' },
    { date: '2099-03-29', time: null, minutes: 60, title: 'Congress' },
  ];
  await club.do({ type: 'configure', settings: { dates } });
  const lines = (await readAll())[4].text.split('\r\n');
  expect(lines.filter((line) => /^(DTSTART|DTEND|SUMMARY|END)/.test(line))).toEqual([
    ...['DTSTART:20990329T233000', 'DTEND:20990330T010000', 'SUMMARY:Blitz\\; tea\\, cake END:VEVENT', 'END:VEVENT'],
    ...['DTSTART;VALUE=DATE:20990329', 'SUMMARY:Congress', 'END:VEVENT', 'END:VCALENDAR'],
  ]);
  expect(new Set(lines.filter((line) => line.startsWith('UID'))).size).toBe(2);
});
