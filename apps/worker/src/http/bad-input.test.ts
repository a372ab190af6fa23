import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi, type MockInstance } from 'vitest';
import { api, fetchApi, openSocket, soon } from '../../test/api.ts';
import { operations, worldWithEveryRole, type World } from '../../test/every-role.ts';
import { fitting, JUNK } from '../../test/from-schema.ts';
import { newId } from '../ids.ts';

const RUNS = Number(import.meta.env.VITE_RUNS ?? 40);

const NOT_JSON = [
  '',
  '{',
  'null',
  '[]',
  '"text"',
  '\ufeff{}',
  '{"__proto__":{"id":"1"}}',
  '['.repeat(5000),
  '{"a":'.repeat(3000),
];
const ODD_NUMBERS = ['0', '1.5', '9'.repeat(400), '%00', '%E0%A4%A', '__proto__'];

// Objects share the tests' isolate, so a fault that one only logs shows here too.
let logged: MockInstance;
beforeEach(() => void (logged = vi.spyOn(console, 'error')));
afterEach(() => {
  const faults = logged.mock.calls.map(String);
  logged.mockRestore();
  expect(faults).toEqual([]);
});

async function expectNoFault(path: string, options: Parameters<typeof api>[1]) {
  const { status, json } = await api(path, options);
  expect(status, `${options?.method} ${path}`).toBeLessThan(500);
  if (status >= 400) expect(json.error).toMatchObject({ code: expect.any(String), message: expect.any(String) });
}

/** The secret that gets furthest. */
function secretFor({ secrets }: World, path: string) {
  return path.startsWith('/games') ? secrets.player : secrets.director;
}

async function readEverything(world: World) {
  for (const { method, path } of await operations()) {
    if (method === 'GET') await expectNoFault(world.pathOf(path), { method, secret: secretFor(world, path) });
  }
}

test('odd ids, numbers, queries and secrets', async () => {
  const world = await worldWithEveryRole();
  for (const { method, path, parameters } of await operations()) {
    const secret = secretFor(world, path);
    const body = method === 'POST' ? { id: '1', type: 'release' } : undefined;
    const addresses = [newId(), 'x'.repeat(2000), '%00%2F'].map((id) => world.pathOf(path, id));
    for (const odd of method === 'GET' && parameters.length > 1 ? ODD_NUMBERS : []) {
      const query = parameters.map(({ name }) => `${name}=${odd}`).join('&');
      addresses.push(`${world.pathOf(path, undefined, odd)}?${query}`);
    }
    for (const address of new Set(addresses)) await expectNoFault(address, { method, secret, body });
    await expectNoFault(world.pathOf(path), { method, secret: 'x'.repeat(3000), body });
    await expectNoFault(world.pathOf(path), { method: 'PUT', secret, body: {} });
  }
});

test('bodies that are no JSON, nested deeply, or too large', async () => {
  const world = await worldWithEveryRole();
  for (const { method, path } of (await operations()).filter(
    ({ method, path }) => method === 'POST' && !path.endsWith('}/import'),
  )) {
    const secret = secretFor(world, path);
    for (const body of [undefined, ...NOT_JSON]) await expectNoFault(world.pathOf(path), { method, secret, body });
    const bytes = new Uint8Array(5 * 1024 * 1024).fill(0xff);
    const answer = await fetchApi(world.pathOf(path), {
      method,
      headers: { Authorization: `Bearer ${secret}` },
      body: bytes,
    });
    expect([400, 413], path).toContain(answer.status);
  }
});

test('bodies at the edges of their schemas, some with one field spoilt, leave everything readable', async () => {
  const world = await worldWithEveryRole();
  for (const { method, path, requestBody } of (await operations()).filter(
    ({ requestBody }) => requestBody?.content['application/json'],
  )) {
    const spoiling = fc.option(fc.tuple(fc.nat(), JUNK), { freq: 2 });
    const bodies = fc.tuple(fitting(requestBody.content['application/json'].schema), spoiling);
    for (const [sound, spoilt] of await fc.sample(bodies, path.endsWith('/commands') ? RUNS * 4 : RUNS / 2)) {
      const body = { ...(sound as object) };
      const fields = Object.keys(body);
      if (spoilt) body[fields[spoilt[0] % fields.length]!] = spoilt[1];
      // These would shut the rest of the run out.
      if (body['type'] === 'replace-link' || body['type'] === 'resign') continue;
      const isForPlayer = ['claim', 'release', 'sit', 'report-result', 'note-recording'].includes(body['type']);
      const secret = isForPlayer ? world.secrets.player : secretFor(world, path);
      await expectNoFault(world.pathOf(path), { method, secret, body });
    }
  }
  await readEverything(world);
});

test('a socket refuses what it cannot read or closes, and never fails', async () => {
  const world = await worldWithEveryRole();
  const types = fc.constantFrom('hello', 'command', 'ping', 'move', 'constructor');
  const commands = fc.oneof(JUNK, fc.record({ id: fc.oneof(fc.string(), JUNK), type: JUNK }));
  const messages = await fc.sample(fc.record({ type: types, secret: JUNK, command: commands }), RUNS / 2);
  const frames = [
    ...NOT_JSON,
    ...messages.map((message) => JSON.stringify(message)),
    new Uint8Array(8),
    ' '.repeat(2 ** 20 + 1),
  ];
  for (const { path } of (await operations()).filter(({ path }) => path.endsWith('/socket'))) {
    let socket = null;
    for (const frame of frames) {
      if (socket?.closeCode !== null) {
        socket = await openSocket(world.pathOf(path), secretFor(world, path));
        await socket.next('snapshot');
      }
      socket.messages.length = 0;
      socket.raw.send(frame);
      const answers = () => socket.messages.filter(({ type }) => type === 'refusal' || type === 'pong');
      await soon(() => expect(answers().length > 0 || socket.closeCode !== null).toBe(true));
      expect(answers()[0]?.status ?? 0).toBeLessThan(500);
      expect([null, 1003, 1008, 1009]).toContain(socket.closeCode);
    }
  }
  await readEverything(world);
});
