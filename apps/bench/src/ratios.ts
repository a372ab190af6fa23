import { median } from './measure.ts';

/** Run by run, so that each ratio compares two figures taken under the same load. */
export function ratiosOf(above: readonly number[], below: readonly number[]): number[] {
  return above.map((figure, run) => figure / below[run]!);
}

/** The median of some runs with their range, such as `3.1 (2.9 to 3.4)`. */
export function formatRuns(runs: readonly number[]): string {
  const format = (figure: number): string => figure.toFixed(figure >= 100 ? 0 : 1);
  return `${format(median(runs))} (${format(Math.min(...runs))} to ${format(Math.max(...runs))})`;
}
