import { newSecret } from '@pawnhall/protocol/client';
import type { ClubCommand } from '@pawnhall/protocol/club';
import { boardFrom } from '@pawnhall/tournament/teaching';
import { exports } from 'cloudflare:workers';
import { beforeAll, describe, expect, test } from 'vitest';
import { TestClub } from '../../test/clubs.ts';
import { api, soon } from '../../test/api.ts';
import { homework, lesson, MATE, takeName } from '../../test/teaching.ts';
import { clubRoutes } from './routes.ts';
import { teachingRoutes } from './teaching/routes.ts';

const ROLES = ['nobody', 'stranger', 'device', 'family', 'assistant', 'director'] as const;
type Role = (typeof ROLES)[number];

const STAFF: Role[] = ['assistant', 'director'];

// The family is that of member 1, who played at board 1 and not at board 2. The device has the name of member 4.
const READS: [route: string, path: string, allowed: Role[]][] = [
  ['/:id', '', ['device', 'family', ...STAFF]],
  ['/:id/table', '/table', STAFF],
  ['/:id/table.csv', '/table.csv', STAFF],
  ['/:id/roster.csv', '/roster.csv', ['director']],
  ['/:id/members/:member', '/members/1', ['family', ...STAFF]],
  ['/:id/members/:member', '/members/2', STAFF],
  ['/:id/meetings/:meeting/boards/:pairing', '/meetings/1/boards/1', ['family', ...STAFF]],
  ['/:id/meetings/:meeting/boards/:pairing', '/meetings/1/boards/2', STAFF],
  ['/:id/meetings/:meeting/scoresheets', '/meetings/1/scoresheets', STAFF],
  ['/:id/lessons', '/lessons', STAFF],
  ['/:id/lessons/:key', '/lessons/1', STAFF],
  ['/:id/homework', '/homework', STAFF],
  ['/:id/homework/:key', '/homework/1', STAFF],
  ['/:id/members/:member/progress', '/members/1/progress', ['family', ...STAFF]],
  ['/:id/members/:member/progress', '/members/4/progress', ['device', ...STAFF]],
  ['/:id/members/:member/progress', '/members/2/progress', STAFF],
  ['/:id/log', '/log', ['director']],
  ['/:id/export', '/export', ['director']],
];

// By type, so that a new command does not compile until it is here. The last ends the director's link.
const COMMANDS: { [Type in ClubCommand['type']]: Omit<Extract<ClubCommand, { type: Type }>, 'type'> } = {
  'show-board': { board: boardFrom(MATE) },
  'play-out': { against: 'computer', level: 1 },
  'set-stage': { stage: 'ask' },
  answer: { fen: MATE, move: 'a1a8' },
  'seek-friendly': {},
  'leave-friendly': {},
  'save-lesson': { lesson: lesson('2') },
  'delete-lesson': { key: '2' },
  'set-homework': { homework: homework('2') },
  'delete-homework': { key: '2' },
  'replace-public-link': { secret: newSecret() },
  'save-scoresheet': { meeting: 1, pairing: 1, fen: null, moves: ['e2e4'] },
  configure: { settings: { name: 'Elm' } },
  'add-members': { members: [{ name: 'New' }] },
  'edit-member': { member: 2, hasLeft: true },
  'erase-member': { member: 3 },
  'add-group': { name: 'Seniors', variant: 'standard' },
  'edit-group': { group: 1, name: 'Juniors' },
  'start-term': { name: 'Spring' },
  'edit-term': { term: 1, name: 'Autumn' },
  'start-meeting': { date: '2027-02-01' },
  'start-season': { name: 'Cup', system: 'knockout', members: [1, 2], group: 1, date: '2027-02-01' },
  'move-meeting': { meeting: 1, term: 2 },
  'delete-meeting': { meeting: 2 },
  'add-assistant': { secret: newSecret(), label: '' },
  'remove-assistant': { assistant: 2 },
  'replace-join-code': {},
  'share-member': { member: 2, secret: newSecret() },
  'replace-link': { secret: newSecret() },
};

/** Every other command is the director's alone. */
const SENDERS: Partial<Record<string, Role[]>> = {
  ...Object.fromEntries(['save-scoresheet', 'show-board', 'play-out', 'set-stage'].map((type) => [type, STAFF])),
  ...Object.fromEntries(['answer', 'seek-friendly', 'leave-friendly'].map((type) => [type, ['device']])),
};

function statusFor(role: Role, allowed: Role[]) {
  return allowed.includes(role) ? 200 : role === 'nobody' ? 401 : 403;
}

async function clubWithEverybody() {
  const club = await TestClub.create();
  const { meeting } = await club.playMeeting('2027-01-07');
  const invited = { device: await club.device(), family: await club.family(1), assistant: await club.assistant() };
  await takeName(club, await club.meet('2027-01-14'), invited.device, 4);
  await club.do({ type: 'save-lesson', lesson: lesson() });
  await club.do({ type: 'set-homework', homework: homework() });
  return { club, meeting, secrets: { nobody: null, stranger: newSecret(), ...invited, director: club.director } };
}

describe('every role', () => {
  let world: Awaited<ReturnType<typeof clubWithEverybody>>;
  beforeAll(async () => void (world = await clubWithEverybody()));

  test('is tried on every route that reads', () => {
    const routes = [...clubRoutes.routes, ...teachingRoutes.routes]
      .filter(({ method }) => method === 'GET')
      .map(({ path }) => path.replace('/clubs', ''));
    expect(new Set(routes)).toEqual(new Set(['/:id/socket', '/:id/events', ...READS.map(([route]) => route)]));
  });

  test.each(READS)('GET %s as %s', async (_, path, allowed) => {
    for (const role of ROLES) {
      expect([role, (await world.club.get(path, world.secrets[role])).status]).toEqual([
        role,
        statusFor(role, allowed),
      ]);
    }
  });

  test('sees only its own share of the club', async () => {
    const seen = (role: Role) => world.club.get('', world.secrets[role]);
    expect((await seen('director')).json.view.members[0].details.age).toBe(11);
    expect((await seen('assistant')).text).not.toMatch(/"age"|"born"/);
    for (const role of ['device', 'family'] as const)
      expect((await seen(role)).text).not.toMatch(/Finch|joinCode|publicSecret/);
  });

  test.each(Object.entries(COMMANDS))('sends %s', async (type, fields) => {
    const allowed: Role[] = SENDERS[type] ?? ['director'];
    for (const role of ROLES) {
      expect([role, (await world.club.try({ type, ...fields }, world.secrets[role])).status]).toEqual([
        role,
        statusFor(role, allowed),
      ]);
    }
  });

  test('tries to delete the club', async () => {
    const { club, secrets } = await clubWithEverybody();
    for (const role of ROLES) {
      const { status } = await api(`/clubs/${club.id}`, { secret: secrets[role], method: 'DELETE' });
      expect([role, status]).toEqual([role, statusFor(role, ['director'])]);
    }
  });
});

describe('a link that is ended', () => {
  test('opens neither the club nor an old meeting, and its socket is closed', async () => {
    const { club, meeting, secrets } = await clubWithEverybody();
    const open = (query: string) =>
      exports.default.fetch(`http://club.test/api/clubs/${club.id}/socket${query}`, {
        headers: { Upgrade: 'websocket' },
      });
    expect((await open('')).status).toBe(401);
    const socket = (await open('?hello')).webSocket!;
    const heard: string[] = [];
    socket.addEventListener('message', () => void heard.push('snapshot'));
    socket.addEventListener('close', () => void heard.push('closed'));
    socket.accept();
    socket.send(JSON.stringify({ type: 'hello', secret: secrets.assistant }));
    await soon(() => expect(heard).toEqual(['snapshot']));

    await club.do({ type: 'remove-assistant', assistant: 1 });
    await club.do({ type: 'replace-join-code', forgetsDevices: true });
    const replace = { id: 'once', type: 'replace-link', secret: newSecret() } as const;
    await club.do(replace);
    await club.do(replace);

    for (const secret of [secrets.assistant, secrets.device, secrets.director]) {
      expect((await club.get('', secret)).code).toBe('unknown-link');
      expect((await meeting.view(secret)).role).toBe('viewer');
    }
    expect((await meeting.view(replace.secret)).role).toBe('director');
    await soon(() => expect(heard).toEqual(['snapshot', 'closed']));
  });

  test('one secret never opens two doors', async () => {
    const club = await TestClub.create();
    expect((await club.try({ type: 'share-member', member: 1, secret: club.director })).code).toBe('secret-in-use');
  });
});
