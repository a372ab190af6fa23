import type { BackedUpClassroom } from '@pawnhall/protocol/club';
import { isKnown, withId, type Club } from '@pawnhall/tournament/club';
import { EMPTY_CLASSROOM, type Classroom } from '@pawnhall/tournament/teaching';
import type { StoredClub } from '../stored.ts';

function* listPieces(name: string, items: Iterable<object>): Generator<string> {
  let before = `,\n"${name}":[\n`;
  for (const item of items) {
    yield before + JSON.stringify(item);
    before = ',\n';
  }
  if (before === ',\n') yield ']';
}

/** The last fields of a club's backup, each after a comma. `club` is the roster that the file has. */
export function* teachingPieces({ teaching, classroom }: StoredClub, club: Club): Generator<string> {
  const isListed = (member: number | null): boolean => member === null || isKnown(withId(club.members, member));
  function* progress(): Generator<object> {
    for (const member of teaching.learners.filter(isListed)) yield { member, progress: teaching.progress(member) };
  }
  yield* listPieces('lessons', teaching.lessons.all());
  yield* listPieces('homework', teaching.homework.all());
  yield* listPieces('progress', progress());
  const { board, question } = classroom;
  const answers = question?.answers
    .filter(({ member }) => isListed(member))
    .map(({ member, move }) => ({ member, move }));
  const kept: BackedUpClassroom = { board, question: question && { fen: question.fen, answers: answers! } };
  yield `,\n"classroom":${JSON.stringify(kept)}`;
}

export function restoredClassroom({ board, question }: BackedUpClassroom): Classroom {
  const answers = question?.answers.map((answer) => ({ ...answer, device: null }));
  return { ...EMPTY_CLASSROOM, board, question: question && { fen: question.fen, answers: answers!, isClosed: true } };
}
