import { err, ok, type Result } from '@pawnhall/engine';
import { type RoundEntry, roundsPaired } from '../crosstable.ts';
import { bergerRoundCount } from '../pairing/index.ts';
import { initialTeamColor } from '../pairing/teams/colors.ts';
import { teamRoundsPaired } from '../team-table.ts';
import { isoDate } from '../trf/dates.ts';
import type { Trf } from '../trf/index.ts';
import { parseTeamList } from '../trf/team-lists.ts';
import type { TrfPlayer } from '../trf/types.ts';
import { NEVER_AWAY } from './attendance.ts';
import { requestedByesIn } from './byes.ts';
import type { TournamentData } from './create.ts';
import { newSection } from './decide/setup.ts';
import { emptyBoard } from './formats/additions.ts';
import { flawOf } from './integrity.ts';
import { TOURNAMENT_LIMITS } from './limits.ts';
import { isPossibleBirth, isPossibleDay } from '../person/dates.ts';
import { detailsOf } from '../person/details.ts';
import { EMPTY_REGISTER } from './people.ts';
import { resultWith, type Score } from './results.ts';
import type { Pairing, Person, Player, Round, Section } from './state.ts';
import { importTeamPlay, withTeamsOf } from './teams/trf.ts';
import { cut, importHeader } from './trf-header.ts';

type PairedEntry = Exclude<RoundEntry, { kind: 'bye' }>;

export type TrfImportCause = Readonly<
  | { kind: 'over-limits'; players: number; rounds: number; games: number }
  | { kind: 'too-many-restrictions'; limit: number }
  | { kind: 'impossible-result'; round: number; player: number; opponent: number }
  | { kind: 'impossible-date'; value: string }
  | { kind: 'impossible-birth'; player: number; value: string }
  | { kind: 'inconsistent' }
>;

/** Why a sound TRF file cannot be run as a tournament. */
export type TrfImportError = {
  readonly code: 'bad-trf';
  /** The cause in English. */
  readonly message: string;
  readonly cause: TrfImportCause;
};

function messageOf(cause: TrfImportCause): string {
  switch (cause.kind) {
    case 'over-limits':
      return `A tournament can have ${cause.players} players, ${cause.rounds} rounds and ${cause.games} games at most.`;
    case 'too-many-restrictions':
      return `A tournament can have ${cause.limit} forbidden pairings and as many accelerations at most.`;
    case 'impossible-result':
      return `In round ${cause.round}, players ${cause.player} and ${cause.opponent} have results that cannot both be true.`;
    case 'impossible-date':
      return `The start date, ${cause.value}, is not a possible date.`;
    case 'impossible-birth':
      return `The birth date of player ${cause.player}, ${cause.value}, is not possible.`;
    case 'inconsistent':
      return 'The file contradicts itself.';
  }
}

function refuse(cause: TrfImportCause, message = messageOf(cause)): Result<never, TrfImportError> {
  return err({ code: 'bad-trf', message, cause });
}

/** A tournament of one section whose players keep their start numbers as ids. */
export function tournamentFromTrf(trf: Trf, nowMs: number): Result<TournamentData, TrfImportError> {
  const { teamEvent } = trf;
  const paired = Math.max(roundsPaired(trf), teamEvent ? teamRoundsPaired(teamEvent) : 0);
  const { players: mostPlayers, rounds: mostRounds, pairings: mostGames } = TOURNAMENT_LIMITS;
  if (trf.players.length > mostPlayers || paired > mostRounds || (trf.players.length * paired) / 2 > mostGames) {
    return refuse({ kind: 'over-limits', players: mostPlayers, rounds: mostRounds, games: mostGames });
  }
  if (Math.max(trf.forbidden.length, trf.accelerations.length) > mostGames) {
    return refuse({ kind: 'too-many-restrictions', limit: mostGames });
  }
  const section = importSection(trf, paired);
  const settings = importHeader(trf, section.system, paired, nowMs);
  const impossible = impossibleDateIn(trf, settings.date);
  if (impossible) return refuse(impossible);
  const pairings = importPairings(trf, paired, nowMs);
  if (!pairings.ok) return pairings;
  const inIdOrder = trf.players.toSorted((one, other) => one.id - other.id);
  const lastId = inIdOrder.at(-1)?.id ?? 0;
  const rounds = Array.from({ length: paired }, (_, index): Round => {
    const byes = trf.players.filter(({ rounds }) => isBye(rounds[index], 'pairing')).map(({ id }) => id);
    return {
      id: index + 1,
      section: 1,
      number: index + 1,
      byes,
      departures: [],
      publishedAtMs: nowMs,
      startedAtMs: null,
    };
  });
  const games = {
    version: 0,
    settings,
    sections: [section],
    players: inIdOrder.map(importPlayer),
    rounds,
    pairings: pairings.value,
    teams: [],
    matches: [],
    undone: [],
    lastIds: { sections: 1, players: lastId, rounds: paired, pairings: pairings.value.length, teams: 0, matches: 0 },
  };
  const state = teamEvent ? withTeamsOf(games, teamEvent) : games;
  const flaw = flawOf(state);
  const schools = teamNames(trf);
  const people = inIdOrder.map((player) => importPerson(player, schools.get(player.id)));
  return flaw
    ? refuse({ kind: 'inconsistent' }, flaw)
    : ok({ state, register: { ...EMPTY_REGISTER, people, lastPersonId: lastId } });
}

function isBye(entry: RoundEntry | null | undefined, bye: string): boolean {
  return entry?.kind === 'bye' && entry.bye === bye;
}

/** A file with no date is dated today, and a clock that reads earlier than this has not been set. */
const EARLIEST_TODAY = '2026-01-01';

/** A start date in another spelling is not kept as `day`, but its year still says who could have played. */
function latestDayOf({ startDate }: Trf, day: string): string {
  const year = startDate?.match(/\b(18|19|20)\d\d\b/)?.[0];
  if (year) return day.startsWith(year) ? day : `${year}-12-31`;
  return day < EARLIEST_TODAY ? EARLIEST_TODAY : day;
}

function impossibleDateIn(trf: Trf, day: string): TrfImportCause | null {
  if (!isPossibleDay(day)) return { kind: 'impossible-date', value: trf.startDate ?? day };
  const playedBy = latestDayOf(trf, day);
  for (const { id, birth } of trf.players) {
    const born = isoDate(birth);
    if (born && !isPossibleBirth(born, playedBy)) return { kind: 'impossible-birth', player: id, value: birth ?? born };
  }
  return null;
}

function importSection(trf: Trf, paired: number): Section {
  const { teamEvent } = trf;
  const { accelerations, forbidden } = teamEvent ?? trf;
  const entrants = teamEvent?.teams ?? trf.players;
  const isTableTooShort =
    !!trf.cycles || paired > bergerRoundCount(entrants.length, trf.system === 'double-round-robin');
  const system = isTableTooShort ? 'swiss' : trf.system;
  const totalRounds = trf.totalRounds && Math.min(Math.max(trf.totalRounds, paired), TOURNAMENT_LIMITS.rounds);
  const first = entrants.map(({ rounds }) => rounds[0]).find((entry) => entry && entry.kind !== 'bye');
  const initialColor =
    (teamEvent ? initialTeamColor(teamEvent) : trf.initialColor) ??
    (first?.kind === 'game' || first?.kind === 'forfeit' ? first.color : null) ??
    'white';
  const isAccelerated = accelerations.length > 0 && /_BAKU$/i.test(trf.kindCode ?? '');
  const section = newSection(1, { system, totalRounds: totalRounds || null, initialColor, isAccelerated });
  const teams = teamEvent && {
    teamPlay: importTeamPlay(trf, teamEvent),
    teamOrder: entrants.map(({ id }) => id),
    isAccelerated: false,
  };
  return { ...section, order: trf.players.map(({ id }) => id), accelerations, forbidden, ...teams };
}

function importPlayer({ id, rating, rounds }: TrfPlayer): Player {
  const unseated = { fixedBoard: null, device: null, isOnScreen: false, formerDevice: null };
  const entered = { id, section: 1, person: id, member: null, rating, kFactor: null };
  return { ...entered, attendance: 'present', byes: requestedByesIn(rounds), ...unseated, ...NEVER_AWAY };
}

/** An individual event lists teams for a team prize, which is what a player's school is for. */
function teamNames({ otherRecords = [], teamEvent }: Trf): Map<number, string | undefined> {
  const lists =
    teamEvent?.teams ?? otherRecords.flatMap((line) => (line.startsWith('013') && parseTeamList(line)) || []);
  return new Map(lists.flatMap(({ name, players }) => players.map((id) => [id, cut(name)] as const)));
}

function importPerson(
  { id, name, birth, sex, title, federation, fideId }: TrfPlayer,
  school: string | undefined,
): Person {
  const details = { name: cut(name) ?? `Player ${id}`, born: isoDate(birth), school, sex, title, federation, fideId };
  return { ...detailsOf(details), id, player: id };
}

function importPairings(trf: Trf, paired: number, atMs: number): Result<Pairing[], TrfImportError> {
  const players = new Map(trf.players.map((player) => [player.id, player]));
  const pairings: Pairing[] = [];
  for (let round = 1; round <= paired; round++) {
    const seen = new Set<number>();
    for (const { id, rounds } of trf.players) {
      const own = rounds[round - 1];
      if (!own || own.kind === 'bye' || seen.has(id)) continue;
      const other = players.get(own.opponent)?.rounds[round - 1];
      const mismatch = { kind: 'impossible-result', round, player: id, opponent: own.opponent } as const;
      if (!other || other.kind === 'bye' || other.opponent !== id) return refuse(mismatch);
      const isBlack = own.color === 'black' || other.color === 'white';
      const [white, black] = isBlack ? [other, own] : [own, other];
      const [whiteScore, blackScore] = [scoreIn(white), scoreIn(black)];
      const result = whiteScore && blackScore && resultWith(whiteScore, blackScore);
      if (!result && (whiteScore || blackScore)) return refuse(mismatch);
      const place = { id: pairings.length + 1, section: 1, round, board: seen.size / 2 + 1 };
      pairings.push({
        ...emptyBoard({ ...place, white: black.opponent, black: white.opponent }),
        ruling: result ? { result, isProvisional: false, by: 'director', atMs } : null,
        ...quirkOf(white, black),
      });
      seen.add(id).add(own.opponent);
    }
  }
  return ok(pairings);
}

function scoreIn(entry: PairedEntry): Score | null {
  if (entry.kind === 'forfeit') return entry.won ? 'forfeit-win' : 'forfeit-loss';
  return entry.outcome === 'unknown' ? null : entry.outcome;
}

function quirkOf(white: PairedEntry, black: PairedEntry): Pick<Pairing, 'quirk'> {
  if (white.color === null && black.color === null) return { quirk: 'no-colors' };
  return white.kind === 'game' && white.outcome !== 'unknown' && !white.rated ? { quirk: 'unrated' } : {};
}
