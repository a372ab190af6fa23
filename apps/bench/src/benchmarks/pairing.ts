import { devNull } from 'node:os';
import type { Crosstable } from '@pawnhall/tournament';
import { median } from '../measure.ts';
import { askEngine, BBP, NODE, PAWNHALL, timeCommand } from '../pairing/engines.ts';
import { HEAP_MB, pairInFreshProcess } from '../pairing/fresh-process.ts';
import { roundsOfLargeFile } from '../pairing/large-files.ts';
import { formatRuns, ratiosOf } from '../runs.ts';
import { checkTarget, printTable } from '../report.ts';

export const summary = 'Dutch pairing of the large reference tournaments, against bbpPairings: [200] [500] 1000';

const RUNS = 5;

/** bbpPairings takes a minute for 500 players, so past this size its first run stands for all five. */
const MOST_PLAYERS_TO_REPEAT = 200;

/** How many times as fast as bbpPairings the command should be, by the number of players. */
const TARGETS: Readonly<Record<number, number>> = { 200: 3, 500: 50 };

const ROWS = {
  peer: 'bbpPairings',
  command: 'pawnhall --dutch',
  node: 'Node with an empty program',
  library: 'pairRound',
} as const;

type Answer = ReturnType<typeof askEngine>;
type Run = Record<keyof typeof ROWS, number> & { differing: number; megabytes: number };

/** The programs take turns round by round, so that other load on the machine affects them alike. */
function pairEveryRound(rounds: readonly Crosstable[], askPeer: (table: Crosstable) => Answer | null): Run {
  const { answers, cpuMs, megabytes } = pairInFreshProcess(rounds);
  const totals: Run = { peer: 0, command: 0, node: 0, library: 0, differing: 0, megabytes };
  for (const [index, table] of rounds.entries()) {
    const peer = askPeer(table);
    const command = askEngine(PAWNHALL, table);
    totals.peer += peer?.cpuMs ?? NaN;
    totals.command += command.cpuMs;
    totals.node += timeCommand([NODE, devNull]).cpuMs;
    totals.library += cpuMs[index]!;
    if (command.answer !== answers[index] || (peer && peer.answer !== command.answer)) totals.differing++;
  }
  return totals;
}

export function run(args: string[]): void {
  if (!BBP) console.log('Set PAWNHALL_BBP to the executable of bbpPairings 6 to compare with it.');
  console.log(`The command starts on Node ${timeCommand([NODE, '--version']).stdout}`);
  for (const size of args.length > 0 ? args.map(Number) : [200, 500]) {
    const rounds = roundsOfLargeFile(size);
    const kept = new Map<Crosstable, Answer>();
    const askPeer = (table: Crosstable): Answer | null => {
      const answer = kept.get(table) ?? (BBP && askEngine(BBP, table));
      if (answer && size > MOST_PLAYERS_TO_REPEAT) kept.set(table, answer);
      return answer;
    };
    const runs = Array.from({ length: RUNS }, () => pairEveryRound(rounds, askPeer));
    const all = (key: keyof Run): number[] => runs.map((each) => each[key]);
    const lead = (key: keyof Run): number[] => ratiosOf(all('peer'), all(key));
    printTable(
      [`${size} players, ${rounds.length} rounds`, `CPU ms, median of ${RUNS} runs`, 'Times as fast'],
      (Object.keys(ROWS) as (keyof typeof ROWS)[])
        .filter((key) => BBP || key !== 'peer')
        .map((key) => [ROWS[key], formatRuns(all(key)), BBP && key !== 'peer' ? formatRuns(lead(key)) : '']),
    );
    checkTarget('heap and typed arrays, MB', Math.max(...all('megabytes')), { atMost: HEAP_MB });
    checkTarget('rounds that differ', Math.max(...all('differing')), { atMost: 0 });
    const target = TARGETS[size];
    if (BBP && target) checkTarget('pawnhall --dutch, times as fast', median(lead('command')), { atLeast: target });
    console.log();
  }
}
