import { draftRound, openBoards, standingsOf } from '@pawnhall/tournament/tournament';
import { startServer } from '../../../../test/server.ts';
import { type Desk, openDesk, timeResult, viewOnce } from '../desk/two-devices.ts';
import { cpuMs, median, percentile } from '../measure.ts';
import { must } from '../must.ts';
import { checkTarget, printTable } from '../report.ts';
import { checkRatios, repeat } from '../runs.ts';

export const summary = 'A 500-player, 9-round Swiss on `pawnhall serve`: how soon a result shows on another device.';

const PLAYERS = 500;
const ROUNDS = 9;
const CORRECTIONS_A_RUN = 100;

async function playRound(desk: Desk): Promise<{ pairMs: number; publishMs: number; resultsMs: number[] }> {
  const before = await viewOnce(desk.entering, 1);
  let drafts: ReturnType<typeof draftRound>['drafts'] = [];
  const pairMs = cpuMs(() => ({ drafts } = draftRound(before)));
  const startMs = performance.now();
  const { version } = must(await desk.entering.send({ type: 'publish', drafts }));
  const view = await viewOnce(desk.showing, version);
  const publishMs = performance.now() - startMs;
  const resultsMs = [];
  for (const board of openBoards(view)) {
    const favorite = board.white < board.black ? '1-0' : '0-1';
    resultsMs.push(
      await timeResult(desk, board, board.id % 5 === 0 ? '1/2-1/2' : board.id % 7 === 0 ? '0-1' : favorite),
    );
  }
  return { pairMs, publishMs, resultsMs };
}

/** Corrections to two tournaments in turn, so that other load on the machine affects both equally. */
async function timeCorrections(desks: readonly Desk[], run: number): Promise<number[]> {
  const samples = desks.map((): number[] => []);
  for (let place = run * CORRECTIONS_A_RUN; place < (run + 1) * CORRECTIONS_A_RUN; place++) {
    for (const [index, desk] of desks.entries()) {
      const board = desk.entering.state.view!.pairings[place]!;
      samples[index]?.push(await timeResult(desk, board, board.ruling?.result === '1-0' ? '0-1' : '1-0'));
    }
  }
  return samples.map(median);
}

export async function run(): Promise<void> {
  const server = await startServer();
  const desks: Desk[] = [];
  try {
    const entries = Array.from({ length: PLAYERS }, (_, index) => {
      return { name: `Player ${index + 1}`, rating: 2500 - 3 * index, attendance: 'present' as const };
    });
    const long = await openDesk(server.url, { setup: { entries, sections: [{ totalRounds: ROUNDS }] } });
    desks.push(long);
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await playRound(long));
    printTable(
      ['Round', 'Pairing, CPU ms', 'Publishing, ms', 'Result, median ms', 'Result, p99 ms'],
      rounds.map(({ pairMs, publishMs, resultsMs }, index) => [
        index + 1,
        pairMs,
        publishMs,
        median(resultsMs),
        percentile(resultsMs, 0.99),
      ]),
    );

    // Imported again, the same games have a log of one entry.
    const short = await openDesk(server.url, { trf: must(await long.entering.download('trf')) });
    desks.push(short);
    const view = await viewOnce(long.showing, 1);
    const runs = await repeat((run) => timeCorrections(desks, run));
    const [longMs = NaN, shortMs = NaN] = desks.map((_, desk) => median(runs.map((run) => run[desk]!)));
    const standingsMs = median(Array.from({ length: 21 }, () => cpuMs(() => standingsOf(view, 1))));
    printTable(
      ['After round 9', 'Median ms'],
      [
        [`A correction, with ${view.version} entries in the log`, longMs],
        ['A correction, with 1 entry in the log', shortMs],
        ['Standings with tie-breaks, CPU', standingsMs],
      ],
    );
    checkTarget(
      'p99 ms until a result shows',
      percentile(
        rounds.flatMap(({ resultsMs }) => resultsMs),
        0.99,
      ),
      { atMost: 100 },
    );
    checkRatios(
      'long log over short log',
      runs.map(([long = NaN, short = NaN]) => long / short),
      1.2,
    );
  } finally {
    for (const { entering, showing } of desks) for (const client of [entering, showing]) client.close();
    await server.stop();
  }
}
