import { expect, test } from 'vitest';
import { FORMATS } from './people/staff.ts';
import { FAULTS } from './runtime/faults.ts';
import { simulate } from './simulate.ts';

const { PAWNHALL_SEED, PAWNHALL_THOROUGH } = process.env;
const count = PAWNHALL_THOROUGH ? 200 : FORMATS.length;
const seeds = PAWNHALL_SEED ? [Number(PAWNHALL_SEED)] : Array.from({ length: count }, (_, index) => index + 1);

const met = new Set<string>();
const played = new Set<object>();
let firstTrace: string[] = [];

test.each(seeds)('all screens end in agreement after the storms of seed %i', async (seed) => {
  const { cloud, receipts, screens, formats } = await simulate(seed);
  if (seed === seeds[0]) firstTrace = cloud.trace;
  for (const fault of Object.keys(cloud.faults.counts)) met.add(fault);
  for (const format of formats) played.add(format);
  for (const { command } of receipts) met.add(command.type);
  for (const { kind } of screens.values()) met.add(kind);
});

test.skipIf(PAWNHALL_SEED)('the runs were not idle', () => {
  const common = ['request-lost', 'call-lost', 'hibernation', 'move', 'sit', 'publish', 'set-result', 'live', 'club'];
  const rare = [...FAULTS, 'accept', 'pause', 'reopen-game', 'add-time', 'replace-link', 'finish', 'erase-member'];
  // Any change to the code deals each seed anew, and a few may then miss something rare.
  const wanted = PAWNHALL_THOROUGH ? [...common, ...rare] : common;
  expect(wanted.filter((one) => !met.has(one))).toEqual([]);
  expect(FORMATS.filter((format) => !played.has(format))).toEqual([]);
});

test('one seed gives one trace', async () => {
  const { trace } = (await simulate(seeds[0]!)).cloud;
  expect(trace.find((line, index) => line !== firstTrace[index])).toBeUndefined();
  expect(trace).toHaveLength(firstTrace.length);
});
