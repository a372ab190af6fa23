import { formatFen, play, startingFen, startingPosition } from '@pawnhall/engine';
import { newSecret } from '@pawnhall/protocol/client';
import { boardFrom, NO_PROGRESS, type Progress } from '@pawnhall/tournament/teaching';
import { setTimeout as sleep } from 'node:timers/promises';
import { must } from '../must.ts';
import { gameOf } from '../runtime/table.ts';
import { until, type SimulatedMeeting } from './meeting.ts';

/** One poll's length, where sockets are blocked. */
const SAMPLE_MS = 50_000;
const TALK = { ms: 15 * 60_000, everyMs: 5000 };
const PLAY_OUT = { ms: 5 * 60_000, everyMs: 10_000 };
const QUESTIONS = 8;
const PUZZLES_AT_THE_MEETING = 15;
const HOMEWORK = { visits: 5, exercisesInVisit: 6 };

/** Takes what has been used since it was last called, so many times over. */
type Count = (part: string, times?: number) => Promise<void>;

function progressOf(exercises: number): Progress {
  return { ...NO_PROGRESS, solved: Array.from({ length: exercises }, (_, index) => `lesson/${index}`) };
}

/** A quarter of an hour at the teaching board, with questions, and five minutes of playing it out in pairs. */
export async function giveLesson(meeting: SimulatedMeeting, count: Count): Promise<void> {
  const teacher = meeting.followClub();
  const pupils = await meeting.takeNames();
  for (let question = 0; question < QUESTIONS; question++) {
    for (const stage of ['off', 'ask'] as const) must(await teacher.send({ type: 'set-stage', stage }));
    for (const { club } of pupils) must(await club.send({ type: 'answer', fen: startingFen(), move: 'e2e4' }));
    must(await teacher.send({ type: 'set-stage', stage: 'answers' }));
  }
  await count('a lesson');

  let position = startingPosition();
  for (const uci of gameOf(SAMPLE_MS / TALK.everyMs)) {
    position = play(position, uci)!;
    const board = boardFrom(formatFen(position));
    await Promise.all([teacher.send({ type: 'show-board', board }).then(must), sleep(TALK.everyMs)]);
  }
  await count('a lesson', TALK.ms / SAMPLE_MS);

  must(await teacher.send({ type: 'show-board', board: boardFrom() }));
  must(await teacher.send({ type: 'play-out', against: 'pairs', level: 1 }));
  const seats = [];
  for (const { club, secret } of pupils) {
    await until(club, ({ snapshot }) => snapshot?.pupil?.playOut?.game);
    seats.push(meeting.joinGame(club.state.snapshot!.pupil!.playOut!.game!.id, secret));
    await until(seats.at(-1)!, ({ game }) => game);
  }
  await count('a lesson');
  for (const [ply, uci] of gameOf(SAMPLE_MS / PLAY_OUT.everyMs).entries()) {
    // The tablets are paired in order, White first.
    const movers = seats.filter((_, index) => index % 2 === ply % 2);
    await Promise.all([...movers.map((seat) => seat.move(uci).then(must)), sleep(PLAY_OUT.everyMs)]);
  }
  await count('a lesson', PLAY_OUT.ms / SAMPLE_MS);

  must(await teacher.send({ type: 'set-stage', stage: 'off' }));
  for (const { member, secret } of pupils) {
    for (let puzzle = 1; puzzle <= PUZZLES_AT_THE_MEETING; puzzle++) {
      await meeting.sendProgress(member, secret, {
        ...NO_PROGRESS,
        puzzleCounts: [{ source: 'tablet', count: puzzle }],
      });
    }
  }
  await meeting.releaseNames();
  for (const client of [teacher, ...seats, ...pupils.map(({ club }) => club)]) client.close();
  await count('puzzles between rounds');
}

/** Every child does all of it by their family's link. Each exercise is missed once, and so is sent twice. */
export async function doHomework(meeting: SimulatedMeeting, children: number, count: Count): Promise<void> {
  const command = (fields: object): Promise<void> =>
    meeting.askClub('/commands', undefined, { id: newSecret(), ...fields });
  const tasks = [{ kind: 'lesson', lesson: 'lesson', exercises: ['0', '1', '2'] }];
  await command({ type: 'set-homework', homework: { key: 'week', group: null, date: '2027-01-07', due: null, tasks } });
  for (let member = 1; member <= children; member++) {
    const secret = newSecret();
    await command({ type: 'share-member', member, secret });
    for (let visit = 0, done = 0; visit < HOMEWORK.visits; visit++) {
      for (const page of ['', '/progress']) await meeting.askClub(`/members/${member}${page}`, secret);
      await meeting.sendProgress(member, secret, progressOf(done));
      for (let exercise = 0; exercise < HOMEWORK.exercisesInVisit; exercise++) {
        await meeting.sendProgress(member, secret, { ...progressOf(done), missed: [`lesson/${done}`] });
        await meeting.sendProgress(member, secret, progressOf(++done));
      }
    }
    await meeting.askClub('/homework/week');
  }
  await count('a week of homework');
}
