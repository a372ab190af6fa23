import { COLORS, opposite } from '@pawnhall/engine';
import { teamStandings, type TeamStandings } from '../../standings/teams.ts';
import { sumOfPoints } from '../../team-table.ts';
import { placesIn } from '../formats/bracket.ts';
import { formatOf, totalRoundsOf } from '../formats/index.ts';
import { boardsOfMatch, matchesOf } from '../matches.ts';
import { rankByScore } from '../ranking.ts';
import { boardResultOf, isForfeit } from '../results.ts';
import { roundsPublished } from '../sheet.ts';
import type { Section } from '../state.ts';
import type { Sheet } from '../view-types.ts';
import { matchScoreOf, teamTableOf } from './table.ts';

/** Rows, and the opponents in the terms, have the teams' own ids. A knockout is ranked by how far each got. */
export function teamStandingsOf(sheet: Sheet, section: Section, afterRound?: number): TeamStandings {
  const { table, teams } = teamTableOf(sheet, section, totalRoundsOf(sheet, section));
  const isKnockout = formatOf(section).hasBracket;
  const ranked = teamStandings(table, isKnockout ? [] : section.teamPlay!.tiebreaks, { afterRound });
  const idOf = (number: number): number => teams[number - 1]?.id ?? 0;
  const rows = ranked.rows.map((row) => ({ ...row, id: idOf(row.id) }));
  const places = isKnockout ? placesIn(sheet, section) : null;
  const byPlace =
    places &&
    rankByScore(
      rows.map(({ id, points }) => ({ id, points, order: places.get(id) ?? Number.MAX_VALUE })),
      0,
    );
  return {
    ...ranked,
    rows:
      byPlace?.rows.map(({ id, rank, isShared }) => ({ ...rows.find((row) => row.id === id)!, rank, isShared })) ??
      rows,
    termsOf(id, tiebreak) {
      const found = ranked.termsOf(teams.findIndex((team) => team.id === id) + 1, tiebreak);
      const terms = found.terms.map(({ entry, ...term }) => ({
        ...term,
        entry: entry.kind === 'bye' ? entry : { ...entry, opponent: idOf(entry.opponent) },
      }));
      return { ...found, terms, tiedWith: found.tiedWith?.map(idOf) };
    },
  };
}

export type BoardRecord = {
  readonly player: number;
  readonly team: number;
  readonly points: number;
  readonly games: number;
};

/**
 * For each board, those with the best share of the points from games that were played; of equal shares, from the most
 * games. A player counts for the board at which they played most, and needs games in half of the rounds.
 */
export function boardPrizesOf(sheet: Sheet, section: Section): BoardRecord[][] {
  const played = new Map<number, { team: number; boards: number[]; points: number[] }>();
  for (const match of matchesOf(sheet, section.id)) {
    const score = matchScoreOf(sheet, match);
    for (const pairing of boardsOfMatch(sheet, match)) {
      const [result, board] = [boardResultOf(pairing), pairing.inMatch!.number - 1];
      for (const side of result === null || result === 'void' || isForfeit(result) ? [] : COLORS) {
        const player = match.lineups?.[side][board];
        if (!player || !match.lineups?.[opposite(side)][board]) continue;
        const { boards = [], points = [] } = played.get(player) ?? {};
        played.set(player, {
          team: match[side],
          boards: [...boards, board],
          points: [...points, score.boards[side][board]!],
        });
      }
    }
  }
  const timesAt = (boards: readonly number[], board: number): number => boards.filter((one) => one === board).length;
  const records = [...played]
    .filter(([, { boards }]) => 2 * boards.length >= roundsPublished(sheet, section.id))
    .map(([player, { team, boards, points }]) => ({
      board: boards.toSorted((one, other) => timesAt(boards, other) - timesAt(boards, one) || one - other)[0],
      record: { player, team, points: sumOfPoints(points), games: boards.length },
    }));
  const compare = (one: BoardRecord, other: BoardRecord): number =>
    other.points * one.games - one.points * other.games || other.games - one.games;
  return Array.from({ length: section.teamPlay?.boards ?? 0 }, (_, board) => {
    const own = records.flatMap((one) => (one.board === board ? one.record : [])).sort(compare);
    return own.filter((record) => compare(record, own[0]!) === 0);
  });
}
