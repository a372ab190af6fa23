import { median } from '../measure.ts';
import { checkTarget } from '../report.ts';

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
