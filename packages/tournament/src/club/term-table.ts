import { COLORS } from '@pawnhall/engine';
import type { Score } from '../tournament/results.ts';
import { memberNames, withId } from './members.ts';
import { ladderOf, NO_RATINGS, rateMeeting, shownRating, type Ratings, type ShownRating } from './ratings.ts';
import { scoreIn, wasHeld, wasPlayed } from './record.ts';
import type { Club, Group, MeetingRecord, Scoring, Term } from './state.ts';

export type TermRow = {
  readonly member: number;
  readonly name: string;
  readonly isErased: boolean;
  /** Members with equal points share it. */
  readonly rank: number;
  readonly points: number;
  /** Played over a board: no forfeit and no bye. */
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly attended: number;
  /** The points from each of the table's `meetings`, or `null` for one missed. */
  readonly byMeeting: readonly (number | null)[];
  /** As it stood after the term's last meeting. */
  readonly rating: ShownRating | null;
};

export type TermTable = {
  readonly term: Term;
  /** Without those that were only opened. */
  readonly meetings: readonly { readonly id: number; readonly date: string }[];
  /** A member who moved group in mid-term is in both, with what they earned in each. */
  readonly groups: readonly (Group & { readonly rows: readonly TermRow[] })[];
  /** Games that have no result yet, and so do not count yet. */
  readonly openGames: number;
};

type Tally = { win: number; draw: number; loss: number; attended: number; byMeeting: (number | null)[] };

/** By group id, then by member id. */
type Tallies = Map<number, Map<number, Tally>>;

/** `records` are those of every meeting, oldest first, since ratings run on from term to term. They are read once. */
export function termTable(club: Club, term: Term, records: Iterable<MeetingRecord>): TermTable {
  const unread = new Set(club.meetings.filter((one) => one.term === term.id).map(({ id }) => id));
  const seasons = new Set(club.meetings.flatMap(({ id, season }) => (season ? id : [])));
  const mostColumns = unread.size;
  const meetings: { id: number; date: string }[] = [];
  const tallies: Tallies = new Map();
  let ratings = NO_RATINGS;
  let openGames = 0;
  for (const record of records) {
    if (unread.size === 0) break;
    ratings = rateMeeting(club, ratings, record);
    if (
      !unread.delete(record.meeting) ||
      seasons.has(record.meeting) ||
      !wasHeld(record.games.length, record.isFinished)
    )
      continue;
    countMeeting(tallies, record, term.scoring, { column: meetings.length, of: mostColumns });
    meetings.push({ id: record.meeting, date: record.date });
    openGames += record.games.filter(({ result }) => result === null).length;
  }
  const nameOf = memberNames(club, 'full');
  const groups = club.groups
    .filter(({ id }) => tallies.has(id))
    .map((group) => {
      const facts = { club, scoring: term.scoring, nameOf, ratings: ratings[ladderOf(club, group.id)] };
      const rows = [...tallies.get(group.id)!].map(([member, tally]) =>
        rowOf(member, { ...tally, byMeeting: tally.byMeeting.slice(0, meetings.length) }, facts),
      );
      return { ...group, rows: ranked(rows) };
    });
  return { term, meetings, groups, openGames };
}

function pointsFor(score: Score, scoring: Scoring): number {
  if (wasPlayed(score)) return scoring[score];
  return score === 'forfeit-win' ? scoring.win : 0;
}

function countMeeting(
  tallies: Tallies,
  record: MeetingRecord,
  scoring: Scoring,
  at: { column: number; of: number },
): void {
  // By member id. Each member is in one group at a meeting, so their tally is looked up only once.
  const present: (Tally | undefined)[] = [];
  for (const { member, group } of record.present) {
    if (!tallies.has(group)) tallies.set(group, new Map());
    const members = tallies.get(group)!;
    const tally = members.get(member) ?? { win: 0, draw: 0, loss: 0, attended: 0, byMeeting: Array(at.of).fill(null) };
    if (tally.attended++ === 0) members.set(member, tally);
    tally.byMeeting[at.column] = scoring.attending;
    present[member] = tally;
  }
  const earn = (tally: Tally, points: number): void => {
    tally.byMeeting[at.column] = inTenths(tally.byMeeting[at.column]! + points);
  };
  for (const game of record.games) {
    for (const color of COLORS) {
      const [tally, score] = [present[game[color]], scoreIn(game, color)];
      if (tally) earn(tally, pointsFor(score, scoring));
      if (tally && wasPlayed(score)) tally[score]++;
    }
  }
  for (const { member, kind } of record.byes) {
    if (present[member]) earn(present[member], kind === 'half' ? scoring.draw : scoring.bye);
  }
}

/** Scores are whole tenths, and sums of them must compare as equal when they are. */
function inTenths(points: number): number {
  return Math.round(points * 10) / 10;
}

type RowFacts = { club: Club; scoring: Scoring; nameOf: (id: number) => string; ratings: Ratings['chess'] };

function rowOf(member: number, tally: Tally, { club, scoring, nameOf, ratings }: RowFacts): Omit<TermRow, 'rank'> {
  const { win, draw, loss, attended, byMeeting } = tally;
  const earned = byMeeting.filter((points) => points !== null);
  const counted = scoring.bestMeetings ? earned.sort((a, b) => b - a).slice(0, scoring.bestMeetings) : earned;
  const rating = ratings[member];
  return {
    member,
    name: nameOf(member),
    isErased: !withId(club.members, member)?.profile,
    points: inTenths(counted.reduce((sum, points) => sum + points, 0)),
    games: win + draw + loss,
    wins: win,
    draws: draw,
    losses: loss,
    attended,
    byMeeting,
    rating: rating ? shownRating(rating) : null,
  };
}

function ranked(rows: Omit<TermRow, 'rank'>[]): TermRow[] {
  rows.sort((a, b) => b.points - a.points || b.wins - a.wins || a.member - b.member);
  let rank = 0;
  return rows.map((row, index) => {
    if (row.points !== rows[index - 1]?.points) rank = index + 1;
    return { ...row, rank };
  });
}
