import type { ClubSession } from '#lib/club/session.svelte.ts';
import { t } from '#lib/i18n/t.ts';
import { toast } from '#lib/ui/toast.svelte.ts';
import { EMPTY_CLASSROOM, type TeachingBoard } from '@pawnhall/tournament/teaching';

/** Replaces all that is on the teaching board. That may be unsaved work, so it can be undone. */
export async function putUp(club: ClubSession, board: TeachingBoard): Promise<boolean> {
  const before = club.teacher.board;
  if (!(await club.send({ type: 'show-board', board }))) return false;
  const run = (): void => void club.send({ type: 'show-board', board: before });
  const wasUsed = JSON.stringify(before.steps) !== JSON.stringify(EMPTY_CLASSROOM.board.steps);
  if (wasUsed) toast(t('teach.replaced'), { action: { label: t('club.undo'), run } });
  return true;
}
