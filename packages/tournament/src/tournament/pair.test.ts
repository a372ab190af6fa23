import { expect, test } from 'vitest';
import { Desk, entries } from '../../test/desk.ts';
import { automaticSteps, draftRound, formatOf, openBoards, SYSTEMS } from './index.ts';

const PAIR = { type: 'pair' } as const;

function twoSections() {
  const field = entries(8).map((entry, index) => ({ ...entry, section: index < 4 ? 1 : 2 }));
  return Desk.of({ entries: field, sections: [{ totalRounds: 3 }, { system: 'round-robin' }, {}] });
}

test.each(SYSTEMS.filter((system) => !formatOf({ system }).isRolling))(
  '`pair` publishes what the desk would have drafted, in a %s',
  (system) => {
    const field = entries(7).map((entry, index) => ({ ...entry, family: index % 3 === 0 ? 'Lee' : null }));
    const [byScript, byDesk] = [0, 1].map(() => Desk.of({ entries: field, sections: [{ system, totalRounds: 4 }] }));
    for (let round = 1; round <= 4; round++) {
      byScript.do(PAIR);
      byScript.finishRound();
      byDesk.playRound();
      expect(byScript.state.rounds).toHaveLength(round);
      expect(byScript.state).toEqual(byDesk.state);
    }
  },
);

test('`pair` goes on with the sections that are ready, and is refused when none is', () => {
  const desk = twoSections();
  desk.do(PAIR);
  expect(desk.try(PAIR)).toEqual({ ok: false, error: { code: 'boards-open', pairings: [1, 2, 3, 4] } });
  for (const { id, section } of openBoards(desk.state)) if (section === 2) desk.result(id, '1-0');
  expect(desk.do(PAIR).entry.deed).toEqual({ kind: 'published', rounds: [{ section: 2, round: 2 }] });
  for (let rounds = 0; rounds < 2; rounds++) {
    desk.finishRound();
    desk.do(PAIR);
  }
  desk.finishRound();
  expect(desk.refusal(PAIR)).toBe('all-rounds-played');
  desk.do({ type: 'finish' });
  expect(desk.refusal(PAIR)).toBe('tournament-finished');
  expect(Desk.of(0).refusal(PAIR)).toBe('too-few-players');
});

test('`pair` is the director’s, withdraws nobody, and can be undone', () => {
  const desk = Desk.of(4);
  for (const by of ['assistant', 'player', 'viewer'] as const) expect(desk.refusal(PAIR, { by })).toBe('not-allowed');
  desk.playRound('+-');
  const { entry } = desk.do(PAIR);
  expect(openBoards(desk.state)).toHaveLength(2);
  desk.do({ type: 'undo', version: entry.version });
  expect(desk.state.rounds).toHaveLength(1);
});

test('`pair` allows the fewest rematches where no legal round is left', () => {
  const desk = Desk.of(2);
  desk.playRound();
  expect(draftRound(desk.view()).drafts).toMatchObject([{ obstacle: expect.any(String) }]);
  desk.do(PAIR);
  expect(desk.state.rounds[1].departures).toContain('exception');
});

test('an unattended tournament goes on after the last result of a round, and after nothing else', () => {
  const desk = Desk.of({ entries: entries(4), settings: { isUnattended: true }, sections: [{ totalRounds: 2 }] });
  const stepsAfter = (event?) => automaticSteps({ ...desk, newGameId: () => 'game' }, event);
  const kinds = (event?) => stepsAfter(event).map(({ entry }) => `${entry.deed.kind} by ${entry.by}`);
  expect(kinds()).toEqual([]);
  desk.pair();
  expect(kinds(desk.result(1, '1-0').entry.deed)).toEqual([]);
  const last = desk.result(2, '1-0').entry.deed;
  expect(kinds(last)).toEqual(['published by server']);
  expect(kinds({ kind: 'announced' })).toEqual([]);
  desk.state = stepsAfter(last)[0].state;
  desk.finishRound();
  expect(kinds()).toEqual(['finished by server']);
  desk.do({ type: 'configure', settings: { isUnattended: false } });
  expect(kinds()).toEqual([]);
});
