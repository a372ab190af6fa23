import type { LiveMessage } from '@pawnhall/protocol/feed';
import { setTimeout as sleep } from 'node:timers/promises';
import { openOnlineRound } from '../crowd/online-round.ts';
import { playRound } from '../crowd/play-round.ts';
import { checkTarget } from '../report.ts';
import { printDelays, ratiosAt } from '../runtime/compare-moves.ts';
import { checkRatios, repeat } from '../runs.ts';
import { startApp, startBareRelay } from '../runtime/start.ts';
import { bareTable, gameOf, openSocket, type Table } from '../runtime/table.ts';

export const summary =
  '100 games at once with a wall open, beside as many bare Durable Objects. [plies a run, by default 8]';

const BOARDS = 100;
const WARM_UP = { boards: 50, plies: 5 };

async function playWithWall(
  origin: string,
  boards: number,
  plies: number,
): Promise<{ delays: number[]; lost: number }> {
  const { id, tables } = await openOnlineRound(origin, boards);
  const wall = await openSocket(`${origin.replace('http', 'ws')}/api/tournaments/${id}/live/socket`);
  const seen = new Set<string>();
  wall.on('message', (data) => {
    const message = JSON.parse(String(data)) as LiveMessage;
    if (message.type === 'board' && message.board.ply > 0) seen.add(`${message.board.gameId} ${message.board.ply}`);
  });
  const delays = await playRound(tables, gameOf(plies));
  await sleep(1000);
  for (const open of [wall, ...tables]) open.close();
  return { delays, lost: boards * plies - seen.size };
}

async function playBare(origin: string, boards: number, plies: number): Promise<number[]> {
  const tables: Table[] = [];
  while (tables.length < boards) tables.push(await bareTable(origin));
  const delays = await playRound(tables, gameOf(plies));
  for (const table of tables) table.close();
  return delays;
}

export async function run([plies = '8']: string[]): Promise<void> {
  const [app, bare] = await Promise.all([startApp(), startBareRelay()]);
  let { lost } = await playWithWall(app.origin, WARM_UP.boards, WARM_UP.plies);
  await playBare(bare.origin, WARM_UP.boards, WARM_UP.plies);
  const runs = await repeat(async () => {
    const ours = await playWithWall(app.origin, BOARDS, Number(plies));
    lost += ours.lost;
    return [ours.delays, await playBare(bare.origin, BOARDS, Number(plies))];
  });
  await Promise.all([app.stop(), bare.stop()]);
  printDelays(['Pawnhall', 'Bare objects'], runs);
  checkTarget('moves that the wall missed', lost, { atMost: 0 });
  checkRatios('p99 over the bare objects’', ratiosAt(0.99, runs), 1.5);
}
