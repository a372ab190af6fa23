import { err, ok, type Result } from '@pawnhall/engine';
import { pointsFor } from '../../crosstable.ts';
import { type Pair, pairTeams } from '../../pairing/index.ts';
import type { Standings, StandingsOptions } from '../../standings/index.ts';
import { teamStandings } from '../../standings/teams.ts';
import { sumOfPoints } from '../../team-table.ts';
import type { Refusal, SectionDraft } from '../commands.ts';
import { sectionTable } from '../crosstable.ts';
import { byId } from '../evolve.ts';
import { TOURNAMENT_LIMITS } from '../limits.ts';
import type { Match } from '../match-state.ts';
import { matchesOf } from '../matches.ts';
import { rankByScore, scoredSoFar } from '../ranking.ts';
import { forfeitResult } from '../results.ts';
import { roundsPublished } from '../sheet.ts';
import type { Section } from '../state.ts';
import { teamTableOf } from '../teams/table.ts';
import { boardColorsOf, isPlaying, nextLineupOf, seededTeams } from '../teams/teams.ts';
import type { Sheet } from '../view-types.ts';
import type { Additions } from './additions.ts';
import {
  ALLOWS_NOTHING,
  checkPlayers,
  type Format,
  type Plan,
  plainDraft,
  planRound,
  playersOf,
  type ProposedDraft,
} from './format.ts';
import { bergerTable } from './round-robin.ts';

// The formats in which teams play in rounds. Their drafts name teams, and their `standings` are those of the players.

/** The players by their own points. */
export function pointsStandings(sheet: Sheet, section: Section, { afterRound }: StandingsOptions): Standings {
  const { players, points } = scoredSoFar(sectionTable(sheet, section, null));
  const counted = players.map(({ id, rounds }) => ({ id, rounds: rounds.slice(0, afterRound) }));
  const scores = counted.map(({ id, rounds }) => ({
    id,
    points: sumOfPoints(rounds.map((entry) => pointsFor(entry, points))),
  }));
  return rankByScore(scores, Math.max(0, ...counted.map(({ rounds }) => rounds.length)));
}

/** The two players at each board of a team match, or `null` where either team has nobody. */
export function pairsOfMatch({ teamPlay }: Section, { lineups }: Pick<Match, 'lineups'>): (Pair | null)[] {
  return boardColorsOf(teamPlay!).map((color, board) => {
    const [own, other] = [lineups?.white[board], lineups?.black[board]];
    if (!own || !other) return null;
    return color === 'white' ? { white: own, black: other } : { white: other, black: own };
  });
}

/** A team that has withdrawn fields nobody, and so forfeits. */
export function addTeamMatch(additions: Additions, section: Section, round: number, number: number, pair: Pair): void {
  const { state } = additions;
  const teams = { white: byId(state.teams, pair.white)!, black: byId(state.teams, pair.black)! };
  const [white, black] = [teams.white, teams.black].map((team) => nextLineupOf(state, team, section.teamPlay!.boards));
  const forfeit = forfeitResult((side) => isPlaying(teams[side])) as Match['forfeit'];
  const match = additions.match({ round, number, ...pair, lineups: { white: white!, black: black! }, forfeit });
  pairsOfMatch(section, match).forEach((players, board) => {
    if (players) additions.board(round, players, { inMatch: { match: match.id, number: board + 1 } });
  });
}

function playingTeams(sheet: Sheet, section: Section): number[] {
  return seededTeams(sheet, section)
    .filter(isPlaying)
    .map(({ id }) => id);
}

function planMatches(
  sheet: Sheet,
  section: Section,
  totalRounds: number | null,
  table?: readonly number[],
): Result<Plan, Refusal> {
  const round = roundsPublished(sheet, section.id) + 1;
  const available = playingTeams(sheet, section).filter(
    (id) => !byId(sheet.teams, id)!.byes.some((bye) => bye.round === round),
  );
  const field = table ?? available;
  const planned = planRound(sheet, section, totalRounds, field);
  if (!planned.ok) return planned.error.code === 'too-few-players' ? err({ code: 'too-few-teams' }) : planned;
  const boards = (field.length / 2) * section.teamPlay!.boards;
  return sheet.pairings.length + boards > TOURNAMENT_LIMITS.pairings
    ? err({ code: 'too-many-rounds' })
    : ok({ round, available });
}

function publishMatches(
  additions: Additions,
  section: Section,
  { round, pairs, bye, departures }: SectionDraft,
  teamOrder: readonly number[],
): void {
  additions.editSection({ teamOrder });
  additions.round(round, { departures, teamByes: bye === null ? [] : [bye] });
  pairs.forEach((pair, index) => addTeamMatch(additions, section, round, index + 1, pair));
}

/** The refusal does not name them, since its `players` would be taken for players. */
function checkTeams(draft: SectionDraft, expected: readonly number[]): Refusal | null {
  return checkPlayers(draft, expected) && { code: 'draft-outdated' };
}

const IN_ROUNDS = {
  ...{ isRolling: false, hasBracket: false, isAllPlayAll: false, hasFixedTable: false },
  order: (_, section) => section.order,
  outsiders: () => [],
  standings: pointsStandings,
} satisfies Partial<Format>;

function draftSwiss(sheet: Sheet, section: Section, { round, available }: Plan): ProposedDraft {
  const { table, teams } = teamTableOf(sheet, section, section.totalRounds, 'pairing');
  const idOf = (number: number): number => teams[number - 1]!.id;
  const absent = table.teams.map(({ id }) => id).filter((number) => !available.includes(idOf(number)));
  const paired = pairTeams(table, { round, absent });
  if (paired.ok) {
    const { pairs, bye } = paired.value;
    return plainDraft(
      section,
      round,
      pairs.map(({ white, black }) => ({ white: idOf(white), black: idOf(black) })),
      bye && idOf(bye),
    );
  }
  // FIDE leaves such a round to the arbiter, who is given neighbours in the standings to start from.
  const order = teamStandings(table, null).rows.flatMap(({ id }) => (absent.includes(id) ? [] : idOf(id)));
  const bye = order.length % 2 === 1 ? order.pop()! : null;
  const pairs = order.flatMap((id, index) => (index % 2 === 0 ? { white: order[index + 1]!, black: id } : []));
  return { ...plainDraft(section, round, pairs, bye), obstacle: 'rematch', departures: ['exception'] };
}

/** FIDE's Swiss Team Pairing System. */
export const teamSwiss: Format = {
  ...IN_ROUNDS,
  allows: { ...ALLOWS_NOTHING, handEdits: true, chosenRounds: true, takingOver: true },
  totalRounds: (_, section) => section.totalRounds,
  next: (sheet, section) => planMatches(sheet, section, section.totalRounds),
  draft: (view, section, plan) => ok(draftSwiss(view, section, plan)),
  check: (_sheet, _section, plan, draft) => checkTeams(draft, plan.available),
  publish: (additions, section, draft) =>
    publishMatches(additions, section, draft, [
      ...new Set([...section.teamOrder, ...playingTeams(additions.state, section)]),
    ]),
  goesOnUnattended(sheet, section) {
    const planned = section.totalRounds ?? Math.ceil(Math.log2(playingTeams(sheet, section).length));
    return roundsPublished(sheet, section.id) < planned;
  },
};

/** A league, which with two teams is one match. */
export function teamRoundRobin({ isDouble }: { isDouble: boolean }): Format {
  const tableOf = (sheet: Sheet, section: Section): readonly number[] => {
    const playing = playingTeams(sheet, section);
    if (roundsPublished(sheet, section.id) === 0) return playing;
    // As for players, an odd table has room for one latecomer.
    return [
      ...section.teamOrder,
      ...playing.filter((id) => !section.teamOrder.includes(id)).slice(0, section.teamOrder.length % 2),
    ];
  };
  const { pairsOf, totalRounds, fixtures } = bergerTable(tableOf, matchesOf, isDouble);
  return {
    ...IN_ROUNDS,
    allows: { ...ALLOWS_NOTHING, handEdits: true },
    totalRounds,
    next: (sheet, section) => planMatches(sheet, section, totalRounds(sheet, section), tableOf(sheet, section)),
    draft: (view, section, { round }) => ok(plainDraft(section, round, pairsOf(view, section))),
    check: (sheet, section, _, draft) => checkTeams(draft, playersOf({ pairs: pairsOf(sheet, section), bye: null })),
    publish: (additions, section, draft) =>
      publishMatches(additions, section, draft, tableOf(additions.state, section)),
    fixtures,
    goesOnUnattended: (sheet, section) => playingTeams(sheet, section).length >= 2,
  };
}
