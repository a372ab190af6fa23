import { expect, test } from 'vitest';
import { table } from '../../test/game-table.ts';
import { formatPeriods, replay } from './index.ts';
import { formatGamePgn } from './pgn.ts';

const clock = {
  initialMs: 60_000,
  incrementMs: 1000,
  stages: [
    { afterMoves: 3, addMs: 20_000 },
    { afterMoves: 2, addMs: 30_000 },
  ],
};

test('each player gets a stage on completing that move, with the increment', () => {
  const t = table({ clock }).play('e4 e5 Nf3');
  expect([t.left('white'), t.left('black')]).toEqual([91_000, 60_000]);
  t.play('Nc6 Bb5 a6 Ba4');
  expect([t.left('white'), t.left('black')]).toEqual([113_000, 112_000]);
});

test('a stage after the first move is paid though the clocks have not started', () => {
  const t = table({ clock: { ...clock, stages: [{ afterMoves: 1, addMs: 5000 }] } }).play('e4 e5');
  expect([t.left('white'), t.left('black')]).toEqual([65_000, 65_000]);
});

test('moves are counted from the start of the game, also where Black begins', () => {
  const t = table({ clock, fen: '4k3/p7/8/8/8/8/P7/4K3 b - - 0 39' }).play('a6 a3 a5');
  expect([t.left('white'), t.left('black')]).toEqual([60_000, 91_000]);
});

test('a move that is taken back and made again is not paid twice, even after a restart', () => {
  const t = table({ clock: { ...clock, incrementMs: 0 }, kind: 'tournament' }).play('e4 e5 Nf3');
  t.do({ type: 'take-back', plies: 1 }).play('Nc3 Nc6');
  expect([t.left('white'), t.left('black')]).toEqual([90_000, 90_000]);
  expect(replay(t.game.setup, t.events).clock).toEqual(t.game.clock);
});

test('a stage does not save a flag that fell before its move', () => {
  const t = table({ clock }).play('e4 e5').wait(70_000);
  expect(t.attempt(t.moveOf('Nf3'))).toBe('out-of-time');
});

test('PGN states the periods, whatever order the stages were given in', () => {
  expect(formatGamePgn(table({ clock }).game, {})).toContain('[TimeControl "2/60+1:1/30+1:20+1"]');
  const classical = { initialMs: 7_200_000, incrementMs: 0, stages: [{ afterMoves: 40, addMs: 1_800_000 }] };
  expect(formatPeriods(classical, classical.initialMs)).toBe('40/7200:1800');
});
