import { median } from './measure.ts';
import { checkTarget } from './report.ts';

export const RUNS = 5;

/** The results of five runs, one after another. */
export async function repeat<Result>(run: (index: number) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < RUNS) results.push(await run(results.length));
  return results;
}

/** Judges the median of the runs' ratios, and states their range. */
export function checkRatios(what: string, ratios: readonly number[], atMost: number): void {
  const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2)).join(' to ');
  checkTarget(`${what}, median of ${ratios.length} runs from ${range}`, median(ratios), { atMost });
}

/** Run by run, so that each ratio compares two figures taken under the same load. */
export function ratiosOf(above: readonly number[], below: readonly number[]): number[] {
  return above.map((figure, run) => figure / below[run]!);
}

/** The median of some runs with their range, such as `3.1 (2.9 to 3.4)`. */
export function formatRuns(runs: readonly number[]): string {
  const format = (figure: number): string => figure.toFixed(figure >= 100 ? 0 : 1);
  return `${format(median(runs))} (${format(Math.min(...runs))} to ${format(Math.max(...runs))})`;
}
