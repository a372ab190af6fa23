import { COLORS, type Color, opposite } from '@pawnhall/engine';
import type { TournamentData } from '../create.ts';
import { byId } from '../evolve.ts';
import type { Lineup, Match } from '../match-state.ts';
import { boardsOfMatch } from '../matches.ts';
import { namesOf } from '../names.ts';
import { boardResultOf } from '../results.ts';
import type { Sheet } from '../view-types.ts';
import { nextLineupOf, teamPlayOf } from './teams.ts';

/** All that a captain's link shows: the team's own players, and no others. */
export type CaptainPage = {
  readonly tournament: string;
  readonly team: string;
  /** In board order, without those who have withdrawn. */
  readonly players: readonly { readonly id: number; readonly name: string; readonly rating: number | null }[];
  /** The match that has been paired and has not begun. Without one, `lineup` is for the matches to come. */
  readonly match: {
    readonly id: number;
    readonly round: number;
    readonly opponent: string;
    readonly color: Color;
  } | null;
  readonly lineup: Lineup;
};

/** Once it has, only the director can change who plays. */
export function hasMatchBegun(sheet: Sheet, match: Match): boolean {
  const round = sheet.rounds.findLast(({ section }) => section === match.section);
  const isRoundGone = !round?.isRolling && (round?.number !== match.round || round.startedAtMs !== null);
  const boards = boardsOfMatch(sheet, match);
  const isPlayed = boards.some((one) => boardResultOf(one) || one.relay || (one.game && one.game.status !== 'waiting'));
  return isRoundGone || isPlayed || match.forfeit !== null || sheet.settings.isFinished;
}

export function captainPage({ state, register }: TournamentData, teamId: number): CaptainPage | null {
  const team = byId(state.teams, teamId);
  const play = team && teamPlayOf(byId(state.sections, team.section)!);
  if (!team || !play) return null;
  const names = namesOf(state, register, 'full');
  const players = team.players
    .flatMap((id) => byId(state.players, id) ?? [])
    .filter(({ attendance }) => attendance !== 'withdrawn')
    .map(({ id, rating }) => ({ id, name: names.get(id) ?? '', rating }));
  const last = state.matches.findLast(({ lineups, white, black }) => lineups && (white === teamId || black === teamId));
  const color = last && !hasMatchBegun(state, last) && COLORS.find((side) => last[side] === teamId);
  const opponent = color && byId(state.teams, last[opposite(color)])!.name;
  return {
    ...{ tournament: state.settings.name, team: team.name, players },
    match: color ? { id: last.id, round: last.round, opponent: opponent || '', color } : null,
    lineup: color ? last.lineups![color] : nextLineupOf(state, team, play.boards),
  };
}
