import { ok } from '@pawnhall/engine';
import type { ClubSnapshot, LearnerPage, LessonLine } from '@pawnhall/protocol/club';
import { isKnown, mayReadClub, memberNames, sharedNameStyle, withId, type Club } from '@pawnhall/tournament/club';
import { homeworkGrid, isSetFor, pupilView, teacherView } from '@pawnhall/tournament/teaching';
import type { ClubLesson, Homework, HomeworkGrid } from '@pawnhall/tournament/teaching';
import { refuse, type Reply } from '../../reply.ts';
import { NOT_ALLOWED, ownMemberOf } from '../access.ts';
import { memberOfDevice } from '../names.ts';
import type { Reader } from '../views.ts';
import { pupilsOf } from './commands.ts';

const HOMEWORK_ON_A_PAGE = 12;

type TeachingPart = Pick<ClubSnapshot, 'teacher' | 'pupil' | 'learner' | 'progressRevision'>;

/** Every tablet's snapshot is made at each move of a lesson, and shortening a roster's names is most of that work. */
const sharedNames = new WeakMap<Club, (member: number) => string>();

function sharedNamesOf(club: Club): (member: number) => string {
  if (!sharedNames.has(club)) sharedNames.set(club, memberNames(club, sharedNameStyle(club)));
  return sharedNames.get(club)!;
}

export function teachingPartFor(reader: Reader): TeachingPart {
  const { club, access, role, secretHash, classroom, teaching, isCreated, isConnected } = reader;
  if (role === 'family') return {};
  const pupilOf = pupilsOf(reader);
  if (role !== 'device') {
    const named = access.devices.flatMap((device) => pupilOf(device).member ?? []);
    return { teacher: teacherView(classroom, named), progressRevision: teaching.progressRevision };
  }
  const nameOf = sharedNamesOf(club);
  const member = memberOfDevice(access, secretHash);
  return {
    pupil: pupilView(classroom, pupilOf(secretHash), { nameOf, isCreated, isConnected }),
    ...(member && isKnown(withId(club.members, member)) && { learner: { member, name: nameOf(member) } }),
  };
}

export function learnerPageFor(reader: Reader, id: number): Reply<LearnerPage> {
  const { club, role, teaching } = reader;
  if (!mayReadClub(role, 'teaching') && ownMemberOf(reader.access, reader.secretHash) !== id) return NOT_ALLOWED;
  const member = withId(club.members, id);
  if (!isKnown(member)) return refuse('unknown-member');
  const homework: Homework[] = [];
  for (const one of teaching.homework.all(teaching.homework.keys.reverse())) {
    if (isSetFor(one, member) && homework.push(one) === HOMEWORK_ON_A_PAGE) break;
  }
  const name = (role === 'device' ? sharedNamesOf(club) : memberNames(club, 'full'))(id);
  return ok({ name, isForAdults: club.settings.isForAdults, progress: teaching.progress(id), homework });
}

export function lessonsFor({ role, teaching }: Reader): Reply<{ lessons: LessonLine[] }> {
  return mayReadClub(role, 'teaching') ? ok({ lessons: teaching.lessonLines }) : NOT_ALLOWED;
}

export function lessonFor({ role, teaching }: Reader, key: string): Reply<ClubLesson> {
  if (!mayReadClub(role, 'teaching')) return NOT_ALLOWED;
  const lesson = teaching.lessons.get(key);
  return lesson ? ok(lesson) : refuse('unknown-lesson');
}

export function homeworkFor({ role, teaching }: Reader): Reply<{ homework: Homework[] }> {
  return mayReadClub(role, 'teaching') ? ok({ homework: [...teaching.homework.all()].reverse() }) : NOT_ALLOWED;
}

export function gridFor({ club, role, teaching }: Reader, key: string): Reply<HomeworkGrid> {
  if (!mayReadClub(role, 'teaching')) return NOT_ALLOWED;
  const homework = teaching.homework.get(key);
  if (!homework) return refuse('unknown-homework');
  const nameOf = memberNames(club, 'full');
  const members = club.members.filter((member) => isKnown(member) && !member.hasLeft && isSetFor(homework, member));
  const named = members.map(({ id }) => ({ id, name: nameOf(id) }));
  return ok(homeworkGrid(homework, named, (member) => teaching.progress(member)));
}
