// Records what this version says and stores, for every later one to be tested against. Run it once for a release:
//   node --conditions=@pawnhall/source apps/cli/test/releases/record.ts 0.2.0
import { NO_PROGRESS } from '@pawnhall/tournament/teaching';
import { draftRound, USUAL_TEAM_PLAY } from '@pawnhall/tournament/tournament';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startServer } from '../../../../test/server.ts';
import { exportedNames } from './exported-names.ts';
import { exchange, type Exchange } from './exchange.ts';

const folder = fileURLToPath(new URL(`fixtures/${process.argv[2]}`, import.meta.url));
if (!process.argv[2] || existsSync(folder)) throw new Error('Name a release that has not been recorded yet.');

const [teacher, ana, bo] = ['teacher', 'ana', 'bo'].map((name) => `${name}-secret`.padEnd(24, '0'));
const ROSTER =
  'Name,Age,Group\nAna Silva,10,Chess\nBo Chen,7,Chess\nChloé Roy,9,Chess\nDan O’Neil,11,Chess\n=1+1,8,Chess';

const data = mkdtempSync(join(tmpdir(), 'pawnhall-release-'));
const server = await startServer({ data });
const conversation: Exchange[] = [];

async function call(path: string, secret?: string, body?: object) {
  // Objects tell one another after they have answered.
  if (!body) await sleep(1000);
  conversation.push(await exchange(server.url, { path: `/api${path}`, secret, body }));
  console.log(conversation.at(-1).status, path, body?.type ?? '');
  return conversation.at(-1).answer;
}

const command = (path: string, secret: string, body: object) =>
  call(`${path}/commands`, secret, { id: `${conversation.length}`, ...body });

await call('/health');
const { id: friendlyId, invite } = await call('/games', undefined, {
  variant: 'standard',
  clock: { initialMs: 600_000, incrementMs: 2000 },
});
const friendly = `/games/${friendlyId}`;
await command(friendly, ana, { type: 'join', invite, color: 'white', name: 'Ana' });
await command(friendly, bo, { type: 'join', invite });
await command(friendly, ana, { type: 'move', uci: 'e2e4', ply: 1 });
await call(`${friendly}/socket?hello`, bo, { id: 'by-socket', type: 'move', uci: 'e7e5', ply: 2 });
await command(friendly, ana, { type: 'move', uci: 'e4e5', ply: 3 });
await command(friendly, teacher, { type: 'resign' });
await command(friendly, ana, { type: 'offer', offer: 'draw' });
await command(friendly, bo, { type: 'decline', offer: 'draw' });
await command(friendly, bo, { type: 'give-time' });
await command(friendly, ana, { type: 'resign' });
await command(friendly, ana, { type: 'shake-hands' });

const club = `/clubs/${(await call('/clubs', teacher, { name: 'Oak Lane', roster: ROSTER })).id}`;
const meeting = `/tournaments/${(await command(club, teacher, { type: 'start-meeting', date: '2026-10-06', clock: null })).tournament}`;
const { view: entered } = await call(meeting, teacher);
await command(meeting, teacher, { type: 'publish', drafts: draftRound(entered).drafts });
const [online, wooden] = (await call(meeting, teacher)).view.pairings;
for (const [secret, player] of [
  [ana, online.white],
  [bo, online.black],
]) {
  await call('/join', secret, { code: entered.links.joinCode });
  await call(meeting, secret);
  await command(meeting, secret, { type: 'claim', player });
  await command(meeting, secret, { type: 'sit', pairing: online.id });
}
const board = `/games/${(await call(meeting, teacher)).view.pairings[0].game.id}`;
await command(board, ana, { type: 'move', uci: 'd2d4', ply: 1 });
await command(meeting, teacher, { type: 'set-result', pairing: wooden.id, attempt: 1, result: '1/2-1/2' });

const trf = await call(`${meeting}/trf`, teacher);
const imported = `/tournaments/${(await call('/tournaments', teacher, { trf })).id}`;

const [family, visitor] = ['family', 'visitor'].map((name) => `${name}-secret`.padEnd(24, '0'));
const fen = '8/8/8/8/3N4/8/8/8 w - - 0 1';
const steps = [
  { parent: null, fen, move: null, shapes: [{ from: 'd4', to: 'f5', color: 'green' }], note: 'A lone knight' },
];
const tasks = [{ kind: 'lesson', lesson: 'one-step', exercises: ['step', 'march'] }];
const homework = { key: 'week', group: null, date: '2026-10-06', due: null, tasks };
for (const body of [
  { type: 'save-lesson', lesson: { key: 'knight', title: 'The knight', steps, orientation: 'white' } },
  { type: 'show-board', board: { steps, at: 0, orientation: 'white' } },
  { type: 'set-homework', homework },
  { type: 'share-member', member: 1, secret: family },
  { type: 'replace-public-link', secret: visitor },
  { type: 'configure', settings: { notices: ['Bring a pencil.'] } },
])
  await command(club, teacher, body);
const progress = { ...NO_PROGRESS, solved: ['one-step/step'], missed: ['one-step/march'], pawnTrophies: [1] };
await call(`${club}/members/1/progress`, family, progress);

// A round of each format that waits for its director, with one result.
const formats: string[] = [];
const entries = ['Ana Silva', 'Bo Chen', 'Chloé Roy', 'Dan O’Neil'].map((name, at) => ({
  name,
  rating: 1800 - 50 * at,
  school: at % 2 ? 'Elm Park' : 'Oak Lane',
  attendance: 'present',
}));
const teams = { system: 'round-robin', teamPlay: { ...USUAL_TEAM_PLAY, boards: 2 } };
for (const section of [{ system: 'round-robin' }, { system: 'knockout' }, { system: 'keizer' }, teams]) {
  const setup = { settings: { name: section.system, date: '2026-10-06' }, sections: [section], entries };
  const path = `/tournaments/${(await call('/tournaments', teacher, { setup })).id}`;
  await command(path, teacher, { type: 'publish', drafts: draftRound((await call(path, teacher)).view).drafts });
  await command(path, teacher, { type: 'set-result', pairing: 1, attempt: 1, result: '1-0' });
  formats.push(path);
}

const firstReading = conversation.length;
for (const path of [friendly, `${friendly}/pgn`, `${friendly}/socket`, board]) await call(path);
for (const path of ['/standings', '/live', '/live/socket', '/rounds/1/pgn']) await call(meeting + path);
for (const path of [meeting, `${meeting}/log`, `${meeting}/csv`, `${imported}/standings`, `${imported}/trf`])
  await call(path, teacher);
for (const path of [club, `${club}/table`, `${club}/roster.csv`]) await call(path, teacher);

for (const path of ['/lessons/knight', '/homework/week']) await call(club + path, teacher);
await call(`${club}/members/1/progress`, family);
await call(`${club}/public`, visitor);
for (const path of formats) await call(path, teacher);

const backups = {
  club: (await exchange(server.url, { path: `/api${club}/export`, secret: teacher })).answer,
  tournament: (await exchange(server.url, { path: `/api${meeting}/backup`, secret: teacher })).answer,
};
await server.stop();

// The game that was left unfinished, and a move that goes on with it.
const sequel = { path: `/api${board}/commands`, secret: bo, body: { id: 'later', type: 'move', uci: 'd7d5', ply: 2 } };
mkdirSync(folder, { recursive: true });
cpSync(data, join(folder, 'data'), { recursive: true, filter: (path) => !/(backups|lock|-shm)$/.test(path) });
writeFileSync(join(folder, 'conversation.json'), JSON.stringify({ conversation, firstReading, sequel }));
writeFileSync(join(folder, 'exports.json'), JSON.stringify(await exportedNames()));
for (const [name, backup] of Object.entries(backups))
  writeFileSync(join(folder, `${name}-backup.json`), JSON.stringify(backup));
rmSync(data, { recursive: true });
