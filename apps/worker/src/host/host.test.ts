import { newSecret } from '@pawnhall/protocol/client';
import { env } from 'cloudflare:workers';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { api, passTime, soon } from '../../test/api.ts';
import { SAMPLE, TestClub } from '../../test/clubs.ts';
import { entries, TestTournament } from '../../test/tournaments.ts';
import { app } from '../app.ts';
import { quotaOf } from './quota.ts';

const MB = 1024 * 1024;

afterEach(() => vi.useRealTimers());

/** A request to an installation with these settings. */
async function post(settings: object, path: string, body: object, headers = {}) {
  const init = {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { Authorization: `Bearer ${newSecret()}`, ...headers },
  };
  const response = await app.request(`/api${path}`, init, { ...env, ...settings });
  const json = await response.json();
  return { status: response.status, json, code: json.error?.code };
}

async function everyWayToCreate() {
  const club = await TestClub.create();
  const backup = (await (await club.meet('2026-01-08')).get('/backup')).json;
  return [
    ['/clubs', { name: 'Elm' }],
    ['/clubs/sample', SAMPLE],
    ['/clubs/import', (await club.get('/export')).json],
    ['/tournaments', { setup: {} }],
    ['/tournaments', { backup }],
  ] as const;
}

test('with a passphrase, only those who give it make clubs and tournaments', async () => {
  const settings = { PASSPHRASE: 'Läufer & 100% +1' };
  const given = (text: string) => ({ 'Pawnhall-Passphrase': encodeURIComponent(text) });
  for (const [path, body] of await everyWayToCreate()) {
    for (const headers of [{}, given('Läufer'), { 'Pawnhall-Passphrase': '%' }])
      expect(await post(settings, path, body, headers)).toMatchObject({ status: 403, code: 'needs-passphrase' });
    expect((await post(settings, path, body, given(' La\u0308ufer & 100% +1'))).status).toBe(201);
  }
  expect((await post(settings, '/games', {})).status).toBe(201);
});

describe('the quota', () => {
  const from = (address: string) => ({ 'CF-Connecting-IP': address });

  test('stops an address that has stored its 100 MB, until some has drained', async () => {
    const ways = await everyWayToCreate();
    await (await quotaOf(env, '2001:db8::1')).spend(99 * MB);
    const large = {
      name: 'Elm',
      roster: Array.from({ length: 8000 }, (_, index) => `Child${index}${' '.repeat(200)}Smith`).join('\n'),
    };
    expect((await post({}, '/clubs', large, from('2001:db8::1'))).status).toBe(201);
    for (const [path, body] of ways)
      expect(await post({}, path, body, from('2001:db8:0:0:1::2'))).toMatchObject({ status: 429, code: 'quota-used' });
    expect((await post({}, '/clubs', { name: 'Elm' }, from('2001:db8:0:1::1'))).status).toBe(201);
    expect((await post({ QUOTA_MB: '0' }, '/clubs', { name: 'Elm' }, from('2001:db8::1'))).status).toBe(201);
    passTime(60 * 60_000);
    expect((await post({}, '/clubs', { name: 'Elm' }, from('2001:db8::1'))).status).toBe(201);
  });

  test('is not used up by what is refused', async () => {
    await (await quotaOf(env, '192.0.2.1')).spend(99 * MB);
    const claimed = { ...from('192.0.2.1'), 'Content-Length': String(50 * MB) };
    expect((await post({}, '/tournaments', { trf: 'nonsense' }, claimed)).status).toBe(400);
    expect((await post({}, '/tournaments', { setup: {} }, from('192.0.2.1'))).status).toBe(201);
  });
});

describe('the owner', () => {
  const OWNER_SECRET = newSecret();
  const asOwner = (path: string, body: object) =>
    post({ OWNER_SECRET }, `/owner/${path}`, body, { Authorization: `Bearer ${OWNER_SECRET}` });
  const found = async (query: object) => (await asOwner('list', query)).json.entries.map(({ id }) => id);

  test('finds a club by the list, a meeting, its code or its file, and a deleted one no longer', async () => {
    const club = await TestClub.create();
    const meeting = await club.meet('2026-01-08');
    expect((await asOwner('list', {})).json.entries).toContainEqual({
      kind: 'club',
      id: club.id,
      name: 'Oak Lane',
      date: '2026-01-08',
      people: 7,
    });
    const objects = {
      clubs: [String(env.CLUB.idFromName(club.id))],
      tournaments: [String(env.TOURNAMENT.idFromName(meeting.id))],
    };
    for (const query of [
      { id: club.id },
      { id: meeting.id },
      { code: (await club.snapshot()).links!.joinCode },
      { objects },
    ])
      expect(await found(query)).toEqual([club.id]);
    await api(`/clubs/${club.id}`, { method: 'DELETE', secret: club.director });
    expect((await env.DIRECTORY.getByName('all').list()).map(({ id }) => id)).not.toContain(club.id);
  });

  test('replaces a lost link, in the meetings too', async () => {
    const club = await TestClub.create();
    const meeting = await club.meet('2026-01-08');
    const tournament = await TestTournament.create({ setup: { entries: entries(2) } });
    await soon(async () => expect(await found({})).toContain(tournament.id));
    const secret = newSecret();
    for (const listed of [
      { kind: 'club', id: club.id },
      { kind: 'tournament', id: tournament.id },
    ])
      expect((await asOwner('links', { ...listed, secret })).status).toBe(200);
    for (const one of [club, meeting, tournament])
      expect([(await one.get('/log', secret)).status, (await one.get('/log')).status]).toEqual([200, 403]);
  });

  test('is nobody else', async () => {
    const { id, director } = await TestClub.create();
    for (const settings of [{ OWNER_SECRET }, { OWNER_SECRET: '' }, {}]) {
      const body = { kind: 'club', id, secret: newSecret() };
      expect((await post(settings, '/owner/links', body, { Authorization: `Bearer ${director}` })).status).toBe(404);
    }
  });
});
