import {
  createTournament,
  type Pairing,
  type Round,
  type Tournament,
  type TournamentData,
} from '../tournament/index.ts';
import { TOURNAMENT_LIMITS } from '../tournament/limits.ts';
import { forgetting } from '../tournament/people.ts';
import { entryFor } from './meeting-setup.ts';
import { isKnown, withId } from './members.ts';
import { NO_MEMBER, type Club, type Meeting, type MeetingRecord } from './state.ts';

/** One player. Each time that the club did not know who played, it is another. */
type Seat = { readonly member: number; readonly group: number; readonly rounds: Set<number> };

/**
 * A meeting whose own data is lost, from what its club keeps of it: who came, the boards and their results. It gives the
 * club the same record again. Its sections and players are numbered anew, so the meeting's ties are new too.
 */
export function rebuildMeeting(
  club: Club,
  old: Meeting,
  record: MeetingRecord,
  nowMs: number,
): { meeting: Meeting; data: TournamentData } {
  const seats: Seat[] = record.present.map((one) => ({ ...one, rounds: new Set() }));
  const playerOf = (member: number, group: number): number =>
    (member !== NO_MEMBER && seats.findIndex((seat) => seat.member === member) + 1) ||
    seats.push({ member, group, rounds: new Set() });
  const boards = record.games.map((game) => {
    const [white, black] = [playerOf(game.white, game.group), playerOf(game.black, game.group)];
    // An arena or a knockout gives a player several games in one round. They come back as rounds of a Swiss.
    let { round } = game;
    while ([white, black].some((player) => seats[player - 1]!.rounds.has(round))) round++;
    for (const player of [white, black]) seats[player - 1]!.rounds.add(round);
    return { ...game, round, white, black };
  });
  // The record does not say in which round a bye fell, so it takes one in which the player had no game.
  const byes = record.byes.map(({ member, kind }) => {
    const player = playerOf(member, withId(club.members, member)?.group ?? 1);
    const { group, rounds } = seats[player - 1]!;
    let round = 1;
    while (rounds.has(round)) round++;
    rounds.add(round);
    return { player, group, round, kind };
  });

  const groups = [...new Set([...seats, ...old.groups].map(({ group }) => group))].slice(0, TOURNAMENT_LIMITS.sections);
  const sectionOf = (group: number): number => Math.max(1, groups.indexOf(group) + 1);
  const meeting = { ...old, groups: groups.map((group) => ({ section: sectionOf(group), group })), walkIns: [] };
  const members = seats.map(({ member }) => withId(club.members, member));
  const entries = seats.map(({ member, group }, index) => {
    const known = members[index];
    const entry = isKnown(known) ? entryFor(club, meeting, known, record.date) : { name: '?' };
    return { ...entry, section: sectionOf(group), member: member === NO_MEMBER ? null : String(member) };
  });
  const sections = groups.map((id) => {
    const { name, variant } = withId(club.groups, id)!;
    return { name, variant, totalRounds: null };
  });
  const created = createTournament(
    { settings: { name: club.settings.name, date: record.date }, sections, entries },
    nowMs,
  );
  if (!created.ok) throw new Error(`A meeting cannot be rebuilt: ${created.error.code}`);
  const { state, register } = created.value;

  const rounds = groups
    .flatMap((group) => {
      const last = Math.max(0, ...seats.flatMap((seat) => (seat.group === group ? Math.max(0, ...seat.rounds) : [])));
      return Array.from({ length: last }, (_, index) => ({ group, number: index + 1 }));
    })
    .map(({ group, number }, index): Round => {
      const given = byes.filter((bye) => bye.kind === 'pairing' && bye.group === group && bye.round === number);
      const times = { publishedAtMs: nowMs, startedAtMs: null };
      return {
        id: index + 1,
        section: sectionOf(group),
        number,
        byes: given.map(({ player }) => player),
        departures: [],
        ...times,
      };
    });
  const lastBoard = new Map<number, number>();
  const pairings = boards.map(({ pairing: id, round, group, white, black, result, online }): Pairing => {
    const board = (lastBoard.get(round) ?? 0) + 1;
    lastBoard.set(round, board);
    return {
      ...{ id, section: sectionOf(group), round, board, white, black },
      ...{ attempt: 1, report: null, conflict: null, relay: null, postponed: null, penalties: {} },
      ruling: result && { result, isProvisional: false, by: 'director', atMs: nowMs },
      game: online === null ? null : { id: online, status: result ? 'over' : 'paused', host: null, isOnWood: false },
    };
  });
  const players = state.players.map((player) => ({
    ...player,
    attendance: player.id <= record.present.length ? ('present' as const) : ('withdrawn' as const),
    byes: byes.flatMap(({ player: id, round, kind }) =>
      id === player.id && kind !== 'pairing' ? { round, bye: kind } : [],
    ),
  }));
  const rebuilt: Tournament = {
    ...state,
    ...{ players, rounds, pairings },
    settings: { ...state.settings, isFinished: record.isFinished },
    lastIds: { ...state.lastIds, rounds: rounds.length, pairings: pairings.at(-1)?.id ?? 0 },
  };
  const unknown = members.flatMap((member, index) => (isKnown(member) ? [] : index + 1));
  return { meeting, data: { state: rebuilt, register: forgetting(register, unknown) } };
}
