import { boardFrom } from '@pawnhall/tournament/teaching';
import { afterEach, expect, test, vi } from 'vitest';
import { api, openSocket, passTime, soon } from '../../../test/api.ts';
import { TestClub } from '../../../test/clubs.ts';
import { MATE, takeName } from '../../../test/teaching.ts';
import { play } from '../../../test/tournaments.ts';

afterEach(() => void vi.useRealTimers());

/** Each of these members has a tablet that is following the club. Members 6 and 7 play the Pawn Game. */
async function classOf(...members: number[]) {
  const club = await TestClub.create();
  const meeting = await club.meet('2027-01-07');
  const [tablets, sockets] = [[], []];
  for (const member of members) {
    tablets.push(await takeName(club, meeting, await club.device(), member));
    sockets.push(await openSocket(`/clubs/${club.id}/socket`, tablets.at(-1)));
    await sockets.at(-1).next('snapshot');
  }
  await club.do({ type: 'show-board', board: boardFrom(MATE) });
  const seenBy = async (secret: string) => (await club.snapshot(secret)).pupil!;
  const answer = (secret: string, move: string, fen = MATE) => club.try({ type: 'answer', fen, move }, secret);
  return { club, meeting, tablets, sockets, seenBy, answer };
}

test('a tablet sees the board only during a lesson, and never the teacher’s notes or next moves', async () => {
  const { club, tablets, seenBy } = await classOf(1);
  const [first] = boardFrom(MATE).steps;
  const steps = [
    { ...first!, note: 'Hint' },
    { ...first!, parent: 0, move: 'a1a8' },
  ];
  await club.do({ type: 'show-board', board: { steps, at: 0, orientation: 'black' } });
  expect((await seenBy(tablets[0])).shown).toBeNull();
  await club.do({ type: 'set-stage', stage: 'follow' });
  expect((await seenBy(tablets[0])).shown).toEqual({ fen: MATE, move: null, shapes: [], orientation: 'black' });
  expect((await club.get('', tablets[0])).text).not.toMatch(/Hint|a1a8/);
  expect(await club.snapshot(await club.family(1))).not.toHaveProperty('pupil');

  passTime(4 * 60 * 60_000);
  expect(await seenBy(tablets[0])).toMatchObject({ stage: 'off', shown: null });
});

test('answers can be changed, are hidden until shown, and belong to one position', async () => {
  const { club, meeting, tablets, seenBy, answer } = await classOf(1, 2, 3);
  expect((await answer(tablets[0], 'a1a8')).code).toBe('no-question');
  await club.do({ type: 'set-stage', stage: 'ask' });
  expect((await answer(tablets[0], 'a1b2')).code).toBe('not-a-move');
  expect((await answer(tablets[0], 'e2e4', boardFrom().steps[0]!.fen)).code).toBe('no-question');
  for (const move of ['a1a7', 'a1a8']) await answer(tablets[0], move);
  await answer(tablets[1], 'e1e2');
  // The next child at the same tablet has an answer of their own.
  await takeName(club, meeting, tablets[1], 4);
  expect(await seenBy(tablets[1])).toMatchObject({ answer: null, tally: [] });
  await answer(tablets[1], 'a1a8');
  expect((await club.snapshot()).teacher!.pupils.map(({ member, move }) => `${member} ${move}`)).toEqual([
    '1 a1a8',
    '2 e1e2',
    '4 a1a8',
    '3 null',
  ]);

  // A slip onto another button loses nothing.
  for (const stage of ['follow', 'ask', 'answers'] as const) await club.do({ type: 'set-stage', stage });
  expect((await seenBy(tablets[2])).tally).toEqual([
    { move: 'a1a8', count: 2 },
    { move: 'e1e2', count: 1 },
  ]);
  expect((await answer(tablets[2], 'a1a8')).code).toBe('no-question');
  await club.do({ type: 'show-board', board: boardFrom('8/8/8/8/8/8/8/8 w') });
  expect(await seenBy(tablets[0])).toMatchObject({ stage: 'follow', tally: [], answer: null });
  for (const [command, code] of [
    [{ type: 'set-stage', stage: 'ask' }, 'no-move-to-ask'],
    [{ type: 'set-stage', stage: 'answers' }, 'no-question'],
    [{ type: 'set-stage', stage: 'play' }, 'no-play-out'],
    [{ type: 'play-out', against: 'pairs', level: 1 }, 'not-playable'],
    [{ type: 'show-board', board: boardFrom('no board') }, 'malformed'],
    [{ type: 'show-board', board: { ...boardFrom(), at: 1 } }, 'malformed'],
  ]) {
    expect((await club.try(command)).code).toBe(code);
  }
});

test('the tablets that are there are paired, the odd one has the computer, and a second go changes sides', async () => {
  const { club, tablets, sockets, seenBy } = await classOf(6, 1, 2, 3);
  sockets[2].raw.close();
  await soon(async () => {
    await club.do({ type: 'play-out', against: 'pairs', level: 2 });
    expect((await club.snapshot()).teacher!.pairs).toBe(1);
  });
  const seatOf = async (secret: string) => {
    const { game } = (await seenBy(secret)).playOut!;
    return game && { ...game, ...(await api(`/games/${game.id}`, { secret })).json };
  };
  expect(await seatOf(tablets[1])).toMatchObject({ opponent: 'Cara F.', seats: ['white'], setup: { fen: MATE } });
  expect(await seenBy(tablets[0])).toMatchObject({ playOut: { fen: MATE, level: 2, game: null } });
  await club.do({ type: 'play-out', against: 'pairs', level: 2 });
  const { id, seats, players } = await seatOf(tablets[3]);
  expect([seats, players.white.name]).toEqual([['white'], null]);
  expect((await play(id, tablets[3], { type: 'move', uci: 'a1a8', ply: 1 })).status).toBe(200);
});

test('a friendly game joins two groups in the game that both know, and a second tap changes nothing', async () => {
  const { club, tablets, sockets, seenBy } = await classOf(1, 6, 2);
  expect((await club.try({ type: 'seek-friendly' }, await club.device())).code).toBe('needs-name');
  await club.do({ type: 'seek-friendly' }, tablets[2]);
  expect((await seenBy(tablets[0])).seeker).toBe('Ben O.');
  sockets[2].raw.close();
  await soon(async () => expect((await seenBy(tablets[0])).seeker).toBeNull());

  for (const tablet of [0, 0, 1, 1]) await club.do({ type: 'seek-friendly' }, tablets[tablet]);
  const { friendly, isSeeking } = await seenBy(tablets[1]);
  expect([friendly!.opponent, isSeeking]).toEqual(['Zoë Q.', false]);
  expect((await api(`/games/${friendly!.id}`, { secret: tablets[0] })).json).toMatchObject({
    variant: 'pawns',
    seats: ['white'],
  });
  await club.do({ type: 'leave-friendly' }, tablets[0]);
  expect((await seenBy(tablets[0])).friendly).toBeNull();
  expect((await seenBy(tablets[1])).friendly!.hasOpponentLeft).toBe(true);
});

test('a new round ends the lesson, and a result does not', async () => {
  const { club, meeting, tablets, seenBy } = await classOf(1);
  await club.do({ type: 'set-stage', stage: 'follow' });
  const [board] = await meeting.pair();
  await soon(async () => expect((await seenBy(tablets[0])).stage).toBe('off'));
  await club.do({ type: 'set-stage', stage: 'follow' });
  await meeting.do({ type: 'set-result', pairing: board!.id, attempt: 1, result: '1-0' });
  await soon(async () => expect((await club.snapshot()).view.meetings[0]!.openGames).toBe(2));
  expect((await seenBy(tablets[0])).stage).toBe('follow');
});
