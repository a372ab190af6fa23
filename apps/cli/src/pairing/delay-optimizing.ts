import { setFlagsFromString } from 'node:v8';

const SINCE_NODE_22 = ['--no-maglev', '--invocation-count-for-turbofan=60000'];

/** By major version of Node, since V8 renames its flags and complains of one that it does not know. */
const FLAGS: Readonly<Record<number, readonly string[]>> = {
  20: ['--interrupt-budget=4000000'],
  22: SINCE_NODE_22,
  24: SINCE_NODE_22,
};

/**
 * Makes V8 wait some twenty times as long before it optimises a function. A usual round is paired before the optimised
 * code could be used, and compiling it would take more processor time than the pairing. A hard round still gets it.
 */
export function delayOptimizing(): void {
  for (const flag of FLAGS[parseInt(process.versions.node)] ?? []) setFlagsFromString(flag);
}
