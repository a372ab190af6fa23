import { type ByColor, COLORS, type Color, opposite } from '@pawnhall/engine';
import { type PointSystem, pointsFor } from '../../crosstable.ts';
import {
  byeRound,
  forfeitedRound,
  playedRound,
  sumOfPoints,
  type TeamRound,
  type TeamTable,
} from '../../team-table.ts';
import { renumbered } from '../crosstable.ts';
import type { Match, Team } from '../match-state.ts';
import { boardsOfMatch, matchesOf } from '../matches.ts';
import { boardResultOf, entryOf, isForfeit, scoreOf } from '../results.ts';
import { colorOf, roundsPublished } from '../sheet.ts';
import type { Section } from '../state.ts';
import type { Sheet } from '../view-types.ts';
import { boardColorsOf, isPlaying, seededTeams } from './teams.ts';

/** A team match as it stands. */
export type MatchScore = {
  /** For each team, what each board has earned so far. */
  readonly boards: ByColor<readonly number[]>;
  readonly totals: ByColor<number>;
  readonly isOver: boolean;
  /** Who won by forfeit, if the match was not played. Neither may have. */
  readonly forfeit: ByColor<boolean> | null;
};

/** A board with no result earns `points.unknown`, which is nothing unless the points are given. */
export function matchScoreOf(
  sheet: Sheet,
  match: Match,
  points: PointSystem = { ...sheet.settings.points, unknown: 0 },
): MatchScore {
  const pairings = boardsOfMatch(sheet, match);
  const { white = [], black = [] } = match.lineups ?? {};
  const lineups = { white, black };
  const earned = (side: Color): number[] =>
    lineups[side].map((player, index) => {
      const pairing = pairings.find(({ inMatch }) => inMatch?.number === index + 1);
      const color = pairing && player && colorOf(pairing, player);
      return color
        ? pointsFor(entryOf(pairing, color), points)
        : player && !lineups[opposite(side)][index]
          ? points.forfeitWin
          : 0;
    });
  const results = pairings.map(boardResultOf);
  const isOver = !results.includes(null);
  const boards = { white: earned('white'), black: earned('black') };
  const scored = { white: sumOfPoints(boards.white) > 0, black: sumOfPoints(boards.black) > 0 };
  const isUnplayed = results.every((result) => isForfeit(result) || result === 'void');
  const stated = isUnplayed ? match.forfeit : null;
  const wins = (side: Color): boolean => (stated ? scoreOf(stated, side) === 'forfeit-win' : scored[side]);
  const forfeit =
    stated || (isUnplayed && !(scored.white && scored.black)) ? { white: wins('white'), black: wins('black') } : null;
  for (const side of stated ? COLORS : []) {
    // A winner who had nobody to play need not have fielded anybody.
    if (!wins(side) || lineups[side].every((player) => !player))
      boards[side] = boards[side].map(() => (wins(side) ? points.forfeitWin : 0));
  }
  return { boards, totals: { white: sumOfPoints(boards.white), black: sumOfPoints(boards.black) }, isOver, forfeit };
}

/** A section's teams as the library pairs and ranks them. There a team goes by its pairing number: its place in `teams`. */
export type SectionTeams = { readonly table: TeamTable; readonly teams: readonly Team[] };

/** For standings a match that is under way has no match points yet. For pairing, its open boards count as drawn. */
export function teamTableOf(
  sheet: Sheet,
  section: Section,
  totalRounds: number | null,
  use: 'standings' | 'pairing' = 'standings',
): SectionTeams {
  const { boards, tiebreaks: _, ...rules } = section.teamPlay!;
  const { points } = sheet.settings;
  const pairingBye = rules.pairingBye ?? {
    matchPoints: rules.matchPoints.draw,
    gamePoints: sumOfPoints([boards * points.draw]),
  };
  const scoring = { ...rules, points, pairingBye, boardColors: boardColorsOf(section.teamPlay!) };
  const teams = seededTeams(sheet, section).filter((team) => isPlaying(team) || section.teamOrder.includes(team.id));
  const numbers = new Map(teams.map(({ id }, index) => [id, index + 1]));
  const published = roundsPublished(sheet, section.id);
  const rounds = new Map(
    teams.map(({ id, byes }) => {
      const length = Math.max(published, ...byes.map(({ round }) => round));
      const row = Array.from({ length }, (_, index): TeamRound | null => {
        const bye = byes.find(({ round }) => round === index + 1)?.bye;
        return bye || index < published ? byeRound(bye ?? 'zero', scoring) : null;
      });
      return [id, row];
    }),
  );
  const put = (team: number, round: number, entry: TeamRound): void =>
    void rounds.get(team)?.splice(round - 1, 1, entry);
  for (const { section: id, number, teamByes = [] } of sheet.rounds) {
    for (const team of id === section.id ? teamByes : []) put(team, number, byeRound('pairing', scoring));
  }
  for (const match of matchesOf(sheet, section.id)) {
    const score = matchScoreOf(sheet, match, use === 'pairing' ? points : undefined);
    const [white, black] = COLORS.map((color) => {
      const lineup = match.lineups?.[color].some(Boolean) ? match.lineups[color] : [];
      return { team: numbers.get(match[color]) ?? 0, color, boards: score.boards[color], lineup };
    });
    for (const [own, other] of [
      [white!, black!],
      [black!, white!],
    ] as const) {
      const entry = score.forfeit
        ? forfeitedRound(own, other.team, score.forfeit[own.color], scoring)
        : playedRound(own, other, scoring);
      const isCounted = score.isOver || use === 'pairing' || entry.kind !== 'game';
      put(match[own.color], match.round, isCounted ? entry : { ...entry, outcome: 'unknown', matchPoints: 0 });
    }
  }
  const table = {
    ...{ ...scoring, system: section.system, totalRounds, initialColor: section.initialColor },
    accelerations: renumbered(section.accelerations, numbers),
    forbidden: renumbered(section.forbidden, numbers),
    teams: teams.map(({ id, name, players }, index) => ({ id: index + 1, name, players, rounds: rounds.get(id)! })),
  };
  return { table, teams };
}
