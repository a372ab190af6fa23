import { COLORS } from '@pawnhall/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { SimulatedMeeting, until, type Board } from '../club/meeting.ts';
import { NETWORK_KINDS } from '../club/school-network.ts';
import { doHomework, giveLesson } from '../club/teaching.ts';
import { must } from '../must.ts';
import { checkTarget, printTable } from '../report.ts';
import { startMeteredApp } from '../runtime/start.ts';
import { gameOf } from '../runtime/table.ts';

export const summary =
  "What a meeting of 24 children uses of Cloudflare's free daily allowance. [tablets, by default 10] [open, blocked or buffered] [lesson]";

const CHILDREN = 24;
/** The projector and ten parents. */
const WATCHERS = 11;
const ROUNDS = 3;
const MEETING_MS = 2 * 60 * 60_000;
/** Three games of 80 plies fill the two hours. */
const PLY_MS = 30_000;
const MOVES = gameOf(80);
/** They take a whole number of every kind of long poll. */
const SAMPLE_PLIES = 5;
const SETTLE_MS = 30_000;
const IDLE_MS = 60_000;
/** The shortest wait between attempts at a socket, once a few have failed. */
const SOCKET_RETRY_MS = 5 * 60_000;

const ALLOWANCE = { requests: 100_000, rowsWritten: 100_000, rowsRead: 5_000_000, gigabyteSeconds: 13_000 };
const MESSAGES_A_REQUEST = 20;
const OBJECT_GIGABYTES = 0.128;

const HEADINGS = {
  fetches: 'Worker requests',
  requests: 'calls',
  alarms: 'alarms',
  messagesReceived: 'socket messages',
  closes: 'sockets closed',
  rowsWritten: 'rows written',
  rowsRead: 'rows read',
  busyMs: 'busy ms',
};
const COUNTS = Object.keys(HEADINGS) as (keyof Counts)[];

type Counts = Record<keyof typeof HEADINGS, number>;

function sum(parts: readonly Partial<Counts>[], times = 1): Counts {
  const totals = COUNTS.map((name) => [name, times * parts.reduce((total, part) => total + (part[name] ?? 0), 0)]);
  return Object.fromEntries(totals);
}

/** Gives the milliseconds until the opponent has the move. */
async function playPly(board: Board, ply: number): Promise<number> {
  const [mover, opponent] = [board[COLORS[ply % 2]!], board[COLORS[(ply + 1) % 2]!]];
  await until(mover, ({ game }) => game?.moves.length === ply && game.hasStarted);
  const startMs = performance.now();
  const arrival = until(opponent, ({ game }) => game!.moves.length > ply).then(() => performance.now() - startMs);
  must(await mover.move(MOVES[ply]!));
  return arrival;
}

/** The boards take turns, evenly spread. */
async function playInRealTime(boards: readonly Board[], firstPly: number): Promise<number[]> {
  const turns = Array.from({ length: SAMPLE_PLIES * boards.length }, async (_, turn) => {
    await sleep((turn * PLY_MS) / boards.length);
    return playPly(boards[turn % boards.length]!, firstPly + Math.floor(turn / boards.length));
  });
  const [delays] = await Promise.all([Promise.all(turns), sleep(SAMPLE_PLIES * PLY_MS)]);
  return delays.sort((one, other) => one - other);
}

/**
 * Everything but play is gone through quickly and counted once. Two and a half minutes of play run in real time, and
 * are multiplied to make two hours. A minute in which nobody moves shows what an idle page asks for.
 */
export async function run([tablets = '10', kindName = 'open', extra]: string[]): Promise<void> {
  const kind = NETWORK_KINDS.find((name) => name === kindName);
  if (!kind) throw new Error(`The network is one of ${NETWORK_KINDS.join(', ')}, and not "${kindName}".`);
  if (extra && extra !== 'lesson') throw new Error(`The last word can only be "lesson", and not "${extra}".`);
  const app = await startMeteredApp();
  const meeting = new SimulatedMeeting(app.origin, kind);
  const asked = (): number[] => meeting.tallies.map(({ requests, failedSockets }) => requests + failedSockets);
  let counted = 0;
  const read = async (): Promise<Counts> => {
    const fetches = meeting.tallies.reduce((total, { requests }) => total + requests, 0) - counted;
    counted += fetches;
    return sum([{ fetches }, ...Object.values(await app.readMeter())]);
  };
  const doing: Counts[] = [];
  const playing: Counts[] = [];
  const teaching: Record<string, Counts> = {};
  const count = async (part: string, times = 1): Promise<void> => {
    teaching[part] = sum([teaching[part] ?? {}, sum([await read()], times)]);
  };
  let delays: number[] = [];
  let mostWhileIdle = 0;
  let clientsAtOnce = 0;
  try {
    await meeting.gather(CHILDREN, Math.min(CHILDREN, Number(tablets)), WATCHERS);
    if (extra) {
      doing.push(await read());
      await giveLesson(meeting, count);
    }
    for (let round = 1; round <= ROUNDS; round++) {
      const boards = await meeting.beginRound();
      for (const ply of [0, 1]) for (const board of boards) await playPly(board, ply);
      if (round === 1) {
        clientsAtOnce = WATCHERS + 2 + Number(tablets) + 2 * boards.length;
        await sleep(SETTLE_MS);
        doing.push(await read());
        delays = await playInRealTime(boards, 2);
        playing.push(await read());
        const before = asked();
        await sleep(IDLE_MS);
        mostWhileIdle = Math.max(...asked().map((count, index) => count - before[index]!));
        await read();
      }
      await meeting.endRound(boards);
    }
    await meeting.finish();
    meeting.close();
    await sleep(6000);
    doing.push(await read());
    if (extra) await doHomework(meeting, CHILDREN, count);
  } finally {
    meeting.close();
    await app.stop();
  }

  // A socket that fails is counted as if it had reached the Worker.
  const failed = meeting.tallies.reduce((total, { failedSockets }) => total + failedSockets, 0);
  const sockets = kind === 'open' ? meeting.tallies.length : failed + (clientsAtOnce * MEETING_MS) / SOCKET_RETRY_MS;
  const parts = {
    'joining, pairing, results': sum(doing),
    'two hours of play': sum(playing, MEETING_MS / (SAMPLE_PLIES * PLY_MS)),
    ...teaching,
    'attempts at a socket': sum([{ fetches: sockets }]),
  };
  const total = sum(Object.values(parts));
  const lines = Object.entries({ ...parts, total }).map(([part, counts]) => [
    part,
    ...COUNTS.map((name) => counts[name]),
  ]);
  printTable(['', ...Object.values(HEADINGS)], lines);

  const share = { atMost: kind !== 'open' ? 25 : extra ? 15 : 10 };
  const calls = total.requests + total.alarms + (total.messagesReceived + total.closes) / MESSAGES_A_REQUEST;
  const gigabyteSeconds = (OBJECT_GIGABYTES * total.busyMs) / 1000;
  checkTarget('% of the daily requests to the Worker', (100 * total.fetches) / ALLOWANCE.requests, share);
  checkTarget('% of the daily requests to objects', (100 * calls) / ALLOWANCE.requests, share);
  checkTarget('% of the daily rows written', (100 * total.rowsWritten) / ALLOWANCE.rowsWritten, share);
  checkTarget('% of the daily rows read', (100 * total.rowsRead) / ALLOWANCE.rowsRead, share);
  checkTarget('% of the daily duration', (100 * gigabyteSeconds) / ALLOWANCE.gigabyteSeconds, share);
  checkTarget('requests by the busiest client in an idle minute', mostWhileIdle, { atMost: 4 });
  if (delays.length === 0) return;
  checkTarget('ms for a move to arrive, median', delays[delays.length >> 1]!, { atMost: 300 });
  checkTarget(`ms for the slowest of ${delays.length} moves`, delays.at(-1)!, { atMost: 300 });
}
