import type { Uci } from '@pawnhall/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Table } from '../runtime/table.ts';

const MOVE_EVERY_MS = 2000;

/** Every table plays `moves`, one each two seconds, spread evenly. Gives each move's time to reach the opponent. */
export async function playRound(
  tables: readonly Table[],
  moves: readonly Uci[],
  stop?: AbortSignal,
): Promise<number[]> {
  const startMs = performance.now();
  const games = tables.map(async (table, board) => {
    const delays: number[] = [];
    for (const [index, uci] of moves.entries()) {
      await sleep(Math.max(0, startMs + (index + board / tables.length) * MOVE_EVERY_MS - performance.now()));
      if (stop?.aborted) break;
      delays.push(await table.move(index + 1, uci));
    }
    return delays;
  });
  return (await Promise.all(games)).flat();
}
