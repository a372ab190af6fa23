import { expect, test } from 'vitest';
import { Desk, entries, START_MS } from '../../../test/desk.ts';
import { automaticSteps, automaticStepsDueMs, formatOf, openBoards, standingsOf } from '../index.ts';

const MINUTE = 60_000;

function arena(count: number, section = {}) {
  const desk = Desk.of({
    settings: { playersReport: true },
    entries: entries(count),
    sections: [{ system: 'arena', durationMs: 30 * MINUTE, ...section }],
  });
  desk.do({ type: 'pair' });
  return desk;
}

/** As the server does: it looks now, and then whenever it has said that it must. */
function wait(desk: Desk, ms: number) {
  const endMs = desk.nowMs + ms;
  for (let due = desk.nowMs; due <= endMs; due = automaticStepsDueMs(desk.state, due) ?? Infinity) {
    desk.nowMs = due;
    for (const step of automaticSteps({ ...desk, newGameId: () => 'unused' }))
      Object.assign(desk, { state: step.state });
  }
  desk.nowMs = endMs;
}

const gamesOf = (desk: Desk, id: number) =>
  desk.state.pairings.filter(({ white, black }) => white === id || black === id);
const opponentsOf = (desk: Desk, id: number) => gamesOf(desk, id).map(({ white, black }) => white + black - id);

test('two who finish wait for others sooner than meet again, and then take the free boards', () => {
  const desk = arena(6);
  desk.result(1, '1-0');
  wait(desk, MINUTE);
  expect(desk.state.pairings).toHaveLength(3);
  desk.result(3, '1-0');
  wait(desk, 5000);
  const added = desk.state.pairings.slice(3);
  expect(added.map(({ board }) => board).sort()).toEqual([1, 3]);
  const winners = [desk.board(1).white, desk.board(3).white].sort();
  expect(added.map(({ white, black }) => [white, black].sort())).toContainEqual(winners);
});

test('two alone play again and again, with colours swapped, until time is up; the last game still counts', () => {
  const desk = arena(2, { durationMs: 3 * MINUTE });
  for (let game = 0; game < 3; game++) {
    wait(desk, MINUTE + 1000);
    desk.finishRound('1-0');
    wait(desk, 5000);
  }
  expect(desk.state.pairings.map(({ white }) => white)).toEqual([1, 2, 1]);
  expect([desk.points(1), desk.points(2)]).toEqual([2, 1]);
  expect(desk.refusal({ type: 'pair' })).toBe('all-rounds-played');
  desk.do({ type: 'edit-section', section: 1, setup: { durationMs: 10 * MINUTE } });
  wait(desk, 0);
  expect(openBoards(desk.state)).toHaveLength(1);
});

test.each([3, 7, 24])(
  'among %i, nobody meets one opponent twice running, colours stay even, and all play alike',
  (count) => {
    const desk = arena(count);
    for (let turn = 0; desk.nowMs < START_MS + 30 * MINUTE; turn++) {
      const open = openBoards(desk.state).sort((one, other) => one.id - other.id);
      desk.result(open[(turn * 7) % Math.min(3, open.length)].id, ['1-0', '0-1', '1/2-1/2'][turn % 3]);
      wait(desk, Math.max(6000, (4 * MINUTE) / count));
    }
    const counts = desk.state.players.map(({ id }) => {
      const opponents = opponentsOf(desk, id);
      expect(opponents.filter((other, at) => other === opponents[at - 1])).toEqual([]);
      const whites = gamesOf(desk, id).filter(({ white }) => white === id).length;
      expect(Math.abs(2 * whites - opponents.length)).toBeLessThanOrEqual(3);
      return opponents.length;
    });
    expect(Math.min(...counts)).toBeGreaterThan(0.7 * Math.max(...counts));
  },
);

test('a latecomer is paired, and a player takes a break and comes back', () => {
  const desk = arena(3);
  desk.do({ type: 'add-players', entries: [{ name: 'Late', attendance: 'present' }] });
  wait(desk, 0);
  expect(gamesOf(desk, 4)).toHaveLength(1);
  const device = { by: 'player', device: 'tablet' } as const;
  desk.do({ type: 'claim', player: 1 }, device);
  desk.do({ type: 'take-break' }, device);
  desk.finishRound();
  wait(desk, MINUTE);
  expect(gamesOf(desk, 1)).toHaveLength(1);
  expect(standingsOf(desk.state, 1).rows).toHaveLength(4);
  desk.do({ type: 'check-in' }, device);
  desk.finishRound();
  wait(desk, 5000);
  expect(gamesOf(desk, 1)).toHaveLength(2);
});

test('somebody who forfeits is on a break, and does not forfeit one game after another', () => {
  const desk = arena(4);
  desk.finishRound('+-');
  wait(desk, MINUTE);
  expect(
    openBoards(desk.state)
      .flatMap(({ white, black }) => [white, black])
      .sort(),
  ).toEqual([desk.board(1).white, desk.board(2).white].sort());
});

test('with the bonus, games after two wins count double until one is not won', () => {
  const desk = arena(2, { hasStreakBonus: true });
  for (const score of [1, 1, 1, 0.5, 1]) {
    const [{ id, white }] = openBoards(desk.state);
    desk.result(id, score === 0.5 ? '1/2-1/2' : white === 1 ? '1-0' : '0-1');
    wait(desk, 5000);
  }
  const [section] = desk.state.sections;
  expect(
    formatOf(section)
      .scoreTerms(desk.state, section, 1)
      .map(({ amount }) => amount),
  ).toEqual([1, 1, 2, 1, 1, 0]);
  expect([desk.points(1), desk.points(2)]).toEqual([6, 0.5]);
});
