import { newSecret } from '@pawnhall/protocol/client';
import { boardResultOf, type Setup } from '@pawnhall/tournament/tournament';
import { runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { expect, test, vi } from 'vitest';
import { api, soon } from '../../test/api.ts';
import { entries, TestTournament, play } from '../../test/tournaments.ts';

const MINUTE = 60_000;

async function oneRound(settings: Setup['settings'] = {}, players = entries(4)) {
  const tournament = await TestTournament.create({ setup: { settings, entries: players } });
  await tournament.pair();
  return tournament;
}

const move = (game: string, secret: string, uci: string, ply: number) => play(game, secret, { type: 'move', uci, ply });
const resultAt = async (tournament: TestTournament, pairing: number) => boardResultOf(await tournament.board(pairing));
const clocksOf = async (game: string) => {
  const clocks = await env.GAME.getByName(game).clocks();
  return clocks.ok ? clocks.value : null;
};

test('a board is wooden until a device sits at it, and two last games that end together both count', async () => {
  const tournament = await oneRound();
  expect((await tournament.board(1)).game).toBeNull();
  const [one, two] = [await tournament.seat(1), await tournament.seat(2)];
  expect((await move(one.game, one.white, 'e2e4', 1)).status).toBe(200);
  expect((await move(one.game, two.black, 'e7e5', 2)).status).toBe(403);
  await Promise.all([play(one.game, one.black, { type: 'resign' }), play(two.game, two.white, { type: 'resign' })]);
  await soon(async () =>
    expect([await resultAt(tournament, 1), await resultAt(tournament, 2)]).toEqual(['1-0', '0-1']),
  );

  const [next] = await tournament.pair();
  expect(next!.game, 'tablets follow their players').not.toBeNull();
  expect((await api(`/games/${next!.game!.id}`)).status).toBe(200);
});

test('a game that has reported its start sleeps until its flag is due', async () => {
  const tournament = await oneRound();
  const { game, white, black } = await tournament.seat(1);
  await move(game, white, 'e2e4', 1);
  await move(game, black, 'e7e5', 2);
  await soon(async () => expect((await tournament.board(1)).game!.status).toBe('playing'));
  const alarmMs = () => runInDurableObject(env.GAME.getByName(game), (_, { storage }) => storage.getAlarm());
  // Sooner than the alarm that guarded the report would ring.
  await vi.waitFor(async () => expect(await alarmMs()).toBeGreaterThan(Date.now() + 14 * MINUTE), 4000);
});

test('a ruling shows in the standings, in the game and in its PGN, and undo takes it out of all three', async () => {
  const tournament = await oneRound();
  const { game, black } = await tournament.seat(1);
  await play(game, black, { type: 'resign' });
  await soon(async () => expect(await resultAt(tournament, 1)).toBe('1-0'));
  const everywhere = async () => [
    (await tournament.get('/standings', null)).json.players[0].id,
    (await api(`/games/${game}`)).json.result,
    (await tournament.get('/pgn')).text.match(/\[Result "(.*)"/)![1],
  ];
  const { version } = await tournament.do({ type: 'set-result', pairing: 1, attempt: 1, result: '0-1' });
  expect(await everywhere()).toEqual([3, '0-1', '0-1']);
  await tournament.do({ type: 'undo', version });
  expect(await everywhere()).toEqual([1, '1-0', '1-0']);
});

test('a game resigned by accident is reopened, and its point withdrawn', async () => {
  const tournament = await oneRound();
  const { game, white, black } = await tournament.seat(1);
  await move(game, white, 'e2e4', 1);
  await play(game, black, { type: 'resign' });
  await soon(async () => expect(await resultAt(tournament, 1)).toBe('1-0'));
  await tournament.do({ type: 'reopen-game', pairing: 1 });
  expect(await resultAt(tournament, 1)).toBeNull();
  await tournament.do({ type: 'resume' });
  expect((await move(game, black, 'e7e5', 2)).status).toBe(200);
  expect((await tournament.try({ type: 'take-back', pairing: 1, plies: 3 })).code).toBe('nothing-to-take-back');
  await tournament.do({ type: 'take-back', pairing: 1, plies: 1 });
  expect((await api(`/games/${game}`)).json.moves).toEqual(['e2e4']);
});

test('a freed name cannot move, and a seat code moves a seat once', async () => {
  const tournament = await oneRound();
  const { game, white, black } = await tournament.seat(1);
  const board = await tournament.board(1);
  await tournament.do({ type: 'free-name', player: board.white });
  expect((await move(game, white, 'e2e4', 1)).status).toBe(403);
  expect((await move(game, await tournament.device(board.white), 'e2e4', 1)).status).toBe(200);

  const { code } = await tournament.do({ type: 'seat-code', player: board.black });
  const spare = newSecret();
  expect((await api('/join', { secret: spare, body: { code } })).json).toEqual({
    kind: 'tournament',
    id: tournament.id,
    player: board.black,
  });
  expect((await api('/join', { secret: spare, body: { code } })).status, 'asked again').toBe(200);
  expect((await api('/join', { secret: black, body: { code } })).code).toBe('unknown-code');
  expect((await move(game, black, 'e7e5', 2)).status).toBe(403);
  expect((await move(game, spare, 'e7e5', 2)).status).toBe(200);
});

test('two opponents share a tablet, and can finish on wood', async () => {
  const tournament = await oneRound();
  const tablet = await tournament.device((await tournament.board(1)).white);
  await tournament.do({ type: 'sit', pairing: 1, isShared: true }, tablet);
  const game = (await tournament.board(1)).game!.id;
  await move(game, tablet, 'e2e4', 1);
  expect((await move(game, tablet, 'e7e5', 2)).status).toBe(200);
  await tournament.do({ type: 'finish-on-wood', pairing: 1 });
  expect((await move(game, tablet, 'g1f3', 3)).status).toBe(403);
  await tournament.do({ type: 'set-result', pairing: 1, attempt: 1, result: '1/2-1/2' });
  expect((await api(`/games/${game}`)).json.result).toBe('1/2-1/2');
});

test('the penalty for not recording takes 12 minutes, never the last of them, and can be undone', async () => {
  const recording = { fromAge: 10, penaltyMs: 12 * MINUTE, givesTimeToOpponent: false, aid: 'hide-moves' } as const;
  const clock = { initialMs: 14 * MINUTE, incrementMs: 0 };
  const tournament = await oneRound(
    { recording, clock },
    entries(4).map((entry) => ({ ...entry, age: 10 })),
  );
  const { game } = await tournament.seat(1);
  const { version } = await tournament.do({ type: 'penalize', pairing: 1, color: 'white' });
  expect(await clocksOf(game)).toEqual({ white: 2 * MINUTE, black: 14 * MINUTE });
  await tournament.do({
    type: 'set-clock',
    pairing: 1,
    color: 'black',
    remainingMs: 12 * MINUTE,
    reason: 'correction',
  });
  expect((await tournament.try({ type: 'penalize', pairing: 1, color: 'black' })).code).toBe('penalty-needs-time');
  await tournament.do({ type: 'undo', version });
  await tournament.do({ type: 'penalize', pairing: 1, color: 'black', remainingMs: MINUTE });
  expect(await clocksOf(game)).toEqual({ white: 14 * MINUTE, black: MINUTE });
});

test('clocks start on every board but those left out, and the room pauses', async () => {
  const tournament = await oneRound({ boards: 'online' });
  const statuses = async () => (await tournament.view()).pairings.map(({ game }) => game!.status);
  await tournament.do({ type: 'start-clocks', except: [2] });
  await soon(async () => expect(await statuses()).toEqual(['playing', 'waiting']));
  await tournament.do({ type: 'pause' });
  await soon(async () => expect(await statuses()).toEqual(['paused', 'paused']));
  await tournament.do({ type: 'resume' });
  await soon(async () => expect(await statuses()).toEqual(['playing', 'waiting']));
});

test('a new clock applies to the games that have not begun', async () => {
  const tournament = await oneRound({ boards: 'online' });
  await tournament.do({ type: 'start-clocks', pairings: [1] });
  await soon(async () => expect((await tournament.board(1)).game!.status).toBe('playing'));
  await tournament.do({ type: 'configure', settings: { clock: { initialMs: 5 * MINUTE, incrementMs: 0 } } });
  const clocks = await Promise.all((await tournament.view()).pairings.map(({ game }) => clocksOf(game!.id)));
  expect(clocks.map((clock) => clock!.black)).toEqual([15 * MINUTE, 5 * MINUTE]);
});

test('a late report from a game that was played again changes nothing', async () => {
  const tournament = await oneRound();
  const { game, white } = await tournament.seat(1);
  await tournament.do({ type: 'replay', pairing: 1, attempt: 1 });
  const late = { gameId: game, pairing: 1, attempt: 1, status: 'over', result: '1-0', isForfeit: false } as const;
  await env.TOURNAMENT.getByName(tournament.id).report({ ...late, pause: null, ending: 'resignation', eventCount: 1 });
  expect(await resultAt(tournament, 1)).toBeNull();
  expect((await move(game, white, 'e2e4', 1)).status).toBe(403);
  expect((await move((await tournament.board(1)).game!.id, white, 'e2e4', 1)).status).toBe(200);
});

test('a report or a club’s access that arrives after a later one changes nothing', async () => {
  const tournament = await oneRound();
  const { game, black } = await tournament.seat(1);
  await tournament.do({ type: 'start-clocks' });
  await play(game, black, { type: 'resign' });
  await soon(async () => expect(await resultAt(tournament, 1)).toBe('1-0'));
  const stub = env.TOURNAMENT.getByName(tournament.id);
  const started = { status: 'playing', result: null, isForfeit: false, pause: null, ending: null } as const;
  await stub.report({ ...started, gameId: game, pairing: 1, attempt: 1, eventCount: 1 });
  await stub.setAccess({ joinCode: 'LATER234', revision: 2 });
  await stub.setAccess({ joinCode: 'EARLY234', revision: 1 });
  expect([await resultAt(tournament, 1), (await tournament.view()).links.joinCode]).toEqual(['1-0', 'LATER234']);
});

test('a flag that falls on a tablet left lying leaves the board open, for the game on wood', async () => {
  const tournament = await oneRound({ clock: { initialMs: 1, incrementMs: 0 } });
  await tournament.do({ type: 'sit', pairing: 1 }, await tournament.device(1));
  for (const pairing of [1, 2]) await tournament.do({ type: 'set-result', pairing, attempt: 1, result: '1-0' });
  const { id } = (await tournament.pair()).find(({ game }) => game)!;
  await tournament.do({ type: 'start-clocks' });
  await soon(async () => expect(await tournament.board(id)).toMatchObject({ game: null, report: null }));
});

test('an unattended tournament pairs itself, and finishes itself', async () => {
  const tournament = await TestTournament.create({
    setup: {
      settings: { boards: 'online', isUnattended: true },
      sections: [{ totalRounds: 2, variant: 'chess960' }],
      entries: entries(4),
    },
  });
  const devices = [
    await tournament.device(1),
    await tournament.device(2),
    await tournament.device(3),
    await tournament.device(4),
  ];
  await tournament.pair();
  for (const round of [1, 2]) {
    const boards = await soon(async () => {
      const published = (await tournament.view()).pairings.filter((pairing) => pairing.round === round);
      expect(published).toHaveLength(2);
      return published;
    });
    const starts = await Promise.all(boards.map(async ({ game }) => (await api(`/games/${game!.id}`)).json.fen));
    expect(starts[0]).toBe(starts[1]);
    await Promise.all(boards.map(({ game, black }) => play(game!.id, devices[black - 1]!, { type: 'resign' })));
  }
  await soon(async () => expect((await tournament.view()).settings.isFinished).toBe(true));
});
