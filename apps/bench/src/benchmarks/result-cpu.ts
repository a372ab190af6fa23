import { setTimeout as sleep } from 'node:timers/promises';
import { openLastRound, type LastRound } from '../desk/last-round.ts';
import { median } from '../measure.ts';
import { printTable } from '../report.ts';
import { withCpuTime } from '../runtime/process-cpu.ts';
import { checkRatios, repeat } from '../runs.ts';
import { startApp } from '../runtime/start.ts';

export const summary =
  'The server’s CPU for a result with a tablet and a wall open, at 2,000 players and 60. Linux only.';

const SIZES = [2000, 60];
/** As many as there are from one checkpoint to the next, so that every run pays for one. */
const RESULTS_A_RUN = 200;
/** Keeps within what one secret may send. */
const PAUSE_MS = 10;

type Server = { readonly round: LastRound; cpuMs(): number; stop(): Promise<void> };

/** The servers take turns, so that other load on the machine affects both equally. */
async function cpuMsOfResult(servers: readonly Server[]): Promise<number[]> {
  const before = servers.map((server) => server.cpuMs());
  for (let result = 0; result < RESULTS_A_RUN; result++) {
    for (const { round } of servers) {
      await round.enterResult();
      await sleep(PAUSE_MS);
    }
  }
  return servers.map((server, index) => (server.cpuMs() - before[index]!) / RESULTS_A_RUN);
}

export async function run(): Promise<void> {
  const servers: Server[] = [];
  for (const size of SIZES) {
    const app = await withCpuTime(startApp);
    servers.push({ ...app, round: await openLastRound(app.origin, size) });
  }
  // To warm up.
  await cpuMsOfResult(servers);
  const runs = await repeat(() => cpuMsOfResult(servers));
  for (const server of servers) {
    server.round.close();
    await server.stop();
  }
  printTable(
    ['Players', 'CPU for a result, ms'],
    SIZES.map((size, index) => [size, median(runs.map((costs) => costs[index]!))]),
  );
  checkRatios(
    'CPU at 2,000 players over that at 60',
    runs.map(([large = NaN, small = NaN]) => large / small),
    1.5,
  );
}
