import { expect, test } from 'vitest';
import { Desk, entries } from '../../test/desk.ts';
import { briefOf, exportTrf } from './index.ts';

const RAPID = { initialMs: 900_000, incrementMs: 10_000 };
const BLITZ = { initialMs: 180_000, incrementMs: 2000 };

/** One online board in each of three sections. */
function paired(): Desk {
  const desk = Desk.of({
    settings: { boards: 'online', clock: RAPID },
    sections: [{}, { clock: BLITZ }, { clock: null }],
    entries: entries(6).map((entry, index) => ({ ...entry, section: 1 + (index % 3) })),
  });
  desk.pair();
  return desk;
}

const clocksOf = (desk: Desk) => desk.state.pairings.map((pairing) => briefOf(desk, pairing).clock);
const gamesOf = (desk: Desk) => desk.state.pairings.map(({ game }) => game?.id);

test('games and reports have their section’s clock, which by default is the tournament’s', () => {
  const desk = paired();
  expect(clocksOf(desk)).toEqual([RAPID, BLITZ, null]);
  expect([1, 2, 3].map((id) => exportTrf(desk.view(), id).timeControlCode)).toEqual(['900+10', '180+2', undefined]);
});

test('a new clock opens anew only the waiting games that it applies to', () => {
  const desk = paired();
  desk.do({ type: 'configure', settings: { clock: BLITZ } });
  expect(gamesOf(desk)).toEqual(['game-4', 'game-2', 'game-3']);
  for (const section of [2, 3]) desk.do({ type: 'edit-section', section, setup: { clock: 'tournament' } });
  expect(gamesOf(desk)).toEqual(['game-4', 'game-2', 'game-5']);
  expect(clocksOf(desk)).toEqual([BLITZ, BLITZ, BLITZ]);
});
