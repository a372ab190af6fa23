import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../../../test/server.ts';
import { printDelays, ratiosAt, timeMoves } from '../runtime/compare-moves.ts';
import { checkRatios, repeat } from '../runs.ts';
import { appTable } from '../runtime/table.ts';

export const summary = 'A move through the front of `pawnhall serve`, beside one sent straight to its runtime';

export async function run(): Promise<void> {
  const runs = await repeat(async () => {
    const server = await startServer();
    try {
      const { port } = JSON.parse(readFileSync(join(server.data, 'runtime.json'), 'utf8')) as { port: number };
      return await timeMoves([() => appTable(server.url), () => appTable(`http://127.0.0.1:${port}`)]);
    } finally {
      await server.stop();
    }
  });
  printDelays(['Through the front', 'Straight to the runtime'], runs);
  checkRatios('median through the front over that without', ratiosAt(0.5, runs), 1.2);
}
