import { newSecret } from '@pawnhall/protocol/client';
import { runDurableObjectAlarm } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { afterEach, expect, test, vi } from 'vitest';
import { api, fetchApi, openSocket, passTime, soon } from '../../test/api.ts';
import { entries, TestTournament } from '../../test/tournaments.ts';

afterEach(() => void vi.useRealTimers());

const pgn = (board, moves) => `[Board "${board}"]\n\n${moves}\n\n`;

async function hall(settings = {}, field = entries(24)) {
  const tournament = await TestTournament.create({ setup: { settings, entries: field } });
  await tournament.pair();
  const send = (body, secret = tournament.director, round = 1) =>
    api(`/tournaments/${tournament.id}/rounds/${round}/pgn`, { secret, body });
  const shown = async () => (await tournament.get('/rounds/1/pgn', null)).text;
  return { tournament, send, shown };
}

async function watch(tournament) {
  const wall = await openSocket(`/tournaments/${tournament.id}/live/socket`);
  await wall.next('snapshot');
  return () =>
    Object.fromEntries(
      wall.messages
        .flatMap(({ board, boards }) => (board ? [board] : Object.values(boards ?? {})))
        .map((one) => [one.gameId, one]),
    );
}

test('moves appear in the round’s PGN at once, with our names and no result until the desk enters one', async () => {
  const { tournament, send, shown } = await hall();
  const answer = await send(pgn(2, '1. e4 {[%clk 1:29:50]} e5 {a remark} 1-0'));
  expect(answer.json.games).toEqual([{ game: 1, round: 1, board: 2, status: 'taken', plies: 2 }]);
  expect(await shown()).toMatch(/1\. e4 \{ ?\[%clk 1:29:50\] ?\} (1\.\.\. )?e5 \*/);
  await tournament.do({ type: 'set-result', pairing: 2, attempt: 1, result: '0-1' });
  expect(await shown()).toContain('e5 0-1');
  expect(await shown()).not.toMatch(/Family|remark/);
  expect((await tournament.get('/pgn')).text).toMatch(/Family[^]*e5 0-1/);
  expect((await send(pgn(1, '*'), undefined, 2)).status).toBe(404);
});

test('the wall is sent one board or many, and their clocks', async () => {
  const { tournament, send } = await hall();
  const boards = await watch(tournament);
  const all = (moves) => Array.from({ length: 12 }, (_, index) => pgn(index + 1, moves)).join('');
  await send(all('1. d4 *'));
  await soon(() => expect(Object.values(boards()).map(({ lastMove }) => lastMove)).toEqual(Array(12).fill('d2d4')));
  await send(all('1. c4 *'));
  await soon(() => expect(Object.values(boards()).map(({ lastMove }) => lastMove)).toEqual(Array(12).fill('c2c4')));
  await send(pgn(3, '1. c4 {[%clk 0:10:00]} e5 {[%clk 0:09:00]} *'));
  const clock = { faces: { white: { leftMs: 600_000 }, black: { leftMs: 540_000 } }, running: { color: 'white' } };
  await soon(() => expect(boards()['wood-3-1']).toMatchObject({ ply: 2, status: 'playing', clock }));
});

test('the broadcast delay holds back the moves, and the result that the desk has entered', async () => {
  const { tournament, send, shown } = await hall({ broadcastDelayMs: 60_000 });
  const boards = await watch(tournament);
  await send(pgn(1, '1. e4 *'));
  passTime(30_000);
  await send(pgn(1, '1. e4 e5 1-0'));
  await tournament.do({ type: 'set-result', pairing: 1, attempt: 1, result: '1-0' });
  expect(await shown()).not.toMatch(/e4|1-0/);
  await soon(() => expect(boards()['wood-1-1']).toMatchObject({ ply: 0, relayed: { moves: [] } }));
  passTime(30_001);
  expect(await runDurableObjectAlarm(env.TOURNAMENT.getByName(tournament.id))).toBe(true);
  await soon(() => expect(boards()['wood-1-1']).toMatchObject({ ply: 1, status: 'playing' }));
  expect(await shown()).toContain('1. e4 *');
  passTime(30_000);
  await runDurableObjectAlarm(env.TOURNAMENT.getByName(tournament.id));
  await soon(() => expect(boards()['wood-1-1']).toMatchObject({ ply: 2, status: 'over' }));
  expect(await shown()).toContain('1. e4 e5 1-0');
});

test('the relay link sends moves and does nothing else, until it is ended', async () => {
  const { tournament, send } = await hall();
  const secret = newSecret();
  await tournament.link('watch');
  await tournament.do({ type: 'replace-link', link: 'relay', secret });
  expect((await send(pgn(1, '1. e4 *'), secret, 'latest')).json.games).toMatchObject([{ status: 'taken' }]);
  for (const path of ['', '/log', '/backup', '/live', '/rounds/1/pgn'])
    expect((await tournament.get(path, secret)).status).toBe(403);
  expect((await tournament.try({ type: 'set-result', pairing: 1, attempt: 1, result: '1-0' }, secret)).status).toBe(
    403,
  );
  expect((await tournament.try({ type: 'replace-link', link: 'assistant', secret })).code).toBe('secret-in-use');
  await tournament.do({ type: 'replace-link', link: 'relay', secret: null });
  expect((await send(pgn(1, '1. d4 *'), secret)).status).toBe(403);
});

test('a file in Windows-1252 finds its players', async () => {
  const { tournament, shown } = await hall(
    {},
    ['Jörg Müller', 'Zoë Ås'].map((name) => ({ name, attendance: 'present' })),
  );
  const body = Uint8Array.from('[White "Müller, Jörg"]\r\n[Black "Ås, Zoë"]\r\n\r\n1. e4 *', (letter) =>
    letter.charCodeAt(0),
  );
  const headers = { Authorization: `Bearer ${tournament.director}` };
  await (await fetchApi(`/tournaments/${tournament.id}/rounds/1/pgn`, { method: 'POST', headers, body })).text();
  expect(await shown()).toContain('1. e4 *');
});

test('the moves are in the backup, a damaged one is refused, and a game played again starts empty', async () => {
  const { tournament, send, shown } = await hall();
  await send(pgn(1, '1. e4 e5 *'));
  const backup = await tournament.get('/backup');
  const copy = await TestTournament.create({ backup: backup.json });
  expect((await copy.get('/rounds/1/pgn')).text).toBe(await shown());
  const body = { backup: JSON.parse(backup.text.replace('e7e5', 'e7e4')) };
  expect((await api('/tournaments', { secret: newSecret(), body })).code).toBe('damaged-backup');
  await tournament.do({ type: 'replay', pairing: 1, attempt: 1 });
  expect(await shown()).not.toContain('e4');
});
