import { expect, test } from 'vitest';
import { formatTimeControl, parseTimeControl } from './time-control.ts';

test.each([
  ['5400+30', '90 min + 30 s a move'],
  ['40/5400+30:1800+30', '90 min for 40 moves, then 30 min + 30 s a move'],
  ['40/7200:20/3600:900', '120 min for 40 moves, then 60 min for 20 moves, then 15 min'],
  ['W300-B240', '5 min for White, 4 min for Black'],
])('%s is read and written back', (timeControlCode, timeControl) => {
  expect(formatTimeControl(parseTimeControl(timeControlCode))).toEqual({ timeControl, timeControlCode });
});

test('stages count the moves of the whole game', () => {
  expect(parseTimeControl('40/7200:20/3600:900')?.stages).toEqual([
    { afterMoves: 40, addMs: 3_600_000 },
    { afterMoves: 60, addMs: 900_000 },
  ]);
});

test.each(['', '40/7200', '7200:1800', '40/7200:900+30', 'W300+2-B240', '999/60:60', '90 min'])(
  '"%s" is no clock that we can run',
  (code) => expect(parseTimeControl(code)).toBeNull(),
);
