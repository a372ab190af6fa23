import { newSecret } from '@pawnhall/protocol/client';
import type { TournamentCommand } from '@pawnhall/protocol/tournament';
import { beforeAll, expect, test } from 'vitest';
import { api, soon } from '../../test/api.ts';
import { entries, TestTournament } from '../../test/tournaments.ts';

const ROLES = ['stranger', 'viewer', 'player', 'assistant', 'director'] as const;
type Role = (typeof ROLES)[number];

const DIRECTOR: Role[] = ['director'];
const STAFF: Role[] = ['assistant', 'director'];
const PLAYER: Role[] = ['player'];

async function hallWithEveryRole() {
  const tournament = await TestTournament.create({ setup: { settings: { playersReport: true }, entries: entries(6) } });
  await tournament.pair();
  const [player, assistant, viewer] = [
    await tournament.device(1),
    await tournament.link('assistant'),
    await tournament.link('watch'),
  ];
  return { tournament, secrets: { stranger: newSecret(), viewer, player, assistant, director: tournament.director } };
}

type Fields<Type> = Omit<TournamentCommand & { type: Type }, 'type'>;

/** Typed so that a new command without a row here does not compile. They run in this order, on one tournament. */
const COMMANDS: { [Type in TournamentCommand['type']]: [Role[], Fields<Type>] } = {
  claim: [PLAYER, { player: 1 }],
  'note-recording': [PLAYER, { player: 1, pairing: 1, written: 1, played: 2 }],
  sit: [PLAYER, { pairing: 1 }],
  'finish-on-wood': [['player', 'director'], { pairing: 1 }],
  'report-result': [PLAYER, { pairing: 1, attempt: 1, result: '1-0' }],
  // Only in an arena.
  'take-break': [[], {}],
  release: [PLAYER, {}],
  'set-result': [STAFF, { pairing: 2, attempt: 1, result: '1-0' }],
  'set-attendance': [STAFF, { players: [2], attendance: 'withdrawn' }],
  'free-name': [STAFF, { player: 1 }],
  undo: [STAFF, { version: 1 }],
  configure: [DIRECTOR, { settings: { name: 'Open' } }],
  'add-section': [DIRECTOR, { setup: {} }],
  'edit-section': [DIRECTOR, { section: 2, setup: { name: 'B' } }],
  'remove-section': [DIRECTOR, { section: 2 }],
  announce: [DIRECTOR, { text: 'Lunch' }],
  'enter-playoff': [DIRECTOR, { section: 1, order: [1, 2] }],
  finish: [DIRECTOR, {}],
  'reopen-tournament': [DIRECTOR, {}],
  'add-players': [DIRECTOR, { entries: [{ name: 'Late' }] }],
  'edit-player': [DIRECTOR, { player: 1, rating: 1 }],
  'set-bye': [DIRECTOR, { player: 1, round: 2, bye: 'half' }],
  'erase-player': [DIRECTOR, { player: 6 }],
  publish: [DIRECTOR, { drafts: [] }],
  unpair: [DIRECTOR, { sections: [1], round: 1 }],
  'pair-late': [DIRECTOR, { player: 7, opponent: 1 }],
  'correct-colors': [DIRECTOR, { pairing: 2, white: 2 }],
  replay: [DIRECTOR, { pairing: 2, attempt: 1 }],
  'add-team': [DIRECTOR, { section: 1, name: 'Oak' }],
  'edit-team': [DIRECTOR, { team: 1, name: 'Elm' }],
  'set-lineup': [DIRECTOR, { team: 1, lineup: null }],
  'forfeit-match': [DIRECTOR, { match: 1, team: 1 }],
  'decide-match': [DIRECTOR, { match: 1, winner: 1 }],
  'remove-team': [DIRECTOR, { team: 1 }],
  postpone: [DIRECTOR, { pairings: [3] }],
  'play-by-link': [DIRECTOR, { pairing: 3, white: newSecret(), black: newSecret() }],
  'start-clocks': [DIRECTOR, {}],
  pause: [DIRECTOR, {}],
  resume: [DIRECTOR, {}],
  'set-clock': [DIRECTOR, { pairing: 1, color: 'white', remainingMs: 1000, reason: 'correction' }],
  'add-time': [DIRECTOR, { pairing: 1, color: 'white', ms: 1000, reason: 'lost-time' }],
  penalize: [DIRECTOR, { pairing: 1, color: 'white' }],
  'take-back': [DIRECTOR, { pairing: 1, plies: 1 }],
  'reopen-game': [DIRECTOR, { pairing: 1 }],
  'seat-code': [DIRECTOR, { player: 1 }],
  'replace-join-code': [DIRECTOR, { isOpen: true }],
  'replace-link': [DIRECTOR, { link: 'director', secret: newSecret() }],
};

let forCommands: Awaited<ReturnType<typeof hallWithEveryRole>>;

beforeAll(async () => {
  forCommands = await hallWithEveryRole();
});

test.each(Object.entries(COMMANDS))('who may send %s', async (type, [allowed, fields]) => {
  const { tournament, secrets } = forCommands;
  const admitted = [];
  for (const role of ROLES) {
    const { status } = await tournament.try({ type, ...fields }, secrets[role]);
    expect([200, 403, 409, 422]).toContain(status);
    if (status !== 403) admitted.push(role);
  }
  expect(admitted).toEqual(allowed);
});

test('a socket shows each role its own view, and only a player or staff the join code', async () => {
  const { tournament, secrets } = await hallWithEveryRole();
  const code = (await tournament.view()).links.joinCode!;
  for (const role of ROLES) {
    const [first] = (await tournament.listen(secrets[role])).messages;
    expect(first).toMatchObject(role === 'stranger' ? { type: 'refusal', status: 403 } : { view: { role } });
    expect(JSON.stringify(first).includes(code)).toBe(role !== 'stranger' && role !== 'viewer');
  }
  expect((await api('/join', { secret: secrets.viewer, body: { code } })).status).toBe(403);
});

test('a replaced link stops working at once, on an open socket too, and the replacing can be retried', async () => {
  const tournament = await TestTournament.create({ setup: { entries: entries(2) } });
  const byIdAlone = await tournament.listen(null);
  const first = await tournament.link('watch');
  const parent = await tournament.listen(first);
  await tournament.link('watch');
  await soon(() => expect([byIdAlone.closeCode, parent.closeCode]).toEqual([1008, 1008]));
  expect((await tournament.get('', first)).code).toBe('link-replaced');

  const replace = { id: 'once', type: 'replace-link', link: 'director', secret: newSecret() } as const;
  expect(await tournament.do(replace)).toEqual(await tournament.do(replace));
  expect((await tournament.get('/log')).status).toBe(403);
  expect((await tournament.view(replace.secret)).role).toBe('director');
  expect((await tournament.try({ ...replace, id: 'twice', link: 'watch' }, replace.secret)).code).toBe('secret-in-use');
});

test('24 devices at one address all join, five of them after a mistyped code', async () => {
  const tournament = await TestTournament.create({ setup: { entries: entries(24) } });
  const code = (await tournament.view()).links.joinCode!;
  const mistyped = (code[0] === 'A' ? 'B' : 'A') + code.slice(1);
  const typed = ` ${code.slice(0, 4)} - ${code.slice(4)}`.toLowerCase();
  await Promise.all(
    entries(24).map(async (_, index) => {
      const secret = newSecret();
      if (index < 5) expect((await api('/join', { secret, body: { code: mistyped } })).code).toBe('unknown-code');
      expect((await api('/join', { secret, body: { code: typed } })).json).toEqual({
        kind: 'tournament',
        id: tournament.id,
      });
      await tournament.do({ type: 'claim', player: index + 1 }, secret);
    }),
  );
  expect((await tournament.view()).players.filter(({ isClaimed }) => isClaimed)).toHaveLength(24);
  await tournament.do({ type: 'replace-join-code', isOpen: true });
  expect((await api('/join', { secret: newSecret(), body: { code } })).code).toBe('unknown-code');
});
