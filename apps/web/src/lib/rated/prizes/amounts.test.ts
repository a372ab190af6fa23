import { expect, test } from 'vitest';
import { formatAmounts, parseAmounts } from './amounts.ts';

test.each([
  ['500, 300, 100', [50000, 30000, 10000]],
  ['500,300,100', [50000, 30000, 10000]],
  ['100,50', [10000, 5000]],
  ['€1,000 / €500', [100000, 50000]],
  ['10,000', [1000000]],
  ['1.000; 150,50', [100000, 15050]],
  ['12.5 ', [1250]],
  ['', []],
  ['a cup', null],
  ['100, 0', null],
  ['-5', null],
])('%s', (typed, amounts) => {
  expect(parseAmounts(typed)).toEqual(amounts);
  if (amounts) expect(parseAmounts(formatAmounts(amounts))).toEqual(amounts);
});
