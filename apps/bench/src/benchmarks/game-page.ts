import { createOnlineGame } from '@pawnhall/protocol/client';
import type { Browser, Page } from '@playwright/test';
import {
  inLanguage,
  MOST_GZIPPED_BYTES,
  recordScripts,
  totalOf,
  type Script,
} from '../../../../test/game-page-size.ts';
import { startServer } from '../../../../test/server.ts';
import { LANGUAGES } from '../../../web/src/lib/i18n/languages.ts';
import { launchBrowser } from '../browser/launch.ts';
import { startSlowRelay, type SlowRelay } from '../browser/slow-relay.ts';
import { tapToPaint, type Paint } from '../browser/tap-to-paint.ts';
import { median } from '../measure.ts';
import { checkTarget, printTable } from '../report.ts';

export const summary = 'The game page: the JavaScript that it loads, and how soon a moved piece is painted.';

const DELAYS_MS = [0, 300];
const MOVES = 'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 b1d2 a7a6 c4b3 c5a7 h2h3 h7h6'.split(' ');

type Player = { readonly page: Page; readonly scripts: () => Promise<Script[]> };

/** A first visit, by the invitation, with nothing cached. */
async function join(browser: Browser, link: string, color: string): Promise<Player> {
  // The service worker's copy for offline use is fetched later, in the background, and is not what the page loads.
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const scripts = recordScripts(page);
  await page.goto(link);
  await page.getByRole('button', { name: `Play as ${color}` }).click();
  return { page, scripts };
}

async function playGame(
  browser: Browser,
  relay: SlowRelay,
  delayMs: number,
): Promise<{ paints: Paint[]; scripts: Script[] }> {
  relay.delayMs = 0;
  const game = await createOnlineGame({ clock: { initialMs: 600_000, incrementMs: 0 } }, { origin: relay.url });
  if (!game.ok) throw new Error(game.error.message);
  const link = `${relay.url}/g/${game.value.id}#invite=${game.value.invite}`;
  const players = [await join(browser, link, 'White'), await join(browser, link, 'Black')];

  relay.delayMs = delayMs;
  const paints: Paint[] = [];
  for (const [ply, uci] of MOVES.entries()) {
    const { page } = players[ply % 2]!;
    await page.getByText('Your turn').waitFor();
    // A person lets the opponent's piece come to rest.
    await page.waitForTimeout(400);
    paints.push(await tapToPaint(page, uci));
  }
  const scripts = await players[1]!.scripts();
  for (const { page } of players) await page.close();
  return { paints, scripts };
}

/** From the home page, through the share panel and its QR code, to the board. */
async function makersScripts(browser: Browser, origin: string): Promise<Script[]> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const scripts = recordScripts(page);
  await page.goto(origin);
  await page.getByRole('button', { name: 'Play a friend' }).click();
  // The maker's colour is drawn by lot, so the friend takes whichever is left.
  const friend = await join(browser, await page.getByLabel('Invitation link', { exact: true }).inputValue(), '');
  await page.locator('cg-board').waitFor();
  await page.waitForLoadState('networkidle');
  const loaded = await scripts();
  for (const one of [page, friend.page]) await one.close();
  return loaded;
}

export async function run(): Promise<void> {
  const server = await startServer();
  const relay = await startSlowRelay(server.port);
  const browser = await launchBrowser();
  try {
    const games = [];
    for (const delayMs of DELAYS_MS) games.push({ delayMs, ...(await playGame(browser, relay, delayMs)) });

    relay.delayMs = 0;
    const visits = { invited: games[0]!.scripts, maker: await makersScripts(browser, relay.url) };
    const gzippedIn = async (scripts: Script[], code: string): Promise<number> =>
      totalOf(await inLanguage(scripts, code), 'gzippedBytes') / 1000;
    const inEach = (scripts: Script[]): Promise<number[]> =>
      Promise.all(LANGUAGES.map(({ code }) => gzippedIn(scripts, code)));
    const [invited, maker] = [await inEach(visits.invited), await inEach(visits.maker)];
    const gzipped = Math.max(...invited);
    printTable(
      ['KB gzipped', 'Scripts', ...LANGUAGES.map(({ code }) => code)],
      [
        ['Invited player', visits.invited.length, ...invited],
        ['Maker, from the home page', visits.maker.length, ...maker],
      ],
    );
    printTable(
      ['Delay each way, ms', 'Moves', 'Painted in the first frame', 'Median ms from tap to frame'],
      games.map(({ delayMs, paints }) => [
        delayMs,
        paints.length,
        paints.filter(({ frames }) => frames === 1).length,
        median(paints.map(({ ms }) => ms)),
      ]),
    );

    checkTarget('KB of gzipped JavaScript, in the largest language', gzipped, { atMost: MOST_GZIPPED_BYTES / 1000 });
    for (const { delayMs, paints } of games) {
      const frames = Math.max(...paints.map((paint) => paint.frames));
      checkTarget(`Frames to paint the slowest move, with ${delayMs} ms of delay`, frames, { atMost: 1 });
    }
  } finally {
    await browser.close();
    relay.close();
    await server.stop();
  }
}
