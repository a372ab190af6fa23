import { expect, onTestFinished, test } from 'vitest';
import { Desk, entries } from '../../../test/desk.ts';
import { draftRound, formatOf, standingsOf, swapColors, SYSTEMS, totalRoundsOf } from '../index.ts';

test.each(SYSTEMS.filter((system) => !formatOf({ system }).isRolling))(
  'a %s has the rounds that it says, and ranks everybody',
  (system) => {
    const desk = Desk.of({ entries: entries(5), sections: [{ system, totalRounds: 3 }] });
    const total = totalRoundsOf(desk.state, desk.state.sections[0]);
    expect(total).toBe({ swiss: 3, 'round-robin': 5, 'double-round-robin': 10, keizer: 3 }[system]);
    for (let round = 0; round < total; round++) desk.playRound();
    expect(desk.refusal({ type: 'pair' })).toBe('all-rounds-played');
    expect(standingsOf(desk.state, 1)).toMatchObject({ rounds: total, rows: { length: 5 } });
  },
);

test('what a format does not allow is refused', () => {
  const { allows } = formatOf({ system: 'swiss' });
  const before = { ...allows };
  onTestFinished(() => void Object.assign(allows, before));
  Object.assign(allows, { handEdits: false, lateEntry: false });

  const desk = Desk.of(3);
  const [draft] = draftRound(desk.view()).drafts;
  expect(desk.refusal({ type: 'publish', drafts: [swapColors(draft, 1)] })).toBe('not-allowed');
  desk.pair();
  desk.do({ type: 'add-players', entries: [{ name: 'Late', attendance: 'present' }] });
  expect(desk.refusal({ type: 'pair-late', player: 4, opponent: 3 })).toBe('not-allowed');
});
