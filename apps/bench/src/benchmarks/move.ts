import { checkTarget } from '../report.ts';
import { printDelays, ratiosAt, timeMoves } from '../runtime/compare-moves.ts';
import { checkRatios, repeat } from '../runs.ts';
import { startApp, startBareRelay, startMeteredApp } from '../runtime/start.ts';
import { appTable, bareTable, gameOf } from '../runtime/table.ts';

export const summary = 'A move from mover to opponent, beside a bare Durable Object; rows written per ply';

const PLIES = 80;

async function measureLatency(): Promise<void> {
  const runs = await repeat(async () => {
    const [app, bare] = await Promise.all([startApp(), startBareRelay()]);
    const delays = await timeMoves([() => appTable(app.origin), () => bareTable(bare.origin)]);
    await Promise.all([app.stop(), bare.stop()]);
    return delays;
  });
  printDelays(['Pawnhall', 'Bare object'], runs);
  checkRatios('median over the bare object’s', ratiosAt(0.5, runs), 1.2);
}

async function measureRows(): Promise<void> {
  const app = await startMeteredApp();
  const table = await appTable(app.origin);
  const setUp = await app.readMeter();
  for (const [index, uci] of gameOf(PLIES).entries()) await table.move(index + 1, uci);
  const play = await app.readMeter();
  table.close();
  await app.stop();
  console.log(`Rows written to make a game and seat two players: ${setUp.GAME!.rowsWritten}`);
  checkTarget('rows written per ply, alarms included', play.GAME!.rowsWritten / PLIES, { atMost: 1.1 });
}

export async function run(): Promise<void> {
  await measureLatency();
  await measureRows();
}
