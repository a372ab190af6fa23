import { COLORS, type Color } from '@pawnhall/engine';
import { parseTeamTiebreak } from '../../standings/team-codes.ts';
import { teamRoundsPaired } from '../../team-table.ts';
import type { Trf, TrfTeamEvent } from '../../trf/types.ts';
import { requestedByesIn } from '../byes.ts';
import { totalRoundsOf } from '../formats/index.ts';
import { TOURNAMENT_LIMITS } from '../limits.ts';
import type { Lineup, Match, Team, TeamPlay } from '../match-state.ts';
import { forfeitResult } from '../results.ts';
import type { Section, Tournament } from '../state.ts';
import { cut } from '../trf-header.ts';
import type { TournamentView } from '../view-types.ts';
import { newTeam } from './membership.ts';
import { teamStandingsOf } from './standings.ts';
import { teamTableOf } from './table.ts';
import { unopposedPlayers } from './teams.ts';

export function importTeamPlay({ tiebreaks: codes = [] }: Trf, event: TrfTeamEvent): TeamPlay {
  const { boardColors, primaryScore, usesSecondaryScore, colorPreferences, matchPoints, pairingBye } = event;
  const known = codes.flatMap((code) => parseTeamTiebreak(code) ?? []).slice(0, TOURNAMENT_LIMITS.tiebreaks);
  const rules = { boardColors, primaryScore, usesSecondaryScore, colorPreferences, matchPoints, pairingBye };
  return { ...rules, boards: boardColors.length, tiebreaks: known.length > 0 ? known : null };
}

function importMatches({ teams, boardColors }: TrfTeamEvent, rounds: number): Match[] {
  const matches: Match[] = [];
  const padded = (lineup: Lineup): Lineup => boardColors.map((_, board) => lineup[board] ?? null);
  for (let round = 1; round <= rounds; round++) {
    const before = matches.length;
    for (const team of teams) {
      const white = team.rounds[round - 1];
      if (!white || white.kind === 'bye' || (white.color ? white.color === 'black' : team.id > white.opponent))
        continue;
      const sides = { white, black: teams.find(({ id }) => id === white.opponent)!.rounds[round - 1]! };
      const won = (color: Color): boolean => sides[color].kind === 'forfeit' && sides[color].won;
      matches.push({
        ...{ id: matches.length + 1, section: 1, round, number: matches.length + 1 - before },
        ...{ white: team.id, black: white.opponent, chosen: null },
        lineups: { white: padded(white.lineup), black: padded(sides.black.lineup) },
        forfeit: white.kind === 'forfeit' ? (forfeitResult(won) as Match['forfeit']) : null,
      });
    }
  }
  return matches;
}

/** Gives a tournament that was made from a file's games the file's teams and matches. Teams keep their numbers as ids. */
export function withTeamsOf(state: Tournament, event: TrfTeamEvent): Tournament {
  const teams = event.teams.map(({ id, name, players, rounds }): Team => {
    return { ...newTeam(id, 1, cut(name) ?? `Team ${id}`, players), byes: requestedByesIn(rounds) };
  });
  const matches = importMatches(event, teamRoundsPaired(event));
  const places = new Map<string, { match: number; number: number }>();
  for (const { id, round, lineups } of matches) {
    for (const side of COLORS)
      lineups![side].forEach((player, board) => places.set(`${round} ${player}`, { match: id, number: board + 1 }));
  }
  const inOrder = state.pairings
    .map((pairing) => ({ pairing, inMatch: places.get(`${pairing.round} ${pairing.white}`) }))
    .sort(
      (one, other) =>
        one.pairing.round - other.pairing.round ||
        (one.inMatch?.match ?? 0) - (other.inMatch?.match ?? 0) ||
        (one.inMatch?.number ?? 0) - (other.inMatch?.number ?? 0),
    );
  let board = 0;
  const pairings = inOrder.map(({ pairing, inMatch }, index) => {
    board = inOrder[index - 1]?.pairing.round === pairing.round ? board + 1 : 1;
    return { ...pairing, id: index + 1, board, ...(inMatch && { inMatch }) };
  });
  // The line-ups say this now, and can be corrected.
  const unopposed = new Set(unopposedPlayers({ matches }, 1).map(({ player, round }) => `${round} ${player}`));
  const rounds = state.rounds.map((round) => ({
    ...round,
    byes: round.byes.filter((player) => !unopposed.has(`${round.number} ${player}`)),
    teamByes: event.teams.flatMap(({ id, rounds: { [round.number - 1]: entry } }) =>
      entry?.kind === 'bye' && entry.bye === 'pairing' ? id : [],
    ),
  }));
  return {
    ...{ ...state, rounds, pairings, matches, teams: teams.toSorted((one, other) => one.id - other.id) },
    lastIds: { ...state.lastIds, teams: Math.max(0, ...teams.map(({ id }) => id)), matches: matches.length },
  };
}

/** `numbers` gives each player's start number in the file. */
export function exportTeamEvent(
  view: TournamentView,
  section: Section,
  numbers: ReadonlyMap<number, number>,
): TrfTeamEvent {
  const { table, teams } = teamTableOf(view, section, totalRoundsOf(view, section));
  const ranks = new Map(teamStandingsOf(view, section).rows.map(({ id, rank }) => [id, rank]));
  const renumbered = table.teams.map((team, index) => ({
    ...team,
    rank: ranks.get(teams[index]!.id),
    players: team.players.flatMap((id) => numbers.get(id) ?? []),
    rounds: team.rounds.map(
      (round) => round && { ...round, lineup: round.lineup.map((id) => (id && numbers.get(id)) ?? null) },
    ),
  }));
  return { ...table, teams: renumbered };
}
