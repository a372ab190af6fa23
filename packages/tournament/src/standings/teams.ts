import { byeRound, type TeamPoints, teamRoundsPaired, type TeamTable } from '../team-table.ts';
import { type Criterion, rankBy, termsAfter } from './order.ts';
import { exact, roundsCounted, type Scorecards, scorecardsFrom, sum } from './scorecards.ts';
import { type TeamTiebreak, teamTiebreakParts } from './team-codes.ts';
import { teamCriterionOf, type TeamScorecards } from './team-tiebreaks.ts';
import { defaultTeamTiebreaks, type Standings, type StandingsRow, type TiebreakTerms } from './types.ts';

type TeamStandingsOptions = {
  readonly afterRound?: number;
  /** The primary score does not come first, even though the list lacks it. */
  readonly isWholeOrder?: boolean;
};

export type TeamStandings = Omit<Standings<TeamTiebreak>, 'rows'> & {
  /** Best first. `points` is the primary score. */
  readonly rows: readonly (StandingsRow<TeamTiebreak> & TeamPoints)[];
  /** The arithmetic of one team's value in one of `tiebreaks`. */
  termsOf(id: number, tiebreak: TeamTiebreak): TiebreakTerms;
};

const SCORE_CODES = { matchPoints: 'MPTS', gamePoints: 'GPTS' } as const;

function teamScorecardsOf(table: TeamTable, primary: keyof TeamPoints, afterRound: number | undefined): TeamScorecards {
  const rules = roundsCounted(table, teamRoundsPaired(table), afterRound);
  const teams = table.teams.map(({ id, rounds }) => ({
    id,
    entries: Array.from({ length: rules.rounds }, (_, index) => rounds[index] ?? byeRound('zero', table)),
  }));
  const inPoints = (score: keyof TeamPoints, points: Scorecards['points']): Scorecards =>
    scorecardsFrom(
      teams.map((team) => ({ ...team, rating: null, scored: team.entries.map((entry) => entry[score]) })),
      { ...rules, points },
    );
  const entriesOf = new Map(teams.map(({ id, entries }) => [id, entries]));
  const { boardColors, points } = table;
  const onAllBoards = { win: exact(boardColors.length * points.win), draw: exact(boardColors.length * points.draw) };
  return {
    primary,
    matchPoints: inPoints('matchPoints', table.matchPoints),
    gamePoints: inPoints('gamePoints', onAllBoards),
    boardsOf(id, against) {
      const counted = entriesOf
        .get(id)!
        .filter((entry) => !against || (entry.kind !== 'bye' && against.includes(entry.opponent)));
      return boardColors.map((_, board) => sum(counted.map(({ boards }) => boards[board] ?? 0)));
    },
  };
}

/**
 * Orders the teams by the primary score, then by each tie-break in turn (FIDE C.07, articles 11 to 13). A list that has
 * that score is the whole order, and if it begins with the other score, that one becomes the primary.
 */
export function teamStandings(
  table: TeamTable,
  list: readonly TeamTiebreak[] | null,
  { afterRound, isWholeOrder }: TeamStandingsOptions = {},
): TeamStandings {
  const tiebreaks = list ?? defaultTeamTiebreaks(table.system);
  const isWhole = isWholeOrder || tiebreaks.some((code) => code === 'PTS' || code === SCORE_CODES[table.primaryScore]);
  const codes: readonly TeamTiebreak[] = isWhole ? tiebreaks : ['PTS', ...tiebreaks];
  const primary =
    (['matchPoints', 'gamePoints'] as const).find((score) => SCORE_CODES[score] === codes[0]) ?? table.primaryScore;
  const cards = teamScorecardsOf(table, primary, afterRound);
  const criteria = codes.map((code): [TeamTiebreak, Criterion] => [
    code,
    teamCriterionOf(teamTiebreakParts(code), cards),
  ]);
  const ids = table.teams.map(({ id }) => id);
  return {
    rounds: cards.matchPoints.rounds,
    tiebreaks,
    rows: rankBy(ids, criteria).map((row) => {
      const scoreIn = (score: keyof TeamPoints): number => cards[score].byId.get(row.id)!.score;
      return {
        ...row,
        points: scoreIn(primary),
        matchPoints: scoreIn('matchPoints'),
        gamePoints: scoreIn('gamePoints'),
      };
    }),
    termsOf(id, tiebreak) {
      const turn = codes.indexOf(tiebreak);
      if (turn < 0 || !ids.includes(id)) throw new RangeError(`There is no ${tiebreak} of team ${id}.`);
      return termsAfter(ids, criteria.slice(0, turn), criteria[turn]![1], id);
    },
  };
}
