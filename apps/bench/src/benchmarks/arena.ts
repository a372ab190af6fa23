import {
  automaticSteps,
  automaticStepsDueMs,
  type Command,
  createTournament,
  decide,
  openBoards,
  type Pairing,
  type Setup,
} from '@pawnhall/tournament/tournament';
import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../../../test/server.ts';
import { type Desk, openDesk, timeResult, viewOnce } from '../desk/two-devices.ts';
import { median, percentile } from '../measure.ts';
import { must } from '../must.ts';
import { checkTarget, printTable } from '../report.ts';

export const summary = 'An arena of 200: how long players wait, and whether a result costs more as games pile up.';

const MINUTE = 60_000;
const SETUP: Setup = {
  settings: { boards: 'wooden' },
  sections: [{ system: 'arena', durationMs: 60 * MINUTE }],
  entries: Array.from({ length: 200 }, (_, index) => ({
    name: `Player ${index + 1}`,
    rating: 2200 - 5 * index,
    attendance: 'present',
  })),
};
const LONG_GAMES = 3000;
const TIMED_RESULTS = 300;
const LIVE_RESULTS = 120;
const LIVE_PAUSE_MS = 500;

/** Evenly spread over 0 to 1, and the same in every run. */
function luck(id: number, salt: number): number {
  return hash('sha256', `${salt} ${id}`, 'buffer').readUInt32BE() / 2 ** 32;
}

function resultOf({ id, white, black }: Pairing): '1-0' | '0-1' | '1/2-1/2' {
  const roll = luck(id, 1) + (black - white) / 400;
  return roll > 0.55 ? '1-0' : roll < 0.45 ? '0-1' : '1/2-1/2';
}

/** In seconds, from each player's result to their next board. */
function waitsOf(pairings: readonly Pairing[]): number[] {
  const endedAtMs = new Map<number, number | undefined>();
  return pairings.flatMap(({ white, black, pairedAtMs = 0, ruling }) =>
    [white, black].flatMap((player) => {
      const sinceMs = endedAtMs.get(player);
      endedAtMs.set(player, ruling?.atMs);
      return sinceMs === undefined ? [] : (pairedAtMs - sinceMs) / 1000;
    }),
  );
}

/** A whole hour through the rules alone, with a clock that jumps from one event to the next. */
function simulatedWaits(shortestMinutes: number, longestMinutes: number): number[] {
  let nowMs = 0;
  let { state, register } = must(createTournament(SETUP, nowMs));
  const newGameId = (): string => 'unused';
  const send = (command: Command): void => {
    ({ state, register } = must(decide({ state, register, nowMs, newGameId, by: 'director' }, command))!);
  };
  const endOf = ({ id, pairedAtMs = 0 }: Pairing): number =>
    pairedAtMs + Math.round(MINUTE * (shortestMinutes + luck(id, 2) * (longestMinutes - shortestMinutes)));
  send({ type: 'pair' });
  while (nowMs < 60 * MINUTE) {
    const open = openBoards(state);
    nowMs = Math.min(automaticStepsDueMs(state, nowMs) ?? Infinity, ...open.map(endOf));
    for (const board of open.filter((one) => endOf(one) === nowMs))
      send({ type: 'set-result', pairing: board.id, attempt: 1, result: resultOf(board) });
    state = automaticSteps({ state, register, nowMs, newGameId }).at(-1)?.state ?? state;
  }
  return waitsOf(state.pairings);
}

/** Decides the oldest board, and pairs whoever is free if few boards are left. */
async function playOne(desk: Desk): Promise<number> {
  const open = openBoards(await viewOnce(desk.entering, 1));
  if (open.length <= 98) await viewOnce(desk.entering, must(await desk.entering.send({ type: 'pair' })).version);
  const oldest = open.reduce((one, other) => (one.id < other.id ? one : other));
  return timeResult(desk, oldest, resultOf(oldest));
}

async function liveWaits(desk: Desk): Promise<number[]> {
  for (let results = 0; results < LIVE_RESULTS; results++) {
    const open = openBoards(await viewOnce(desk.entering, 1));
    const board = open[Math.floor(luck(results, 3) * open.length)]!;
    await timeResult(desk, board, resultOf(board));
    await sleep(LIVE_PAUSE_MS);
  }
  return waitsOf((await viewOnce(desk.entering, 1)).pairings);
}

export async function run(): Promise<void> {
  const server = await startServer();
  const desks: Desk[] = [];
  const start = async (): Promise<Desk> => {
    const desk = await openDesk(server.url, { setup: SETUP });
    desks.push(desk);
    await viewOnce(desk.entering, must(await desk.entering.send({ type: 'pair' })).version);
    return desk;
  };
  try {
    const waits: [string, number[]][] = [
      ['Simulated hour, games of 2 to 6 minutes', simulatedWaits(2, 6)],
      ['Simulated hour, games of 4 to 12 minutes', simulatedWaits(4, 12)],
      ['On the server, two results a second', await liveWaits(await start())],
    ];
    printTable(
      ['Waits', 'Count', 'Median s', 'p95 s', 'Longest s'],
      waits.map(([name, all]) => [name, all.length, median(all), percentile(all, 0.95), Math.max(...all)]),
    );

    const long = await start();
    for (let games = 0; games < LONG_GAMES; games++) await playOne(long);
    // In turn, so that other load on the machine affects both equally.
    const [short, longMs, shortMs] = [await start(), [] as number[], [] as number[]];
    for (let results = 0; results < TIMED_RESULTS; results++) {
      longMs.push(await playOne(long));
      shortMs.push(await playOne(short));
    }
    printTable(
      ['A result shows on another device', 'Median ms'],
      [
        ['From the first game', median(shortMs)],
        [`After ${LONG_GAMES} games`, median(longMs)],
      ],
    );
    for (const [name, all] of waits) checkTarget(`median wait in s: ${name}`, median(all), { atMost: 5 });
    checkTarget('late result over early result', median(longMs) / median(shortMs), { atMost: 1.2 });
  } finally {
    for (const { entering, showing } of desks) for (const client of [entering, showing]) client.close();
    await server.stop();
  }
}
