import type { Browser, Page } from '@playwright/test';
import { createWriteStream } from 'node:fs';
import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { listedPlayer, ratingListLines } from '../../../../test/rating-list.ts';
import { startServer } from '../../../../test/server.ts';
import { TestTournament } from '../../../../test/tournament.ts';
import { launchBrowser } from '../browser/launch.ts';
import { median } from '../measure.ts';
import { checkTarget, printTable } from '../report.ts';

export const summary = 'A rating list of a million lines, opened and searched in a browser (Linux only)';

const LINES = 1_000_000;
const RUNS = 5;

type Run = { readonly seconds: number; readonly beforeMb: number; readonly peakMb: number; readonly slowestMs: number };

/** Of the largest renderer, which holds the page and its workers. `VmHWM` is its peak so far. */
async function rendererMb(browser: Browser, field: 'VmRSS' | 'VmHWM'): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(async ({ id }) =>
      Number(new RegExp(`${field}:\\s*(\\d+)`).exec(await readFile(`/proc/${id}/status`, 'utf8'))![1]),
    );
  return Math.max(...(await Promise.all(sizes))) / 1024;
}

/** From the text going into the field until the page shows other results. */
function timeSearch(page: Page, typed: string): Promise<number> {
  return page.getByLabel('Name or FIDE id').evaluate(async (input: HTMLInputElement, text) => {
    const changed = new Promise((resolve) => {
      new MutationObserver(resolve).observe(input.closest('section')!, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    const startMs = performance.now();
    input.value = text;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    await changed;
    return performance.now() - startMs;
  }, typed);
}

async function openList(href: string, file: string): Promise<Run> {
  const browser = await launchBrowser('--no-proxy-server');
  try {
    const page = await browser.newPage();
    await page.goto(href);
    await page.getByRole('tab', { name: 'Arbiter' }).click();
    await page.getByRole('button', { name: 'Rating list' }).click();
    const beforeMb = await rendererMb(browser, 'VmRSS');
    const startMs = performance.now();
    await page.getByLabel('Open a rating list').setInputFiles(file);
    await page.getByText('The list has 1,000,000 players').waitFor({ timeout: 120_000 });
    const seconds = (performance.now() - startMs) / 1000;
    const { firstName, lastName, fideId } = listedPlayer(LINES - 1);
    const times: number[] = [];
    // The shortest searches fit the most players: one in eight has a name that starts with any one syllable.
    for (const typed of ['ka', `${firstName} ${lastName}`, 'lo mi', fideId, 'sa', 'nobody', lastName])
      times.push(await timeSearch(page, typed));
    return { seconds, beforeMb, peakMb: await rendererMb(browser, 'VmHWM'), slowestMs: Math.max(...times) };
  } finally {
    await browser.close();
  }
}

export async function run(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'pawnhall-list-'));
  const file = join(folder, 'players.txt');
  const server = await startServer();
  const tournament = await TestTournament.create(server.url, { settings: { isRated: true } });
  try {
    await pipeline(ratingListLines(LINES), createWriteStream(file));
    console.log(`The file has ${Math.round((await stat(file)).size / 1e6)} MB.\n`);
    const runs: Run[] = [];
    while (runs.length < RUNS) runs.push(await openList(server.url + tournament.href, file));
    printTable(
      ['Run', 'Read, s', 'Tab before, MB', 'Tab at its peak, MB', 'Slowest search, ms'],
      runs.map(({ seconds, beforeMb, peakMb, slowestMs }, index) => [
        `${index + 1}`,
        seconds,
        beforeMb,
        peakMb,
        slowestMs,
      ]),
    );
    checkTarget('time to read, s', median(runs.map(({ seconds }) => seconds)), { atMost: 15 });
    checkTarget('memory for the list, MB', median(runs.map(({ peakMb, beforeMb }) => peakMb - beforeMb)), {
      atMost: 200,
    });
    checkTarget('slowest search, ms', median(runs.map(({ slowestMs }) => slowestMs)), { atMost: 100 });
  } finally {
    tournament.client.close();
    await server.stop();
    await rm(folder, { recursive: true });
  }
}
