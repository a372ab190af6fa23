import { newSecret } from '@pawnhall/protocol/client';
import type { GameRequest } from '@pawnhall/protocol/game';
import { NO_PROGRESS } from '@pawnhall/tournament/teaching';
import { beforeAll, expect, test } from 'vitest';
import { api, fetchApi, openSocket, soon } from '../../test/api.ts';
import { SAMPLE } from '../../test/clubs.ts';
import { operations, ROLES, worldWithEveryRole, type World } from '../../test/every-role.ts';

// The commands of tournaments and clubs have their tables in tournament/rights.test.ts and club/access.test.ts.

/** `nobody` sends no secret. In the club, the viewer is the family of member 1, who played at board 1. */
const CALLERS = ['nobody', ...ROLES] as const;
type Caller = (typeof CALLERS)[number];

const DIRECTOR: Caller[] = ['director'];
const STAFF: Caller[] = ['assistant', 'director'];
const INVITED: Caller[] = ['viewer', 'player', ...STAFF];
const ANY_SECRET: Caller[] = ['stranger', ...INVITED];
const ANYONE: Caller[] = ['nobody', ...ANY_SECRET];

type Row = [allowed: Caller[], body?: (world: World) => unknown];

const command = (fields: object) => () => ({ id: newSecret(), ...fields });

/** They run in this order, so the deletions come last. */
const ROUTES: Record<string, Row> = {
  'GET /health': [ANYONE],
  'GET /openapi.json': [ANYONE],

  'POST /games': [ANYONE, () => ({})],
  'GET /games/{id}': [ANYONE],
  'GET /games/{id}/pgn': [ANYONE],
  'GET /games/{id}/socket': [ANYONE],
  'GET /games/{id}/events': [ANYONE],
  'POST /games/{id}/commands': [['player'], command({ type: 'offer', offer: 'draw' })],

  'POST /tournaments': [ANY_SECRET, () => ({ setup: {} })],
  'POST /tournaments/{id}/import': [[], () => '{}'],
  'GET /tournaments/{id}': [INVITED],
  'GET /tournaments/{id}/socket': [INVITED],
  'GET /tournaments/{id}/events': [INVITED],
  'GET /tournaments/{id}/standings': [INVITED],
  'GET /tournaments/{id}/live': [INVITED],
  'GET /tournaments/{id}/live/socket': [INVITED],
  'GET /tournaments/{id}/live/events': [INVITED],
  'GET /tournaments/{id}/rounds/{round}/pgn': [INVITED],
  'POST /tournaments/{id}/rounds/{round}/pgn': [DIRECTOR, () => '[Board "2"]\n\n1. e4 *'],
  // Only a captain's link opens these: see formats.test.ts.
  'GET /tournaments/{id}/lineup': [[]],
  'POST /tournaments/{id}/lineup': [[], command({ lineup: [] })],
  'GET /sign-up/{code}': [ANYONE],
  'POST /sign-up/{code}': [ANY_SECRET, command({ lastName: 'Lee' })],
  'GET /tournaments/{id}/log': [STAFF],
  'GET /tournaments/{id}/trf': [DIRECTOR],
  'GET /tournaments/{id}/csv': [DIRECTOR],
  'GET /tournaments/{id}/pgn': [DIRECTOR],
  'GET /tournaments/{id}/backup': [DIRECTOR],
  'POST /tournaments/{id}/commands': [DIRECTOR, command({ type: 'announce', text: 'Lunch' })],

  'POST /clubs': [ANY_SECRET, () => ({ name: 'Elm' })],
  'POST /clubs/sample': [ANY_SECRET, () => SAMPLE],
  'POST /clubs/import': [ANY_SECRET, async ({ club }) => (await club.get('/export')).text],
  'POST /clubs/{id}/import': [[], () => '{}'],
  'GET /clubs/{id}': [INVITED],
  'GET /clubs/{id}/socket': [INVITED],
  'GET /clubs/{id}/events': [INVITED],
  'GET /clubs/{id}/members/{member}': [['viewer', ...STAFF]],
  'GET /clubs/{id}/meetings/{meeting}/boards/{pairing}': [['viewer', ...STAFF]],
  'GET /clubs/{id}/meetings/{meeting}/scoresheets': [STAFF],
  'GET /clubs/{id}/members/{member}/progress': [['viewer', ...STAFF]],
  'POST /clubs/{id}/members/{member}/progress': [['viewer'], () => NO_PROGRESS],
  'GET /clubs/{id}/lessons': [STAFF],
  'GET /clubs/{id}/lessons/{key}': [STAFF],
  'GET /clubs/{id}/homework': [STAFF],
  'GET /clubs/{id}/homework/{key}': [STAFF],
  // Only the public link opens these: see public-page.test.ts.
  'GET /clubs/{id}/public': [[]],
  'GET /clubs/{id}/public/meetings/{meeting}': [[]],
  'GET /clubs/{id}/public/meetings/{meeting}/boards/{pairing}': [[]],
  'GET /clubs/{id}/public/calendar.ics': [[]],
  'GET /clubs/{id}/table': [STAFF],
  'GET /clubs/{id}/table.csv': [STAFF],
  'GET /clubs/{id}/roster.csv': [DIRECTOR],
  'GET /clubs/{id}/log': [DIRECTOR],
  'GET /clubs/{id}/export': [DIRECTOR],
  'POST /clubs/{id}/commands': [DIRECTOR, command({ type: 'start-term', name: 'Spring' })],

  // A secret that is a link cannot be a device too. After this row the stranger is a player.
  'POST /join': [['stranger', 'player'], ({ code }) => ({ code })],
  'DELETE /tournaments/{id}': [DIRECTOR],
  'DELETE /clubs/{id}': [DIRECTOR],
};

/** By type, so that a new command is missed here. Joining takes the invite, and a tournament's game has none. */
const GAME_COMMANDS: { [Type in GameRequest['type']]: [allowed: Caller[], fields: object] } = {
  join: [[], { invite: '' }],
  move: [['player'], { uci: 'e2e4', ply: 1 }],
  'claim-draw': [['player'], {}],
  offer: [['player'], { offer: 'draw' }],
  accept: [['player'], { offer: 'draw' }],
  decline: [['player'], { offer: 'draw' }],
  'give-time': [['player'], {}],
  abort: [['player'], {}],
  resign: [['player'], {}],
  'shake-hands': [['player'], {}],
};

let world: World;
beforeAll(async () => void (world = await worldWithEveryRole()));

const secretOf = (caller: Caller) => (caller === 'nobody' ? null : world.secrets[caller]);
const isShutOut = (status: number) => status === 401 || status === 403;

async function getsSnapshot(path: string, secret: string | null) {
  const probe = secret ? null : await fetchApi(path, { headers: { Upgrade: 'websocket' } });
  if (probe && isShutOut(probe.status)) return false;
  const socket = await openSocket(path, secret);
  await soon(() => expect(socket.messages.length > 0 || socket.closeCode !== null).toBe(true));
  return socket.messages.some(({ type }) => type === 'snapshot');
}

test('the tables have a row for every route and every game command', async () => {
  const all = await operations();
  expect(Object.keys(ROUTES).sort()).toEqual(all.map(({ method, path }) => `${method} ${path}`).sort());
  const { schema } = all.find(({ path }) => path === '/games/{id}/commands').requestBody.content['application/json'];
  const types = (schema.oneOf ?? schema.anyOf).map(({ properties }) => properties.type.const);
  expect(Object.keys(GAME_COMMANDS).sort()).toEqual(types.sort());
});

test.each(Object.entries(GAME_COMMANDS))('who may send %s to a game', async (type, [allowed, fields]) => {
  const send = async (caller: Caller, color?: string) => {
    const body = { id: newSecret(), type, color, ...fields };
    const { status } = await api(world.pathOf('/games/{id}/commands'), { secret: secretOf(caller), body });
    expect([200, 401, 403, 409]).toContain(status);
    return isShutOut(status) ? [] : [caller];
  };
  expect(await send('player', 'black'), 'for the opponent').toEqual([]);
  const admitted = [];
  for (const caller of CALLERS) admitted.push(...(await send(caller)));
  expect(admitted).toEqual(allowed);
});

test('a socket gives no more rights than a request', async () => {
  const commands = {
    games: { type: 'resign' },
    tournaments: { type: 'finish' },
    clubs: { type: 'erase-member', member: 1 },
  };
  for (const [kind, fields] of Object.entries(commands)) {
    const socket = await openSocket(world.pathOf(`/${kind}/{id}/socket`), world.secrets.viewer);
    await socket.next('snapshot');
    socket.send({ type: 'command', command: { id: 'one', ...fields } });
    expect(await socket.next('refusal'), kind).toMatchObject({ id: 'one', status: 403 });
  }
});

test('the host’s own routes do not exist for any role', async () => {
  for (const caller of CALLERS) {
    for (const path of ['/host/pulse', '/owner/list', '/owner/links'])
      expect((await api(path, { secret: secretOf(caller), body: {} })).status).toBe(404);
  }
});

test.each(Object.entries(ROUTES))('who may %s', async (route, [allowed, bodyFor]) => {
  const [method, template] = route.split(' ') as [string, string];
  const path = world.pathOf(template);
  const admitted = [];
  for (const caller of CALLERS) {
    const secret = secretOf(caller);
    if (path.endsWith('/socket')) {
      if (await getsSnapshot(path, secret)) admitted.push(caller);
      continue;
    }
    const { status } = await api(path, { method, secret, body: await bodyFor?.(world) });
    // No restore is under way, so there is nothing for anybody to add to.
    if (template.endsWith('}/import') && status === 404) continue;
    // The game is over by now, which only its player gets far enough to be told.
    expect([200, 201, 401, 403, ...(template === '/games/{id}/commands' ? [409] : [])], caller).toContain(status);
    if (!isShutOut(status)) admitted.push(caller);
  }
  expect(admitted).toEqual(allowed);
});
