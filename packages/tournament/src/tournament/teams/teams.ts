import { COLORS, type Color, opposite } from '@pawnhall/engine';
import type { System } from '../../crosstable.ts';
import { byId } from '../evolve.ts';
import type { Lineup, Team, TeamPlay } from '../match-state.ts';
import type { Section } from '../state.ts';
import type { Sheet } from '../view-types.ts';

/** The systems that teams can play. */
export const TEAM_SYSTEMS = ['swiss', 'round-robin', 'double-round-robin', 'knockout'] as const satisfies System[];

export function teamPlayOf({
  system,
  teamPlay,
}: {
  readonly system: System;
  readonly teamPlay?: TeamPlay | null;
}): TeamPlay | null {
  return teamPlay && (TEAM_SYSTEMS as readonly System[]).includes(system) ? teamPlay : null;
}

/** The colour on each board for the team that has White. */
export function boardColorsOf({ boards, boardColors }: TeamPlay): Color[] {
  return Array.from({ length: boards }, (_, index) => boardColors?.[index] ?? (index % 2 === 0 ? 'white' : 'black'));
}

export function teamOf({ teams }: Pick<Sheet, 'teams'>, player: number): Team | undefined {
  return teams.find(({ players }) => players.includes(player));
}

/** In the order of their pairing numbers. Those who have none yet follow, by the ratings of their first boards. */
export function seededTeams(sheet: Sheet, section: Section): Team[] {
  const fixed = new Map(section.teamOrder.map((id, index) => [id, index]));
  const strengthOf = ({ players }: Team): number =>
    players.slice(0, section.teamPlay?.boards).reduce((sum, id) => sum + (byId(sheet.players, id)?.rating ?? 0), 0);
  return sheet.teams
    .filter((team) => team.section === section.id)
    .map((team) => ({ team, place: fixed.get(team.id) ?? fixed.size, strength: strengthOf(team) }))
    .sort((one, other) => one.place - other.place || other.strength - one.strength || one.team.id - other.team.id)
    .map(({ team }) => team);
}

export function isPlaying(team: Team): boolean {
  return !team.isWithdrawn && team.players.length > 0;
}

/**
 * Whom a team fields next: the line-up that was given, while all of it can still play. Otherwise its first players who
 * are checked in, or if none is, its first who have not withdrawn.
 */
export function nextLineupOf(sheet: Pick<Sheet, 'players'>, team: Team, boards: number): Lineup {
  const attendanceOf = (id: number): string | undefined => byId(sheet.players, id)?.attendance;
  const available = team.isWithdrawn ? [] : team.players.filter((id) => attendanceOf(id) !== 'withdrawn');
  const here = available.filter((id) => attendanceOf(id) === 'present');
  const given = team.lineup?.every((id) => id === null || available.includes(id)) && team.lineup;
  const fielded = given || (here.length > 0 ? here : available);
  return Array.from({ length: boards }, (_, index) => fielded[index] ?? null);
}

/** Those who won a board of a team match because the other team had nobody there. */
export function unopposedPlayers(
  { matches }: Pick<Sheet, 'matches'>,
  section: number,
): { player: number; round: number }[] {
  return matches.flatMap(({ lineups, round, ...match }) =>
    lineups && match.section === section
      ? COLORS.flatMap((side) =>
          lineups[side].flatMap((player, board) =>
            player && !lineups[opposite(side)][board] ? { player, round } : [],
          ),
        )
      : [],
  );
}
