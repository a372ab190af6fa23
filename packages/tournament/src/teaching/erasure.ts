import { withoutName } from '../person/erasure.ts';
import type { ClubLesson, Step } from './board.ts';
import { withoutPlayers, type Classroom } from './classroom.ts';
import type { Homework } from './homework.ts';

// A lesson made from a member's game may have their name in its title or its notes.

function stepsWithout(steps: readonly Step[], name: string): Step[] {
  return steps.map((step) => ({ ...step, note: withoutName(step.note, name) }));
}

export function lessonWithout(lesson: ClubLesson, name: string): ClubLesson {
  return { ...lesson, title: withoutName(lesson.title, name), steps: stepsWithout(lesson.steps, name) };
}

export function homeworkWithout(homework: Homework, name: string): Homework {
  const tasks = homework.tasks.map((task) =>
    task.kind === 'own' ? { ...task, title: withoutName(task.title, name) } : task,
  );
  return { ...homework, tasks };
}

export function classroomWithout(classroom: Classroom, erased: number, name: string): Classroom {
  const { board, question, playOut, seeker, friendlies } = classroom;
  const isErased = ({ member }: { member: number | null }): boolean => member === erased;
  return {
    ...classroom,
    board: { ...board, steps: stepsWithout(board.steps, name) },
    question: question && { ...question, answers: question.answers.filter((answer) => !isErased(answer)) },
    playOut: playOut && { ...playOut, games: withoutPlayers(playOut.games, isErased) },
    seeker: seeker && isErased(seeker) ? null : seeker,
    friendlies: withoutPlayers(friendlies, isErased),
  };
}
