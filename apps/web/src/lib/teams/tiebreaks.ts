import { t } from '#lib/i18n/t.ts';
import { withCuts, withModifiers } from '#lib/standings/describe.ts';
import { type TeamTiebreak, teamTiebreakParts } from '@pawnhall/tournament';

const FOR_TEAMS_ONLY = [
  ...(['MPvGP', 'MPTS', 'GPTS', 'EMGSB', 'EMMSB', 'EGMSB', 'EGGSB', 'SSSC'] as const),
  ...(['EDE', 'EDEBT', 'EDEBB', 'EDET', 'EDEB', 'BC', 'TBR', 'BBE'] as const),
];
type ForTeamsOnly = (typeof FOR_TEAMS_ONLY)[number];

/** Those that the settings offer. A file or a program may give others. */
export const TEAM_TIEBREAKS: readonly TeamTiebreak[] = [
  ...FOR_TEAMS_ONLY,
  ...(['EMGSB/C1', 'EMMSB/C1', 'BH', 'BH/C1', 'BH:GP', 'SB', 'DE', 'WIN'] as const),
];

function isForTeamsOnly(name: string): name is ForTeamsOnly {
  return (FOR_TEAMS_ONLY as readonly string[]).includes(name);
}

export function teamTiebreakName(tiebreak: TeamTiebreak): string {
  const parts = teamTiebreakParts(tiebreak);
  const name = isForTeamsOnly(parts.name) ? t(`teams.tiebreak.${parts.name}`) : t(`standings.tiebreak.${parts.name}`);
  return withModifiers(parts.score ? t(`teams.countedIn.${parts.score}`, { name }) : name, parts);
}

export function teamTiebreakAbout(tiebreak: TeamTiebreak): string {
  const parts = teamTiebreakParts(tiebreak);
  const { name } = parts;
  return withCuts(
    isForTeamsOnly(name) ? t(`teams.tiebreakAbout.${name}`) : t(`standings.tiebreakAbout.${name}`),
    parts,
  );
}
