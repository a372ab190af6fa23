import type { Browser, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../../../test/server.ts';
import { launchBrowser } from '../browser/launch.ts';
import { openOnlineRound } from '../crowd/online-round.ts';
import { playRound } from '../crowd/play-round.ts';
import { median, percentile } from '../measure.ts';
import { checkTarget, printTable } from '../report.ts';
import { gameOf } from '../runtime/table.ts';

export const summary = 'Frames of a wall of 50 live boards, with the processor slowed four times';

const BOARDS = 50;
const RUNS = 5;
/** More than enough: the round is stopped once both screens have been watched, after about 18. */
const PLIES = 100;
/** Longer than the wall shows one page. */
const WATCHED_MS = 13_000;
const WORK = ['Task', 'Script', 'RecalcStyle', 'Layout'];
const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;

const SCREENS = [
  { name: 'The wall at 1080p, paging', below: '/wall', viewport: { width: 1920, height: 1080 } },
  { name: 'The viewers’ page, all 50 in sight', below: '', viewport: { width: 1440, height: 3000 } },
];

function frameGapsMs(page: Page, forMs: number): Promise<number[]> {
  return page.evaluate(async (ms) => {
    const times: number[] = [];
    while (times.length < 2 || times.at(-1)! - times[0]! < ms) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]!);
  }, forMs);
}

type Watched = { gaps: number[]; busy: number[] };

async function watch(page: Page): Promise<Watched> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await devTools.send('Performance.enable');
  const gaps = await frameGapsMs(page, WATCHED_MS);
  const { metrics } = await devTools.send('Performance.getMetrics');
  const busy = WORK.map(
    (work) => (100_000 * metrics.find(({ name }) => name === `${work}Duration`)!.value) / WATCHED_MS,
  );
  return { gaps, busy };
}

/** One round, watched on each screen in turn. */
async function watchRound(browser: Browser, origin: string): Promise<Watched[]> {
  const { id, tables } = await openOnlineRound(origin, BOARDS);
  const stop = new AbortController();
  const round = playRound(tables, gameOf(PLIES), stop.signal);
  // The wall shows a board once both have moved, which takes two turns of two seconds.
  await sleep(4000);
  const watched = [];
  for (const { below, viewport } of SCREENS) {
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    await page.goto(`${origin}/t/${id}${below}`);
    await page.getByRole('timer').first().waitFor();
    await sleep(1000);
    watched.push(await watch(page));
    await page.close();
  }
  stop.abort();
  await round;
  for (const table of tables) table.close();
  return watched;
}

function medianAndRange(figures: readonly number[]): string {
  const [middle, least, most] = [median(figures), Math.min(...figures), Math.max(...figures)].map(Math.round);
  return `${middle} (${least}–${most})`;
}

export async function run(): Promise<void> {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const rounds: Watched[][] = [];
  try {
    while (rounds.length < RUNS) rounds.push(await watchRound(browser, server.url));
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
  const measured = SCREENS.map(({ name }, screen) => ({ name, runs: rounds.map((round) => round[screen]!) }));

  printTable(
    ['Between frames, ms', 'Median', 'p95', 'p99', 'Longest'],
    measured.map(({ name, runs }) => [
      name,
      ...[0.5, 0.95, 0.99, 1].map((share) => medianAndRange(runs.map(({ gaps }) => percentile(gaps, share)))),
    ]),
  );
  printTable(
    ['The page’s thread, % of the time', 'Busy', 'Script', 'Style', 'Layout'],
    measured.map(({ name, runs }) => [
      name,
      ...WORK.map((_, work) => medianAndRange(runs.map(({ busy }) => busy[work]!))),
    ]),
  );
  for (const { name, runs } of measured) {
    const p95 = median(runs.map(({ gaps }) => percentile(gaps, 0.95)));
    checkTarget(`${name}: frames of 60 Hz at p95`, Math.round(p95 / FRAME_MS), { atMost: 2 });
  }
}
