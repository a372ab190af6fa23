import type { ProposedDraft } from './formats/format.ts';
import { boardResultOf } from './results.ts';
import type { TournamentView } from './view-types.ts';

/** Whether the director should agree to a draft in so many words: it breaks a rule, or pairs players of one family. */
export function needsConsent({ obstacle, unmetWishes }: ProposedDraft): boolean {
  return obstacle !== null || unmetWishes.some(({ kind }) => kind === 'kept-apart');
}

/** What the pairing of these sections, or of all, depends on. A draft is out of date once this text has changed. */
export function draftInputs(view: TournamentView, sections?: readonly number[]): string {
  const isWanted = ({ section }: { section: number }): boolean => sections?.includes(section) ?? true;
  const { points, keepsFamiliesApart, keepsSchoolsApart, isFinished } = view.settings;
  return JSON.stringify([
    view.players
      .filter(isWanted)
      .map(({ id, section, rating, attendance, byes, details }) => [
        id,
        section,
        rating,
        attendance,
        byes,
        details?.family,
        details?.school,
      ]),
    view.pairings.filter(isWanted).map((pairing) => [pairing.white, boardResultOf(pairing)]),
    [view.sections, view.teams, view.matches, points, keepsFamiliesApart, keepsSchoolsApart, isFinished],
  ]);
}
