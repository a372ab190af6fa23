import { newSecret } from '@pawnhall/protocol/client';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../../test/server.ts';
import { TestTournament } from '../../../test/tournament.ts';
import { scratchFolder } from './data-folder.ts';
import { BIN, runCli } from './run-cli.ts';

const server = await startServer();
afterAll(() => server.stop());

const pgn = (board, moves) => `[Board "${board}"]\n\n${moves}`;

async function hall() {
  const entries = ['Ann', 'Ben', 'Cy', 'Di'].map((name) => ({ name, attendance: 'present' }));
  const tournament = await TestTournament.create(server.url, { entries });
  onTestFinished(() => tournament.client.close());
  const secret = newSecret();
  await tournament.publish();
  await tournament.send({ type: 'replace-link', link: 'relay', secret });
  const shown = async () => (await fetch(`${server.url}/api/tournaments/${tournament.id}/rounds/1/pgn`)).text();
  return { tournament, shown, link: `${server.url}/t/${tournament.id}/relay#key=${secret}` };
}

test('it follows a folder as its files change, and stops when the link is ended', async () => {
  const { tournament, shown, link } = await hall();
  const folder = scratchFolder();
  writeFileSync(join(folder, 'one.pgn'), pgn(1, '1. e4 {[%clk 1:2'));
  writeFileSync(join(folder, 'two.PGN'), pgn(2, '1. d4 *'));
  const relay = spawn(process.execPath, [BIN, 'relay', link, folder], { stdio: 'ignore' });
  const exit = once(relay, 'exit');
  onTestFinished(() => void relay.kill());
  const sees = (moves) => vi.waitFor(async () => expect(await shown()).toContain(moves), { timeout: 20_000 });
  await sees('1. d4 *');
  writeFileSync(join(folder, 'one.pgn'), pgn(1, '1. e4 c5 *'));
  await sees('1. e4 c5 *');
  await tournament.send({ type: 'replace-link', link: 'relay', secret: null });
  writeFileSync(join(folder, 'one.pgn'), pgn(1, '1. e4 c5 2. Nf3 *'));
  expect(await exit).toEqual([1, null]);
});

test('once: each game gets a line, and a bad one fails the command but not the others', async () => {
  const { shown, link } = await hall();
  const file = join(scratchFolder(), 'games.pgn');
  writeFileSync(file, `${pgn(1, '1. e5 *')}\n\n${pgn(2, '1. c4 *')}`);
  const { status, stdout } = runCli(['relay', '--once', '--json', link, file]);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { board: 1, status: 'unreadable', error: expect.stringContaining('e5') },
    { board: 2, status: 'taken', plies: 1 },
  ]);
  expect([status, (await shown()).includes('1. c4')]).toEqual([1, true]);
});

test('a wrong link or path is named', async () => {
  expect(runCli(['relay', '--once', `${server.url}/t/abc`, 'games.pgn']).stderr).toContain('not a relay link');
  expect(runCli(['relay', '--once', (await hall()).link, 'no-such.pgn']).stderr).toContain('Cannot read no-such.pgn');
});
