import { ok } from '@pawnhall/engine';
import type { ClubLogLine } from '@pawnhall/protocol/club';
import { mayReadClub } from '@pawnhall/tournament/club';
import type { Journal } from '../objects/journal.ts';
import type { Reply } from '../reply.ts';
import { NOT_ALLOWED } from './access.ts';
import { gridFor, homeworkFor, learnerPageFor, lessonFor, lessonsFor } from './teaching/views.ts';
import { boardPageFor, memberPageFor, tableFor, type Reader } from './views.ts';

const LOG_LINES_SHOWN = 200;

/** What the holder of a role can read of a club, beside its snapshot and its files. */
export type ClubPage =
  | { readonly kind: 'log' | 'lessons' | 'homework' }
  | { readonly kind: 'table'; readonly term?: number }
  | { readonly kind: 'member' | 'progress'; readonly member: number }
  | { readonly kind: 'scoresheets'; readonly meeting: number }
  | { readonly kind: 'board'; readonly meeting: number; readonly pairing: number }
  | { readonly kind: 'lesson' | 'homework-grid'; readonly key: string };

export function pageFor(reader: Reader, journal: Journal<ClubLogLine>, page: ClubPage): Reply<object> {
  const { role, results } = reader;
  switch (page.kind) {
    case 'table':
      return tableFor(reader, page.term);
    case 'member':
      return memberPageFor(reader, page.member);
    case 'board':
      return boardPageFor(reader, page.meeting, page.pairing);
    case 'scoresheets':
      return mayReadClub(role, 'history') ? ok({ pairings: results.boardsWritten(page.meeting) }) : NOT_ALLOWED;
    case 'log':
      return mayReadClub(role, 'log') ? ok({ lines: journal.before(Infinity, LOG_LINES_SHOWN) }) : NOT_ALLOWED;
    case 'lessons':
      return lessonsFor(reader);
    case 'lesson':
      return lessonFor(reader, page.key);
    case 'homework':
      return homeworkFor(reader);
    case 'homework-grid':
      return gridFor(reader, page.key);
    case 'progress':
      return learnerPageFor(reader, page.member);
  }
}
