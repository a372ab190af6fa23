import { ok } from '@pawnhall/engine';
import type { ClubCreated, NewClub } from '@pawnhall/protocol/club';
import { createClub, type Club } from '@pawnhall/tournament/club';
import { parseRoster } from '@pawnhall/tournament/roster';
import { refuse, type Reply } from '../reply.ts';

const MOST_BAD_ROWS_NAMED = 200;

type Created = Omit<ClubCreated, 'id'> & { readonly club: Club };

/** A bad row of the roster is named, and the others are kept. */
export function create({ name, roster: text, dateOrder, settings, names }: NewClub, today: string): Reply<Created> {
  const read = parseRoster(text ?? '', { dateOrder, today });
  if (!read.ok && read.error.code !== 'empty') {
    return refuse('bad-roster', { cause: read.error.cause }, read.error.message);
  }
  const { entries = [], badRows = [], ambiguousDates = [] } = read.ok ? read.value : {};
  const club = createClub({ ...settings, name }, entries, today, names);
  if (!club.ok) return refuse(club.error);
  const named = badRows.slice(0, MOST_BAD_ROWS_NAMED).map(({ row, code, message }) => ({ row, code, message }));
  return ok({ club: club.value, badRows: named, ambiguousDates: ambiguousDates.length });
}
