import { boardFrom, TEACHING_LIMITS } from '@pawnhall/tournament/teaching';
import { expect, test } from 'vitest';
import { api, soon } from '../../../test/api.ts';
import { TestClub } from '../../../test/clubs.ts';
import { homework, lesson, MATE, sendProgress, takeName } from '../../../test/teaching.ts';

test('a tablet shows the progress of the name that it has, and delivers late for those that it had', async () => {
  const club = await TestClub.create();
  const meeting = await club.meet('2027-01-07');
  const [family, tablet] = [await club.family(1), await club.device()];
  await sendProgress(club, 1, family, { solved: ['a/home'] });
  expect((await club.get('/members/1/progress', tablet)).status).toBe(403);

  await takeName(club, meeting, tablet, 1);
  expect((await club.get('/members/1/progress', tablet)).json).toMatchObject({
    name: 'Zoë Q.',
    progress: { solved: ['a/home'] },
  });
  await takeName(club, meeting, tablet, 2);
  expect((await club.get('/members/1/progress', tablet)).status).toBe(403);
  expect((await sendProgress(club, 1, tablet, { solved: ['a/offline'] })).json).toEqual({ page: null });
  expect((await club.get('/members/1/progress', family)).json.progress.solved).toEqual(['a/home', 'a/offline']);
  for (const secret of [tablet, family]) expect((await sendProgress(club, 3, secret, {})).status).toBe(403);

  // A child's own tablet keeps their name at home, even if they miss a week. It then has none in that week's lesson.
  await club.finish(meeting);
  await club.meet('2027-01-14');
  expect((await club.get('/members/2/progress', tablet)).status).toBe(200);
  expect((await club.snapshot()).teacher!.pupils).toEqual([]);

  await club.do({ type: 'replace-join-code', forgetsDevices: true });
  await api('/join', { secret: tablet, body: { code: (await club.snapshot()).links!.joinCode } });
  for (const member of [1, 2]) expect((await sendProgress(club, member, tablet, {})).status).toBe(403);
});

test('a name that is tapped after the meeting opens no progress', async () => {
  const club = await TestClub.create();
  const meeting = await club.meet('2027-01-07');
  const tablet = await takeName(club, meeting, await club.device(), 1);
  await club.finish(meeting);
  expect((await club.get('/members/1/progress', tablet)).status).toBe(200);
  await meeting.do({ type: 'claim', player: 2 }, tablet);
  await soon(async () => expect((await club.get('/members/1/progress', tablet)).status).toBe(403));
  expect((await club.get('/members/2/progress', tablet)).status).toBe(403);
});

test('a name that the desk frees no longer opens its progress', async () => {
  const club = await TestClub.create();
  const meeting = await club.meet('2027-01-07');
  const tablet = await takeName(club, meeting, await club.device(), 1);
  await meeting.do({ type: 'free-name', player: 1 });
  await soon(async () => expect((await club.get('/members/1/progress', tablet)).status).toBe(403));
});

test('the grid has the group, and the hardest exercise first; a child gets only their group’s homework', async () => {
  const club = await TestClub.create();
  await club.do({ type: 'set-homework', homework: homework('chess', 1) });
  await club.do({ type: 'set-homework', homework: homework('all') });
  await sendProgress(club, 1, await club.family(1), {
    solved: ['one-step/step', '#chess/1/0'],
    missed: ['#chess/1/0'],
  });
  await sendProgress(club, 2, await club.family(2), { missed: ['one-step/step', '#chess/1/0'] });
  const { rows, hardest } = (await club.get('/homework/chess')).json;
  expect(rows.map(({ marks }) => marks.flat().join(' '))).toEqual([
    'right open corrected',
    'wrong open wrong',
    ...Array(3).fill('open open open'),
  ]);
  expect(hardest).toEqual([
    { task: 1, exercise: 0, missed: 2, tried: 2 },
    { task: 0, exercise: 0, missed: 1, tried: 2 },
  ]);
  const { text, json } = await club.get('/members/6/progress', await club.family(6));
  expect(json.homework.map(({ key }) => key)).toEqual(['all']);
  expect(text).not.toMatch(/Zoë|#chess/);
});

test('homework that cannot be done is refused, and so is more than a club may keep', async () => {
  const club = await TestClub.create();
  const withMoves = (moves: string[]) => ({
    ...homework(),
    tasks: [{ kind: 'own', title: 'A', positions: [{ fen: MATE, moves, lastMove: null }] }],
  });
  for (const bad of [withMoves([]), withMoves(['a1b2']), withMoves(['a1a7', 'h7h6']), { ...homework(), tasks: [] }]) {
    expect((await club.try({ type: 'set-homework', homework: bad })).code).toBe('malformed');
  }
  expect((await club.try({ type: 'set-homework', homework: homework('1', 9) })).code).toBe('unknown-group');

  const many = Array.from({ length: TEACHING_LIMITS.homework }, (_, index) => homework(`h${index}`));
  const full = await TestClub.restore({ ...(await club.get('/export')).json, homework: many });
  expect((await full.try({ type: 'set-homework', homework: homework() })).code).toBe('too-much-homework');
  await full.do({ type: 'set-homework', homework: homework('h0', 1) });
});

test('lessons, homework, progress and answers come back from a backup, and damage to them is named', async () => {
  const club = await TestClub.create();
  const meeting = await club.meet('2027-01-07');
  const tablet = await takeName(club, meeting, await club.device(), 1);
  await club.do({ type: 'save-lesson', lesson: lesson('one', '"lessons":[{') });
  await club.do({ type: 'set-homework', homework: homework() });
  await sendProgress(club, 1, tablet, { solved: ['#1/1/0'], chessTrophies: [3] });
  await club.do({ type: 'show-board', board: boardFrom(MATE) });
  await club.do({ type: 'set-stage', stage: 'ask' });
  await club.do({ type: 'answer', fen: MATE, move: 'a1a8' }, tablet);

  const { text, json } = await club.get('/export');
  expect(text).not.toMatch(/[0-9a-f]{32}/);
  const copy = await TestClub.restore(json);
  for (const path of ['/lessons', '/lessons/one', '/homework', '/homework/1', '/members/1/progress']) {
    expect(await copy.get(path)).toEqual({ ...(await club.get(path)), status: 200 });
  }
  await copy.do({ type: 'set-stage', stage: 'answers' });
  expect((await copy.snapshot()).teacher!.pupils).toEqual([{ member: 1, move: 'a1a8' }]);

  for (const [body, message] of [
    [{ ...json, lessons: [{ ...lesson(), steps: [] }] }, /steps.*list of lessons/],
    [{ ...json, progress: [{ ...json.progress[0], member: 99 }] }, /Member 99 is not on the roster/],
    [{ ...json, homework: 'none' }, /homework/],
  ]) {
    const refused = await api('/clubs/import', { secret: club.director, body });
    expect(refused.json.error).toMatchObject({ code: 'damaged-backup', message: expect.stringMatching(message) });
  }
});
