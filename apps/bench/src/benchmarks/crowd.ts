import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd } from '../crowd/crowd.ts';
import { median, percentile } from '../measure.ts';
import { checkTarget, printTable } from '../report.ts';
import { ratiosAt } from '../runtime/compare-moves.ts';
import { checkRatios, repeat, RUNS } from '../runs.ts';
import { startApp, startBareRelay, startMeteredApp } from '../runtime/start.ts';
import { appTable, bareTable, gameOf } from '../runtime/table.ts';

export const summary = 'Up to 1,000 viewers of one game, beside a bare Durable Object that broadcasts';

const SIZES = [10, 100, 1000];
const WARM_UP_MOVES = 10;
const MOVES_A_RUN = 20;
const COUNTED_MOVES = 10;
const PAUSE_MS = 150;
/** Time for the count of viewers to settle, so that its broadcasts are not counted as the cost of a move. */
const settleMs = (size: number): number => (size > 100 ? 22_000 : 3000);

async function measureDelay(): Promise<void> {
  const [app, bare] = await Promise.all([startApp(), startBareRelay()]);
  const [ours, theirs] = [new Crowd(await appTable(app.origin)), new Crowd(await bareTable(bare.origin))];
  const moves = gameOf(SIZES.length * (WARM_UP_MOVES + RUNS * MOVES_A_RUN));
  let ply = 0;
  async function play(count: number): Promise<number[][]> {
    const delays: number[][] = [[], []];
    for (const uci of moves.slice(ply, ply + count)) {
      ply++;
      for (const [index, crowd] of [ours, theirs].entries()) {
        await sleep(PAUSE_MS);
        delays[index]!.push(...(await crowd.watch(ply, uci)));
      }
    }
    return delays;
  }

  const rows: number[][] = [];
  let runs: number[][][] = [];
  for (const size of SIZES) {
    for (const crowd of [ours, theirs]) await crowd.growTo(size);
    await sleep(settleMs(size));
    await play(WARM_UP_MOVES);
    runs = await repeat(() => play(MOVES_A_RUN));
    const figure = (kind: number, share: number): number => median(runs.map((run) => percentile(run[kind]!, share)));
    rows.push([size, figure(0, 0.5), figure(0, 0.99), figure(1, 0.5), figure(1, 0.99)]);
  }
  for (const crowd of [ours, theirs]) crowd.leave();
  await Promise.all([app.stop(), bare.stop()]);

  printTable(['Viewers', 'Pawnhall median, ms', 'Pawnhall p99', 'Bare median', 'Bare p99'], rows);
  checkTarget('moves that a viewer missed or got twice', ours.faults, { atMost: 0 });
  checkRatios('p99 over the bare object’s at 1,000 viewers', ratiosAt(0.99, runs), 1.5);
}

async function countMessages(): Promise<void> {
  const app = await startMeteredApp();
  const crowd = new Crowd(await appTable(app.origin));
  const moves = gameOf(SIZES.length * COUNTED_MOVES);
  const rows: number[][] = [];
  let ply = 0;
  for (const size of SIZES) {
    await crowd.growTo(size);
    await sleep(settleMs(size));
    await app.readMeter();
    for (let move = 0; move < COUNTED_MOVES; move++) await crowd.watch(ply + 1, moves[ply++]!);
    const { GAME, FEED, FEED_BELOW } = await app.readMeter();
    const counts = [GAME?.messagesSent, FEED?.requests, FEED_BELOW?.requests, FEED?.messagesSent, FEED?.rowsWritten];
    rows.push([size, ...counts.map((count = 0) => count / COUNTED_MOVES)]);
  }
  crowd.leave();
  await app.stop();
  console.log('\nPer move:');
  printTable(
    ['Viewers', 'Game: socket messages', 'Game: calls', 'Feeds: calls', 'Feeds: socket messages', 'Feeds: rows'],
    rows,
  );
}

export async function run(): Promise<void> {
  await measureDelay();
  await countMessages();
}
