import { groupKey } from '../../text.ts';
import { add, edit } from '../changes.ts';
import { byId } from '../evolve.ts';
import { TOURNAMENT_LIMITS } from '../limits.ts';
import type { Change } from '../log.ts';
import type { Team } from '../match-state.ts';
import type { Player, Tournament } from '../state.ts';
import { teamPlayOf } from './teams.ts';

export function newTeam(id: number, section: number, name: string, players: readonly number[] = []): Team {
  return { id, section, name, players, lineup: null, isWithdrawn: false, byes: [] };
}

/**
 * What the teams must do after any change. A player who has left the section leaves their team. One who is new to a
 * section of teams joins the team of their school, below its other players. That team is made if need be.
 */
export function teamsAfter(
  before: Tournament,
  after: Tournament,
  schoolOf: (player: Player) => string | null | undefined,
): Change[] {
  if (before.players === after.players && before.sections === after.sections) return [];
  const teams = after.teams.map((team) => ({
    ...team,
    players: team.players.filter((id) => byId(after.players, id)?.section === team.section),
  }));
  const hasTeams = (state: Tournament, id: number): boolean => {
    const section = byId(state.sections, id);
    return !!section && !!teamPlayOf(section);
  };
  const members = new Set(teams.flatMap(({ players }) => players));
  const byName = new Map(teams.map((team) => [`${team.section} ${groupKey(team.name)}`, team]));
  for (const player of after.players) {
    const { id, section } = player;
    const isNew = byId(before.players, id)?.section !== section || !hasTeams(before, section);
    const school = isNew && hasTeams(after, section) && !members.has(id) && schoolOf(player);
    if (!school) continue;
    const key = `${section} ${groupKey(school)}`;
    if (!byName.has(key) && teams.length < TOURNAMENT_LIMITS.teams) {
      teams.push({
        ...newTeam(after.lastIds.teams + 1 + teams.length - after.teams.length, section, school),
        players: [],
      });
      byName.set(key, teams.at(-1)!);
    }
    byName.get(key)?.players.push(id);
  }
  return teams.flatMap((team, index) => {
    const old = after.teams[index];
    return old ? edit('teams', old, { players: team.players }) : add('teams', team);
  });
}
