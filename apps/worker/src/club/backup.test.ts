import { startingFen } from '@pawnhall/engine';
import { listDurableObjectIds, reset, runInDurableObject } from 'cloudflare:test';
import { env, exports } from 'cloudflare:workers';
import { beforeAll, describe, expect, test } from 'vitest';
import { TestClub, storageOf } from '../../test/clubs.ts';
import { api, soon } from '../../test/api.ts';
import { homework, lesson, sendProgress, takeName } from '../../test/teaching.ts';
import { TestTournament, play } from '../../test/tournaments.ts';
import { hashOf } from '../ids.ts';

/** Two meetings: one on wood with a scoresheet, and one at which Zoë plays online. */
async function seasonedClub() {
  const club = await TestClub.create();
  const { boards } = await club.playMeeting('2027-01-07');
  await club.do({ type: 'save-scoresheet', meeting: 1, pairing: boards[0]!.id, fen: null, moves: ['d2d4'] });
  const meeting = await club.meet('2027-01-14');
  const round = await meeting.pair();
  const own = round.find(({ white, black }) => white === 1 || black === 1)!;
  const seats = await meeting.seat(own.id);
  await meeting.do({ type: 'start-clocks' });
  await play(seats.game, seats.white, { type: 'move', uci: 'e2e4', ply: 1 });
  await play(seats.game, seats.black, { type: 'move', uci: 'e7e5', ply: 2 });
  await play(seats.game, seats.black, { type: 'resign' });
  await soon(async () => expect((await meeting.board(own.id)).report).not.toBeNull());
  for (const { id } of round.filter((board) => board !== own)) {
    await meeting.do({ type: 'set-result', pairing: id, attempt: 1, result: '1/2-1/2' });
  }
  await club.finish(meeting);
  return { club, meeting, seats, own };
}

async function everyObject() {
  const stubs = [];
  for (const namespace of [env.CLUB, env.TOURNAMENT, env.GAME, env.JOIN_CODE, env.FEED] as DurableObjectNamespace[]) {
    for (const id of await listDurableObjectIds(namespace)) stubs.push(namespace.get(id));
  }
  return stubs;
}

async function everythingStored() {
  const texts = [];
  for (const stub of await everyObject()) texts.push(await storageOf(stub));
  return texts.filter(Boolean);
}

async function remove(club: TestClub) {
  expect((await api(`/clubs/${club.id}`, { secret: club.director, method: 'DELETE' })).status).toBe(200);
}

// What `reset` missed after other files. It is too slow to do after each, since the ids of deleted objects stay listed.
beforeAll(async () => {
  for (const stub of await everyObject()) await runInDurableObject(stub, (_, { storage }) => storage.deleteAll());
  await reset();
});

// Objects outlive a test, so these two come first and leave nothing behind.
describe('forgetting', () => {
  test('an erased child is in no object and no export, and the opponents keep their points', async () => {
    const { club, meeting, seats, own } = await seasonedClub();
    const family = await club.family(1);
    await club.do({ type: 'edit-member', member: 1, details: { name: 'Zoë Quillfeather-Ames', born: '2015-03-14' } });
    const tonight = await club.meet('2027-01-21');
    await tonight.do({ type: 'announce', text: 'Zoë, come to the desk' });
    const tablet = await takeName(club, tonight, await club.device(), 1);
    await sendProgress(club, 1, tablet, { solved: ['her/star'] });
    await club.do({ type: 'save-lesson', lesson: lesson('1', 'Quillfeather-Ames, Zoë – Ben') });
    await club.do({ type: 'set-homework', homework: homework('1', null, 'zoë quillfeather-ames wins') });
    await club.do({ type: 'configure', settings: { notices: ['Well done, Zoë Quillfeather-Ames!'] } });
    await club.do({ type: 'set-stage', stage: 'ask' });
    await club.do({ type: 'answer', fen: startingFen(), move: 'b1a3' }, tablet);
    await club.do({ type: 'seek-friendly' }, tablet);
    expect((await club.get('/export')).text).toMatch(/her\/star.*b1a3/s);
    const scores = async () =>
      (await club.table()).groups[0]!.rows.map(({ member, points, rating }) => [member, points, rating]);
    const [before, standings] = [await scores(), (await meeting.get('/standings')).json.players];
    const traces = /Zoë|Quillfeather|2015-03-14|her\/star|b1a3/i;
    expect((await everythingStored()).filter((text) => traces.test(text))).toHaveLength(5);

    await club.do({ type: 'erase-member', member: 1 });

    expect((await everythingStored()).filter((text) => traces.test(text))).toEqual([]);
    const pages = await Promise.all([
      ...['', '/export', '/table', '/table.csv', '/roster.csv', '/log', '/members/2', '/members/3'].map((path) =>
        club.get(path),
      ),
      ...['', '/log', '/backup', '/trf', '/csv', '/pgn', '/standings'].map((path) => meeting.get(path)),
      ...['', '/pgn'].map((path) => api(`/games/${seats.game}${path}`)),
    ]);
    expect(pages.filter(({ status, text }) => status !== 200 || traces.test(text))).toEqual([]);
    expect((await scores()).filter(([member]) => member !== 1)).toEqual(before.filter(([member]) => member !== 1));
    const unnamed = ({ name, ...row }: { name: string }) => row;
    expect((await meeting.get('/standings')).json.players.map(unnamed)).toEqual(standings.map(unnamed));
    expect((await club.get('/members/1', family)).status).toBe(403);
    expect((await sendProgress(club, 1, tablet, { solved: ['her/star'] })).code).toBe('unknown-member');
    expect((await club.get('/lessons/1')).json.title).toBe('… – Ben');
    expect((await meeting.view(own.white === 1 ? seats.white : seats.black)).me?.player ?? null).toBeNull();
    await remove(club);
  });

  test('a deleted club leaves nothing in any object', async () => {
    const { club } = await seasonedClub();
    await remove(club);
    expect(await everythingStored()).toEqual([]);
    expect((await club.get('')).status).toBe(404);
  });
});

describe('a backup', () => {
  test('is refused whole, with the reason, and creates nothing', async () => {
    const { club } = await seasonedClub();
    const { text, json } = await club.get('/export');
    await remove(club);
    const files: [string, string, RegExp][] = [
      [JSON.stringify({ ...json, version: 2, meetings: [{ unheard: 'of' }] }), 'newer-backup', /newer/],
      [text.slice(0, -200), 'damaged-backup', /cut short/],
      [text.replace('"e7e5"', '"e7e4"'), 'damaged-backup', /e7e4.*meeting 2/],
      [text.replace('"d2d4"', '"d2d5"'), 'damaged-backup', /scoresheet/],
      [JSON.stringify({ ...json, members: json.members.slice(0, 3) }), 'damaged-backup', /not on the roster/],
      [JSON.stringify({ ...json, members: 'all' }), 'damaged-backup', /members/],
      ['['.repeat(5000), 'damaged-backup', /nested/],
      ['{"name":"Oak"}', 'not-a-backup', /not a backup/],
      ['', 'not-a-backup', /not a backup/],
    ];
    for (const [body, code, message] of files) {
      const headers = { Authorization: `Bearer ${club.director}` };
      const answer = await exports.default.fetch('http://club.test/api/clubs/import', {
        method: 'POST',
        headers,
        body,
      });
      const details = {
        'damaged-backup': expect.objectContaining({ flaw: expect.any(String) }),
        'not-a-backup': { subject: 'club' },
      }[code];
      expect([answer.status, await answer.json()]).toEqual([
        400,
        { error: { code, message: expect.stringMatching(message), details } },
      ]);
    }
    expect(await everythingStored()).toEqual([]);
  });

  test('of a roster comes back letter for letter', async () => {
    const { text, json } = await (await TestClub.create()).get('/export');
    expect((await (await TestClub.restore(json)).get('/export')).text).toBe(text);
  });

  test('that a shell has saved as UTF-16 is read all the same', async () => {
    const club = await TestClub.create();
    const { text } = await club.get('/export');
    const body = Uint16Array.from(`\ufeff${text}`, (letter) => letter.charCodeAt(0));
    const headers = { Authorization: `Bearer ${club.director}` };
    const made = await exports.default.fetch('http://club.test/api/clubs/import', { method: 'POST', headers, body });
    const copy = new TestClub((await made.json<{ id: string }>()).id, club.director);
    expect((await copy.get('/export')).text).toBe(text);
  });

  test('gives the same tables and games, and lets no old secret in', async () => {
    const { club, seats } = await seasonedClub();
    const secrets = [club.director, await club.assistant(), await club.family(2), seats.white];
    const { text, json } = await club.get('/export');
    for (const secret of secrets) expect(text).not.toMatch(new RegExp(`${secret}|${await hashOf(secret)}`));
    expect(text).not.toContain((await club.snapshot()).links!.joinCode);

    const copy = await TestClub.restore(json);
    expect(await copy.table()).toEqual(await club.table());
    const [wooden, online] = (await copy.get('/members/1')).json.visits;
    expect(wooden.games[0].hasScoresheet).toBe(true);
    expect(online.games[0].online).not.toBe(seats.game);
    expect((await api(`/games/${online.games[0].online}`)).json).toMatchObject({
      moves: ['e2e4', 'e7e5'],
      result: '1-0',
    });
    const meeting = new TestTournament((await copy.snapshot()).view.meetings[1]!.tournament, copy.director);
    expect((await meeting.view()).role).toBe('director');
    for (const secret of secrets) {
      expect((await copy.get('', secret)).status).toBe(403);
      expect((await meeting.view(secret)).role).toBe('viewer');
    }
  });

  test('of more meetings than go in one part holds them all', async () => {
    const club = await TestClub.create('Ada\nBo');
    for (let day = 10; day < 22; day++) await club.finish(await club.meet(`2027-01-${day}`));
    const copy = await TestClub.restore((await club.get('/export')).json);
    expect((await copy.table()).groups[0]!.rows).toMatchObject([{ attended: 12 }, { attended: 12 }]);
  });
});
