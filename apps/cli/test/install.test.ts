import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'pawnhall-install-'));
const LONG = { timeout: 600_000 };
afterAll(() => rmSync(scratch, { recursive: true, force: true }), LONG.timeout);

// As in a user's own shell: the machine's Node, and none of the settings of the npm that runs these tests.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

function npm(cwd: string, ...args: string[]) {
  return execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function pack(...args: string[]) {
  const folder = mkdtempSync(join(scratch, 'packed-'));
  npm(root, 'pack', '--ignore-scripts', '--pack-destination', folder, ...args);
  return readdirSync(folder).map((file) => join(folder, file));
}

function installInEmptyFolder(...specs: string[]) {
  const folder = mkdtempSync(join(scratch, 'user-'));
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specs);
  return folder;
}

async function expectToWork(cwd: string) {
  expect(existsSync(join(cwd, 'node_modules', 'stockfish'))).toBe(false);
  const review = ['--no', 'pawnhall', 'review', '--json', '--nodes', '1000', '-'];
  expect(execFileSync('npx', review, { cwd, env, input: 'f3 e5 g4', encoding: 'utf8' })).toContain('"blunder"');

  const child = spawn('npx', ['--no', 'pawnhall', 'serve', '--port', '0'], { cwd, env, detached: true });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-child.pid, 'SIGTERM');
    await closed;
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  await expect.poll(() => child.exitCode !== null || /running at \S+\n/.test(output), LONG).toBe(true);
  expect(output).toContain('running at');

  const url = output.match(/running at (\S+)/)[1];
  const page = await (await fetch(`${url}/learn`)).text();
  const script = await fetch(new URL(page.match(/\/_app\/[^" ]+\.js/)[0], url));
  expect(script.headers.get('Content-Type')).toContain('javascript');
  const [version] = readdirSync(join(cwd, 'node_modules', 'pawnhall', 'apps', 'web', 'build', 'stockfish'));
  expect((await fetch(`${url}/stockfish/${version}/fast.wasm`)).headers.get('Content-Type')).toBe('application/wasm');
  expect((await fetch(`${url}/api/games`, { method: 'POST', body: '{}' })).status).toBe(201);
}

test('installed from its tarball, it serves the whole app', LONG, async () => {
  await expectToWork(installInEmptyFolder(...pack()));
});

// It installs and builds the whole of the last commit again, which takes minutes.
test.runIf(process.env.PAWNHALL_THOROUGH)('installed from a git URL, it serves the whole app', LONG, async () => {
  await expectToWork(installInEmptyFolder(`git+${pathToFileURL(root).href}`));
});

test('the engine and the tournament package import with their types', LONG, () => {
  const folder = installInEmptyFolder(...pack('-w', 'packages/engine', '-w', 'packages/tournament'));
  const program = `
    import { legalMoves, startingPosition, type Position } from '@pawnhall/engine';
    import { parseRoster } from '@pawnhall/tournament/roster';
    import { pointSystem, type PointSystem } from '@pawnhall/tournament';
    const position: Position = startingPosition('standard');
    const points: PointSystem = pointSystem(3, 1);
    // @ts-expect-error It would pass if the types were missing, and so \`any\`.
    const wrong: string = points.win;
    console.log(legalMoves(position).length, wrong, parseRoster('Ann').ok);`;
  writeFileSync(join(folder, 'main.ts'), program);
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  const run = (...args: string[]) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  run(tsc, '--strict', '--module', 'nodenext', 'main.ts');
  expect(run('main.js').replace(/\p{Cc}\[\d+m/gu, '')).toBe('20 3 true\n');
});
