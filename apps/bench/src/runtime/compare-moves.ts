import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile } from '../measure.ts';
import { printTable } from '../report.ts';
import { gameOf, type Table } from './table.ts';

const PLIES = 80;
const WARM_UP_GAMES = 4;
const GAMES = 8;
const PAUSE_MS = 10;

/** Plays the same games at each kind of table, and gives each kind's times from mover to opponent. */
export async function timeMoves(kinds: readonly (() => Promise<Table>)[]): Promise<number[][]> {
  const samples = kinds.map((): number[] => []);
  for (let game = -WARM_UP_GAMES; game < GAMES; game++) {
    const tables: Table[] = [];
    for (const open of kinds) tables.push(await open());
    for (const [index, uci] of gameOf(PLIES, game + 100).entries()) {
      // They take turns, so that other load on the machine affects all equally.
      for (const [kind, table] of tables.entries()) {
        await sleep(PAUSE_MS);
        const ms = await table.move(index + 1, uci);
        if (game >= 0) samples[kind]!.push(ms);
      }
    }
    for (const table of tables) table.close();
  }
  return samples;
}

/** `runs` has each run's times for each name. A figure is the median over the runs. */
export function printDelays(names: readonly string[], runs: readonly (readonly number[][])[]): void {
  const rows = names.map((name, kind) => [
    name,
    ...[0.5, 0.9, 0.99].map((share) => median(runs.map((run) => percentile(run[kind]!, share)))),
  ]);
  printTable(['Mover to opponent, ms', 'Median', 'p90', 'p99'], rows);
}

/** In each run, a percentile of the first kind's times over that of the second's. */
export function ratiosAt(share: number, runs: readonly (readonly number[][])[]): number[] {
  return runs.map(([ours = [], theirs = []]) => percentile(ours, share) / percentile(theirs, share));
}
