import { COLORS, opposite, type Color } from '@pawnhall/engine';
import type { Score } from '../tournament/results.ts';
import { isKnown, memberNames, withId } from './members.ts';
import { ladderOf, NO_RATINGS, rateMeeting, shownRating, type Ladder, type ShownRating } from './ratings.ts';
import { scoreIn, wasHeld, wasPlayed } from './record.ts';
import type { Club, ClubGame, Member, MeetingRecord } from './state.ts';

export type MemberGame = Pick<ClubGame, 'pairing' | 'round' | 'result' | 'online'> & {
  readonly color: Color;
  readonly opponent: string;
  /** Then `opponent` is a stand-in in English, which a page words for itself. */
  readonly isOpponentErased: boolean;
  readonly score: Score;
  readonly hasScoresheet: boolean;
};

export type Visit = {
  readonly meeting: number;
  readonly date: string;
  readonly group: string;
  readonly games: readonly MemberGame[];
  readonly byes: number;
  /** After that meeting, if the member played a game at it. */
  readonly rating: (ShownRating & { readonly ladder: Ladder }) | null;
};

/** A member's history. It holds no age, so their family may be shown it. */
export type MemberPage = {
  readonly club: string;
  readonly member: number;
  readonly name: string;
  readonly group: string;
  /** The meetings that they came to, oldest first. */
  readonly visits: readonly Visit[];
  /** The server adds it for a sample club: when that is deleted. */
  readonly sampleExpiresMs?: number;
};

type PageOptions = {
  /** How opponents are named. */
  readonly names: 'full' | 'short';
  readonly hasScoresheet: (meeting: number, pairing: number) => boolean;
};

export function memberPage(
  club: Club,
  member: Member,
  records: Iterable<MeetingRecord>,
  options: PageOptions,
): MemberPage {
  const nameOf = memberNames(club, options.names);
  const groupName = (id: number): string => withId(club.groups, id)?.name ?? '';
  const visits: Visit[] = [];
  let ratings = NO_RATINGS;
  for (const record of records) {
    ratings = rateMeeting(club, ratings, record);
    const place = record.present.find((one) => one.member === member.id);
    if (!place || !wasHeld(record.games.length, record.isFinished)) continue;
    const games = record.games.flatMap((game): MemberGame[] => {
      const color = COLORS.find((side) => game[side] === member.id);
      if (!color) return [];
      const { pairing, round, result, online } = game;
      const facts = {
        opponent: nameOf(game[opposite(color)]),
        isOpponentErased: !isKnown(withId(club.members, game[opposite(color)])),
        hasScoresheet: options.hasScoresheet(record.meeting, pairing),
      };
      return [{ pairing, round, result, online, color, score: scoreIn(game, color), ...facts }];
    });
    const ladder = ladderOf(club, place.group);
    const rating = games.some(({ score }) => wasPlayed(score)) ? ratings[ladder][member.id] : undefined;
    visits.push({
      meeting: record.meeting,
      date: record.date,
      group: groupName(place.group),
      games,
      byes: record.byes.filter((bye) => bye.member === member.id).length,
      rating: rating ? { ...shownRating(rating), ladder } : null,
    });
  }
  return {
    club: club.settings.name,
    member: member.id,
    name: memberNames(club, 'full')(member.id),
    group: groupName(member.group),
    visits,
  };
}

/** What a member's history adds up to. As in the term's table, forfeits and byes are not games. */
export function memberTotals({ visits }: MemberPage): Record<'meetings' | 'games' | 'wins' | 'draws', number> {
  const played = visits.flatMap(({ games }) => games.map(({ score }) => score)).filter(wasPlayed);
  return {
    meetings: visits.length,
    games: played.length,
    wins: played.filter((score) => score === 'win').length,
    draws: played.filter((score) => score === 'draw').length,
  };
}
