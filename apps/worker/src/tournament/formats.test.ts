import { newSecret } from '@pawnhall/protocol/client';
import { boardResultOf, openBoards } from '@pawnhall/tournament/tournament';
import { expect, test } from 'vitest';
import { api, soon } from '../../test/api.ts';
import { entries, play, TestTournament } from '../../test/tournaments.ts';

function match() {
  const players = entries(6).map((entry, at) => ({ ...entry, school: at < 3 ? 'Oak' : '=Elm' }));
  return TestTournament.create({
    setup: { entries: players, sections: [{ system: 'round-robin', teamPlay: { boards: 2 } }] },
  });
}

const result = (pairing: number, score = '1-0') =>
  ({ type: 'set-result', pairing, attempt: 1, result: score }) as const;

test('a captain’s link gives one team’s line-up, and can do nothing else', async () => {
  const tournament = await match();
  await tournament.link('watch');
  const captain = newSecret();
  await tournament.do({ type: 'replace-link', link: 'captain', team: 2, secret: captain });
  const give = (body: object) =>
    api(`/tournaments/${tournament.id}/lineup`, { secret: captain, body: { id: newSecret(), ...body } });
  const page = await tournament.get('/lineup', captain);
  expect(page.json).toMatchObject({ team: '=Elm', lineup: [4, 5], match: null });
  expect(page.text).not.toContain('Given1');
  expect((await give({ lineup: [1, 2] })).code).toBe('bad-lineup');
  expect((await give({ lineup: [5, 6] })).json.lineup).toEqual([5, 6]);
  await tournament.do({ type: 'pair' });
  expect((await tournament.view()).matches[0].lineups).toEqual({ white: [1, 2], black: [5, 6] });

  for (const command of [result(1), { type: 'set-lineup', team: 1, lineup: [2, 3] }, { type: 'claim', player: 5 }])
    expect((await tournament.try(command, captain)).status).toBe(403);
  for (const path of ['', '/log', '/backup', '/csv'])
    expect((await tournament.get(path, captain)).status, path).toBe(403);
  await tournament.do({ type: 'replace-link', link: 'captain', team: 2, secret: null });
  expect((await give({ lineup: [4, 5] })).status).toBe(403);
});

test('a team match goes out as standings, CSV, TRF and a backup, and comes back the same', async () => {
  const tournament = await match();
  await tournament.do({ type: 'pair' });
  await tournament.do(result(1));
  await tournament.do(result(2, '1/2-1/2'));
  await tournament.do({ type: 'erase-player', player: 1 });
  const teams = [
    { name: 'Oak', MPTS: 2, GPTS: 1.5 },
    { name: '=Elm', MPTS: 0, GPTS: 0.5 },
  ];
  const [trf, backup, csv] = await Promise.all(['/trf', '/backup', '/csv'].map((path) => tournament.get(path)));
  expect(csv.text).toContain("'=Elm");
  expect(trf.text + backup.text + csv.text).not.toContain('Given1');
  for (const one of [
    tournament,
    await TestTournament.create({ trf: trf.text }),
    await TestTournament.create({ backup: backup.json }),
  ])
    expect((await one.get('/standings')).json).toMatchObject({ isTeams: true, teams });
});

test('an arena pairs by itself within seconds, and starts the clocks of online boards', async () => {
  const tournament = await TestTournament.create({
    setup: {
      settings: { boards: 'online', clock: { initialMs: 300_000, incrementMs: 0 } },
      entries: entries(4),
      sections: [{ system: 'arena', durationMs: 600_000 }],
    },
  });
  await tournament.do({ type: 'pair' });
  await tournament.do(result(1));
  await tournament.do(result(2));
  const statuses = async () => openBoards(await tournament.view()).map(({ id, game }) => [id, game.status]);
  await expect.poll(statuses, { timeout: 20_000 }).toEqual([
    [3, 'playing'],
    [4, 'playing'],
  ]);
});

test('an unattended knockout goes on to its end, and a correction names the boards that it took away', async () => {
  const tournament = await TestTournament.create({
    setup: {
      settings: { isUnattended: true, roundPauseMs: 0 },
      entries: entries(4),
      sections: [{ system: 'knockout' }],
    },
  });
  await tournament.do({ type: 'pair' });
  await tournament.do(result(1));
  await tournament.do(result(2));
  expect(await tournament.do(result(2, '0-1'))).toMatchObject({ overtaken: [3] });
  await tournament.do(result(4));
  expect((await tournament.view()).settings.isFinished).toBe(true);
});

test('a postponed game is played from home by two links, which open nothing else', async () => {
  const tournament = await TestTournament.create({
    setup: { settings: { boards: 'wooden' }, entries: entries(4), sections: [{ system: 'round-robin' }] },
  });
  await tournament.pair();
  const links = { type: 'play-by-link', pairing: 1, white: newSecret(), black: newSecret() } as const;
  expect((await tournament.try(links)).code).toBe('not-postponed');
  await tournament.do({ type: 'postpone', pairings: [1] });
  await tournament.do(links);
  await tournament.do(result(2));
  await tournament.pair();
  const { game } = await tournament.board(1);
  expect(JSON.stringify(await tournament.view(null))).not.toContain(links.white);
  expect((await tournament.try(result(3), links.white)).status).toBe(403);
  const move = { type: 'move', uci: 'e2e4', ply: 1 };
  await soon(async () => expect((await api(`/games/${game.id}`)).status).toBe(200));
  expect((await play(game.id, links.black, move)).code).toBe('not-your-turn');
  expect(await play(game.id, links.white, move)).toMatchObject({ status: 200 });
  expect(await play(game.id, links.black, { type: 'move', uci: 'e7e5', ply: 2 })).toMatchObject({ status: 200 });
  await play(game.id, links.black, { type: 'resign' });
  await soon(async () => expect(boardResultOf(await tournament.board(1))).toBe('1-0'));
});
