import { expect, test } from 'vitest';
import { Desk, entries } from '../../../test/desk.ts';
import { boardClock, boardsOvertakenBy, bracketOf, exportCsv, openBoards, standingsOf, USUAL_RULES } from '../index.ts';

function knockout(count: number, rules = {}, settings = {}) {
  const desk = Desk.of({
    settings,
    entries: entries(count),
    sections: [{ system: 'knockout', knockout: { ...USUAL_RULES.knockout, ...rules } }],
  });
  desk.do({ type: 'pair' });
  return desk;
}

const favorite = ({ white, black }) => (white < black ? '1-0' : '0-1');
const upset = ({ white, black }) => (white < black ? '0-1' : '1-0');
const ties = (desk: Desk) => bracketOf(desk.state, desk.state.sections[0]).flat();
const ranks = (desk: Desk) => standingsOf(desk.state, 1).rows.map(({ id, rank }) => [id, rank]);
const sides = ({ white, black }) => [white, black].sort((one, other) => one - other);

function playOut(desk: Desk, resultOf = favorite) {
  do for (const board of openBoards(desk.state)) desk.result(board.id, resultOf(board));
  while (desk.try({ type: 'pair' }).ok);
}

test('for any number, the top seeds have the byes, and seeds 1 and 2 meet only in the final', () => {
  for (let count = 2; count <= 40; count++) {
    const desk = knockout(count);
    const byes = 2 ** Math.ceil(Math.log2(count)) - count;
    const first = desk.state.pairings.filter(({ round }) => round === 1).flatMap(sides);
    expect(first.sort((one, other) => one - other)).toEqual(
      Array.from({ length: count - byes }, (_, at) => byes + at + 1),
    );
    playOut(desk);
    expect(desk.state.pairings).toHaveLength(count - 1);
    expect(sides(desk.state.pairings.at(-1))).toEqual([1, 2]);
    expect(ranks(desk).slice(0, 2)).toEqual([
      [1, 1],
      [2, 2],
    ]);
    expect(desk.refusal({ type: 'pair' })).toBe('all-rounds-played');
  }
});

test('a match starts as soon as both its players are known, at a board that is free', () => {
  const desk = knockout(8);
  const [one, two] = desk.state.pairings;
  desk.result(one.id, favorite(one));
  expect(desk.refusal({ type: 'pair' })).toBe('boards-open');
  desk.result(two.id, favorite(two));
  desk.do({ type: 'pair' });
  const open = openBoards(desk.state);
  expect(open.map(({ round }) => round)).toEqual([1, 1, 2]);
  expect(sides(open[2])).toEqual([1, 4]);
  expect(new Set(open.map(({ board }) => board)).size).toBe(3);
});

test('a level match has play-offs with colours swapped at a faster clock, and in Armageddon a draw is Black’s', () => {
  const playoffClock = { initialMs: 300_000, incrementMs: 0 };
  const desk = knockout(2, { playoffClock }, { clock: { initialMs: 900_000, incrementMs: 0 } });
  playOut(desk, () => '1/2-1/2');
  const { pairings } = desk.state;
  expect(pairings.map(({ white, inMatch }) => [white, inMatch.stage])).toEqual([
    [1, undefined],
    [2, 'playoff'],
    [1, 'playoff'],
    [2, 'armageddon'],
  ]);
  expect(pairings.map((board) => boardClock(desk.state, board))).toMatchObject([
    { initialMs: 900_000 },
    playoffClock,
    playoffClock,
    { initialMs: 300_000, blackInitialMs: 240_000 },
  ]);
  expect(ties(desk)[0]).toMatchObject({ winner: 1, state: { by: 'armageddon' } });
});

test('a match of several games ends once it is decided', () => {
  const desk = knockout(2, { games: 4 });
  playOut(desk, upset);
  expect(desk.state.pairings.map(({ white }) => white)).toEqual([1, 2, 1]);
  expect(ranks(desk)).toEqual([
    [2, 1],
    [1, 2],
  ]);
  expect(exportCsv(desk.view())).toContain('Points,Game 1,Game 2,Game 3');
});

test('without Armageddon the director chooses, and only in a level match', () => {
  const desk = knockout(2, { playoffs: 0, decider: 'director' });
  expect(desk.refusal({ type: 'decide-match', match: 1, winner: 2 })).toBe('not-allowed');
  desk.finishRound('1/2-1/2');
  expect(desk.refusal({ type: 'pair' })).toBe('match-level');
  desk.do({ type: 'decide-match', match: 1, winner: 2 });
  expect(ranks(desk)[0]).toEqual([2, 1]);
});

test('the losers of the semi-finals share third place, or play for it', () => {
  const [shared, played] = [knockout(4), knockout(4, { hasThirdPlace: true })];
  playOut(shared);
  playOut(played, (board) => (sides(board)[0] === 3 ? upset(board) : favorite(board)));
  expect(ranks(shared).slice(2)).toEqual([
    [3, 3],
    [4, 3],
  ]);
  expect(ranks(played)).toEqual([
    [1, 1],
    [2, 2],
    [4, 3],
    [3, 4],
  ]);
});

test('a correction says which later games it takes away, and one undo brings them back', () => {
  const desk = knockout(8);
  playOut(desk);
  const before = desk.state;
  const [first] = before.pairings;
  expect(boardsOvertakenBy(before, first, favorite(first))).toEqual([]);
  const lost = boardsOvertakenBy(before, first, upset(first));
  expect(lost.map(sides)).toEqual([
    [1, 4],
    [1, 2],
  ]);
  desk.result(first.id, upset(first));
  expect(desk.state.pairings.map(({ id }) => id)).toEqual(
    before.pairings.filter((one) => !lost.includes(one)).map(({ id }) => id),
  );
  desk.do({ type: 'undo', version: desk.state.version });
  expect(desk.state.pairings).toEqual(before.pairings);
  desk.result(first.id, upset(first));
  playOut(desk);
  expect(sides(desk.state.pairings.at(-1))).toEqual([2, 4]);
});

test('a winner who has gone home forfeits the next match', () => {
  const desk = knockout(4);
  for (const board of desk.state.pairings) desk.result(board.id, favorite(board));
  desk.do({ type: 'set-attendance', players: [1], attendance: 'withdrawn' });
  desk.do({ type: 'pair' });
  expect(ties(desk).at(-1)).toMatchObject({ winner: 2, state: { by: 'forfeit' } });
});
