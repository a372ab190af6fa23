import type { TournamentView } from '@pawnhall/tournament/tournament';

const FOR_ALL = ['boards', 'names', 'slips', 'standings', 'crosstable', 'scoresheets'] as const;

export type SheetKind = (typeof FOR_ALL)[number] | 'prizes';

/** The sheets that this tournament has a use for. */
export function sheetKindsOf({ sections }: TournamentView): SheetKind[] {
  return [...FOR_ALL, ...(sections.some(({ prizes }) => prizes.length > 0) ? (['prizes'] as const) : [])];
}
