import { formatOf } from './formats/index.ts';
import { openIn, roundsPublished } from './sheet.ts';
import type { Section } from './state.ts';
import type { Sheet } from './view-types.ts';

/** The wait after a round of an unattended tournament, in which the last pair to finish see their result. */
export type RoundPause = {
  /** It may have passed. */
  readonly endsAtMs: number;
  /** No round follows in this section. */
  readonly isLast: boolean;
};

/** `null` while a board is open, and in a tournament that makes no pause. */
export function roundPauseOf(sheet: Sheet, section: Section): RoundPause | null {
  const { isUnattended, isFinished, roundPauseMs } = sheet.settings;
  if (
    !isUnattended ||
    isFinished ||
    roundPauseMs === 0 ||
    formatOf(section).isRolling ||
    roundsPublished(sheet, section.id) === 0
  )
    return null;
  if (openIn(sheet).some((pairing) => pairing.section === section.id)) return null;
  const boards = sheet.pairings.filter((pairing) => pairing.section === section.id);
  const lastMs = boards.reduce((last, { report, ruling }) => Math.max(last, report?.atMs ?? 0, ruling?.atMs ?? 0), 0);
  const format = formatOf(section);
  const goesOn = format.goesOnUnattended(sheet, section) && format.next(sheet, section).ok;
  return { endsAtMs: lastMs + roundPauseMs, isLast: !goesOn };
}
