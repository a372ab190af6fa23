import { fold } from '@pawnhall/tournament/roster';
import { DEFAULT_SYSTEM, suggestFormat, TOURNAMENT_LIMITS, USUAL_TEAM_PLAY } from '@pawnhall/tournament/tournament';
import type { SectionChoices } from './fields.ts';

const MOST_TEAMS_IN_LEAGUE = 8;

/** How many players each school has. */
export function schoolSizes(schools: readonly (string | null | undefined)[]): number[] {
  const keys = schools.flatMap((school) => (school ? fold(school) : []));
  return [...new Set(keys)].map((key) => keys.filter((other) => other === key).length);
}

/** A format for so many players or, with `teamSizes`, for these teams. Every team can fill the boards. */
export function suggestedChoices(playerCount: number, teamSizes: readonly number[] | null): Partial<SectionChoices> {
  if (!teamSizes) return { system: playerCount >= 2 ? suggestFormat(playerCount).system : DEFAULT_SYSTEM };
  const boards = Math.min(
    ...(teamSizes.length > 0 ? teamSizes : [USUAL_TEAM_PLAY.boards]),
    TOURNAMENT_LIMITS.teamBoards,
  );
  const system = teamSizes.length <= MOST_TEAMS_IN_LEAGUE ? 'round-robin' : 'swiss';
  return { system, teamPlay: { ...USUAL_TEAM_PLAY, boards } };
}
