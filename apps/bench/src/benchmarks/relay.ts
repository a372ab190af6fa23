import { formatPgn } from '@pawnhall/engine/pgn';
import { sendRoundPgn } from '@pawnhall/protocol/tournament';
import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../../../test/server.ts';
import { launchBrowser } from '../browser/launch.ts';
import { createBigTournament } from '../desk/big-tournament.ts';
import { median, percentile } from '../measure.ts';
import { must } from '../must.ts';
import { checkTarget, printTable } from '../report.ts';
import { gameOf } from '../runtime/table.ts';

export const summary = '100 relayed wooden boards: from an upload of the whole round to the move on the wall';

const BOARDS = 100;
const FIRST_PLY = 60;
const UPLOADS = 20;
const UPLOAD_EVERY_MS = 500;

const GAMES = Array.from({ length: BOARDS }, (_, index) => gameOf(FIRST_PLY + 2 * UPLOADS, index + 1));

function roundPgn(plies: readonly number[]): string {
  return GAMES.map((game, index) => {
    const moves = game.slice(0, plies[index]).map((uci, ply) => ({ uci, clockMs: 5_400_000 - 30_000 * ply }));
    return formatPgn({ tags: { Board: String(index + 1) }, moves, result: '*' });
  }).join('\n');
}

/** Until the frame after the featured board's pieces have changed. */
async function timeUpload(wall: Page, send: () => Promise<unknown>): Promise<number> {
  const watcher = await wall.locator('.featured .position').evaluateHandle((board) => ({
    drawn: new Promise((resolve) => {
      const draw = (): unknown => requestAnimationFrame(() => setTimeout(resolve));
      new MutationObserver(draw).observe(board, { subtree: true, childList: true, attributes: true });
    }),
  }));
  const startMs = performance.now();
  const [endMs] = await Promise.all([watcher.evaluate(({ drawn }) => drawn).then(() => performance.now()), send()]);
  return endMs - startMs;
}

export async function run(): Promise<void> {
  const server = await startServer();
  const browser = await launchBrowser('--no-proxy-server');
  const tournament = await createBigTournament(server.url, 2 * BOARDS, 9);
  try {
    await tournament.publish();
    const plies = GAMES.map(() => FIRST_PLY);
    const send = async (pgn: string): Promise<unknown> =>
      must(await sendRoundPgn(tournament.secret, tournament.id, { round: 1 }, pgn, { origin: server.url }));
    await send(roundPgn(plies));
    const wall = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    const rows: [string, number, number][] = [];
    for (const moving of [5, BOARDS]) {
      const times: number[] = [];
      while (times.length < UPLOADS) {
        // The wall turns its page after some seconds, and starts from the featured board.
        if (times.length % 5 === 0) await wall.goto(`${server.url}/t/${tournament.id}/wall`);
        await sleep(UPLOAD_EVERY_MS);
        for (let board = 0; board < moving; board++) plies[board]!++;
        const pgn = roundPgn(plies);
        times.push(await timeUpload(wall, () => send(pgn)));
      }
      rows.push([`${moving} of ${BOARDS} boards have moved`, median(times), percentile(times, 1)]);
    }
    printTable(['Upload to wall, ms', 'Median', 'Slowest'], rows);
    checkTarget('slowest upload to wall, ms', Math.max(...rows.map(([, , slowest]) => slowest)), { atMost: 1000 });
  } finally {
    tournament.client.close();
    await browser.close();
    await server.stop();
  }
}
