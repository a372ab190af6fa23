import { cpuMs } from '../measure.ts';

/** Does some work and says how much: nodes, moves or games. */
export type Runner = () => number;

const RUNS = 5;
const TURN_MS = 150;

/**
 * Each runner's rate in five runs, in work per second of processor time. In a run each has some short `turns`, so other
 * load on the machine affects all of them. A run before those warms the compiler up.
 */
export function race<Name extends string>(runners: Record<Name, Runner>, turns = 1): Record<Name, number[]> {
  const entries = (Object.keys(runners) as Name[]).map((name) => ({ name, rates: [] as number[] }));
  for (let run = 0; run <= RUNS; run++) {
    const tallies = entries.map((entry) => ({ ...entry, work: 0, spentMs: 0 }));
    for (let turn = 1; turn <= turns; turn++) {
      for (const tally of tallies) {
        while (tally.spentMs < turn * TURN_MS) tally.spentMs += cpuMs(() => (tally.work += runners[tally.name]()));
      }
    }
    if (run > 0) for (const { rates, work, spentMs } of tallies) rates.push((1000 * work) / spentMs);
  }
  return Object.fromEntries(entries.map(({ name, rates }) => [name, rates])) as Record<Name, number[]>;
}
