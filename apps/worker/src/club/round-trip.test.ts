import { newSecret } from '@pawnhall/protocol/client';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { api, soon } from '../../test/api.ts';
import { TestClub } from '../../test/clubs.ts';
import { operations } from '../../test/every-role.ts';
import { fitting } from '../../test/from-schema.ts';
import { entries, play, TestTournament } from '../../test/tournaments.ts';

const RUNS = Number(import.meta.env.VITE_RUNS ?? 6);
const LONG = { timeout: 60_000 + 10_000 * RUNS };

/** These would shut the test itself out. */
const isHarmless = ({ type }) => type !== 'replace-link';

/** Whatever the API's own schemas let through, so that a new command or field is tried without being listed here. */
async function commandsOf(path: string) {
  const { requestBody } = (await operations()).find((operation) => operation.path === path);
  return fitting(requestBody.content['application/json'].schema).filter(isHarmless);
}

/** Enough play to give the odd commands something to act on. */
const PLAY = fc.constantFrom('pair', 'results', 'game');

async function advance(tournament: TestTournament, step: string | object) {
  if (typeof step === 'object') return tournament.try(step);
  if (step === 'pair') return tournament.try({ type: 'pair' });
  const view = await tournament.view();
  const open = view?.pairings.filter(({ report, ruling }) => !report && !ruling) ?? [];
  if (step === 'results')
    for (const { id, attempt } of open)
      await tournament.try({ type: 'set-result', pairing: id, attempt, result: '1-0' });
  if (step !== 'game' || !open[0] || !view.links.joinCode) return;
  const [device, { id, white }] = [await tournament.device(), open[0]];
  for (const command of [
    { type: 'claim', player: white },
    { type: 'sit', pairing: id, isShared: true },
  ])
    await tournament.try(command, device);
  const { game } = await tournament.board(id);
  if (game) await play(game.id, device, { type: 'move', uci: 'e2e4', ply: 1 });
  // A game that is still running comes back paused, and so differs.
  if (game) await play(game.id, device, { type: 'resign', color: 'black' });
}

/** A copy has new ids for its games, and one more line in its log. */
function comparable({ state, log, games, ...rest }, addedLines: number) {
  const ids = games.map(({ id }) => id);
  const pairings = state.pairings.map((one) => ({
    ...one,
    game: one.game && { ...one.game, id: ids.indexOf(one.game.id), host: null },
  }));
  return {
    ...rest,
    state: { ...state, version: state.version - addedLines, pairings },
    log: log.slice(0, log.length - addedLines),
    games: games.map((game) => ({ ...game, id: null })),
  };
}

/** Reports between objects may still be on their way, so a difference counts only if it lasts. */
const settled = (check: () => Promise<void>) => check().catch(() => scheduler.wait(500).then(check));

test('any tournament that the API can reach backs up, restores and compares equal', LONG, async () => {
  const steps = fc.array(fc.oneof(PLAY, { arbitrary: await commandsOf('/tournaments/{id}/commands'), weight: 3 }), {
    minLength: 40,
    maxLength: 50,
  });
  const property = fc.property(steps, async (all) => {
    const tournament = await TestTournament.create({ setup: { entries: entries(5), settings: { clock: null } } });
    for (const step of all) await advance(tournament, step);
    await settled(async () => {
      const backup = (await tournament.get('/backup')).json;
      const copy = await TestTournament.create({ backup });
      expect(comparable((await copy.get('/backup')).json, 1)).toEqual(comparable(backup, 0));
      expect((await copy.get('/standings')).json).toEqual((await tournament.get('/standings')).json);
    });
  });
  await fc.assert(property, { numRuns: RUNS, endOnFailure: true });
});

test('any club that the API can reach backs up, restores and compares equal', LONG, async () => {
  const forClub = (await commandsOf('/clubs/{id}/commands')).map((command) => ({ forClub: command }));
  const meet = fc
    .constantFrom('2026-01-08', '2026-01-15')
    .map((date) => ({ forClub: { type: 'start-meeting', date } }));
  const step = fc.oneof(
    { arbitrary: PLAY, weight: 3 },
    { arbitrary: await commandsOf('/tournaments/{id}/commands'), weight: 4 },
    { arbitrary: forClub, weight: 4 },
    meet,
  );
  const property = fc.property(fc.array(step, { minLength: 40, maxLength: 50 }), async (all) => {
    const club = await TestClub.create();
    await club.do({ type: 'configure', settings: { clock: null } });
    let meeting = await club.meet('2026-01-01');
    for (const one of all) {
      const tournament = one.forClub
        ? (await club.try(one.forClub)).json.tournament
        : void (await advance(meeting, one));
      if (tournament) meeting = new TestTournament(tournament, club.director);
    }
    await settled(async () => {
      const backup = (await club.get('/export')).json;
      const copy = await TestClub.restore(backup);
      const plain = (file, addedLines: number) => ({
        ...file,
        // A restored meeting notes its desk's corrections afresh.
        meetings: file.meetings.map((one) => ({
          ...one,
          correctedMs: 0,
          evening: comparable(one.evening, addedLines),
        })),
      });
      expect(backup.leftOut).toBeUndefined();
      expect(plain((await copy.get('/export')).json, 1)).toEqual(plain(backup, 0));
      expect(await copy.table()).toEqual(await club.table());
    });
  });
  await fc.assert(property, { numRuns: RUNS, endOnFailure: true });
});

test.each(['/clubs', '/tournaments'])('a backup can be sent to %s in parts, and only by one secret', async (kind) => {
  const club = await TestClub.create();
  const { meeting } = await club.playMeeting('2026-01-08');
  const text =
    kind === '/clubs' ? (await club.get('/export')).text : `{"backup":${(await meeting.get('/backup')).text}}`;
  const secret = newSecret();
  const first = await api(`${kind === '/clubs' ? '/clubs/import' : kind}?more`, { secret, body: text.slice(0, 100) });
  const base = `${kind}/${first.json.id}`;
  expect([first.status, (await api(base, { secret })).status]).toEqual([202, 404]);
  expect((await api(`${base}/import`, { secret: newSecret(), body: text.slice(100) })).status).toBe(404);
  expect((await api(`${base}/import?more`, { secret, body: text.slice(100, 2000) })).status).toBe(202);
  expect(await api(`${base}/import`, { secret, body: text.slice(2000) })).toMatchObject({
    status: 201,
    json: first.json,
  });
  expect((await api(`${base}/import`, { secret, body: '{}' })).status).toBe(404);
  await soon(async () => expect((await api(base, { secret })).text).toContain('Quillfeather'));
});
