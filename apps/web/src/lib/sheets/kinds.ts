import { formatOf, type Section, type TournamentView } from '@pawnhall/tournament/tournament';

const FOR_ALL = ['boards', 'names', 'slips', 'standings', 'crosstable', 'scoresheets'] as const;

export type SheetKind = (typeof FOR_ALL)[number] | 'prizes' | 'bracket' | 'fixtures';

/** The sheets that this tournament has a use for. */
export function sheetKindsOf({ sections }: TournamentView): SheetKind[] {
  const when = (kind: SheetKind, isFor: (section: Section) => boolean): SheetKind[] =>
    sections.some(isFor) ? [kind] : [];
  return [
    ...FOR_ALL,
    ...when('prizes', ({ prizes }) => prizes.length > 0),
    ...when('bracket', (section) => formatOf(section).hasBracket),
    ...when('fixtures', (section) => !!formatOf(section).fixtures),
  ];
}
