import { CLUB_BACKUP_FORMAT } from '@pawnhall/protocol/club';
import { BACKUP_FORMAT } from '@pawnhall/protocol/tournament';
import { createClub, meetingSetup, ratingsAfter } from '@pawnhall/tournament/club';
import type { Club, ClubGame, Meeting, MeetingRecord } from '@pawnhall/tournament/club';
import { createTournament, type TournamentData, type Pairing, type Round } from '@pawnhall/tournament/tournament';
import { must } from '../must.ts';

const ROUNDS = 3;
const RESULTS = ['1-0', '0-1', '1-0', '0-1', '1/2-1/2'] as const;
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** A club of one group and one term, which is the most work for a table. */
export function clubWith(members: number, meetings: number): Club {
  const roster = Array.from({ length: members }, (_, index) => ({ name: `Given${index} Family${index}`, age: 10 }));
  const groups = [{ section: 1, group: 1 }];
  return {
    ...must(createClub({ name: 'Benchmark Club' }, roster, '2020-01-01')),
    meetings: Array.from({ length: meetings }, (_, index) => ({
      id: index + 1,
      term: 1,
      tournament: '',
      groups,
      walkIns: [],
    })),
    lastMeetingId: meetings,
  };
}

/** Everybody comes, and plays three games on wood against opponents who change from week to week. */
export function recordFor({ members }: Club, { id }: Meeting): MeetingRecord {
  const half = Math.floor(members.length / 2);
  const games: ClubGame[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    for (let white = 1; white <= half; white++) {
      const black = half + 1 + ((white + ROUNDS * id + round) % half);
      const result = RESULTS[(white * black + round) % RESULTS.length]!;
      games.push({ pairing: games.length + 1, round, group: 1, white, black, result, online: null });
    }
  }
  const date = new Date(Date.UTC(2020, 0, 1) + id * WEEK_MS).toISOString().slice(0, 10);
  const present = members.map(({ id, group }) => ({ member: id, group }));
  return { meeting: id, date, isFinished: true, present, games, byes: [] };
}

/** A tournament whose results are those of `recordFor`. */
function tournamentOf(club: Club, meeting: Meeting): TournamentData {
  const { date, games } = recordFor(club, meeting);
  const atMs = Date.parse(date);
  const setup = meetingSetup(club, meeting, date, { last: undefined, ratings: ratingsAfter(club, []) });
  const { state, register } = must(createTournament(setup, atMs));
  const rounds = Array.from({ length: ROUNDS }, (_, index): Round => {
    return {
      id: index + 1,
      section: 1,
      number: index + 1,
      byes: [],
      departures: [],
      publishedAtMs: atMs,
      startedAtMs: atMs,
    };
  });
  const pairings = games.map(({ pairing, round, white, black, result }): Pairing => {
    const ruling = { result: result!, isProvisional: false, by: 'director', atMs } as const;
    const unused = {
      attempt: 1,
      report: null,
      conflict: null,
      game: null,
      relay: null,
      postponed: null,
      penalties: {},
    };
    return { id: pairing, section: 1, round, board: white, white, black, ruling, ...unused };
  });
  const lastIds = { ...state.lastIds, rounds: ROUNDS, pairings: pairings.length };
  return {
    state: { ...state, settings: { ...state.settings, isFinished: true }, rounds, pairings, lastIds },
    register,
  };
}

export function backupOf(club: Club): object {
  const meetings = club.meetings.map((meeting) => {
    return {
      ...meeting,
      scoresheets: [],
      evening: { ...BACKUP_FORMAT, ...tournamentOf(club, meeting), log: [], games: [] },
    };
  });
  return { ...CLUB_BACKUP_FORMAT, ...club, meetings };
}
