import { startingFen, type GameResult, type Result, type Uci, type Variant } from '@pawnhall/engine';
import type { BackupHost, SampleNote } from '@pawnhall/protocol/club';
import { backupHead } from '@pawnhall/protocol/tournament';
import { decideClub, meetingSetup, memberOf, ratingsAfter, recordOf } from '@pawnhall/tournament/club';
import type { Club, Meeting, MeetingRecord } from '@pawnhall/tournament/club';
import type { RelayedGame } from '@pawnhall/tournament/relay';
import { byId, createTournament, dayAt, decide, openBoards } from '@pawnhall/tournament/tournament';
import type { Command, Pairing, ServerCommand, TournamentData } from '@pawnhall/tournament/tournament';
import { CHESS_GAMES, PAWN_GAMES } from './games.ts';
import { SAMPLE_MEMBERS } from './members.ts';

/** The last is today's, and is in the middle of its last round. */
const MEETINGS = 7;
const ROUNDS = 3;
const WEEK_MS = 7 * 24 * 60 * 60_000;
const SEED = 1886;
const ABSENT_SHARE = 0.1;
const DRAWN_SHARE = 0.12;

/** Of a game, at a board that is still playing. */
const PLAYED_SHARE = 0.45;

type Game = { readonly variant: Variant; readonly result: GameResult; readonly moves: readonly Uci[] };

/** The rules refuse nothing that a sample asks of them, so a refusal is a bug. */
function accepted<Value>(outcome: Result<Value, unknown>): Value {
  if (!outcome.ok) throw new Error(`The sample club was refused: ${JSON.stringify(outcome.error)}`);
  return outcome.value;
}

/** Park and Miller's generator. Every sample has the same results. */
function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** One meeting's tournament, run in memory. */
class Desk {
  readonly meeting: Meeting;
  readonly #nowMs: number;
  data: TournamentData;

  constructor(meeting: Meeting, data: TournamentData, nowMs: number) {
    this.meeting = meeting;
    this.data = data;
    this.#nowMs = nowMs;
  }

  execute(command: Command | ServerCommand, by: 'director' | 'game' = 'director'): void {
    const step = accepted(decide({ ...this.data, by, nowMs: this.#nowMs, newGameId: () => '' }, command));
    if (step) this.data = { state: step.state, register: step.register };
  }

  pair(): readonly Pairing[] {
    this.execute({ type: 'pair' });
    return openBoards(this.data.state);
  }

  setResult({ id, attempt }: Pairing, result: GameResult): void {
    this.execute({ type: 'set-result', pairing: id, attempt, result });
  }

  strengthOf(player: number): number {
    return SAMPLE_MEMBERS[memberOf(this.meeting, byId(this.data.state.players, player)!) - 1]!.strength;
  }
}

/**
 * Plays a term by the club's own rules, and hands each meeting to `host` as a backup would. Every board is wooden, so no
 * game needs an object: last week's have scoresheets, and those still playing today have relayed moves.
 */
export class SampleTerm {
  readonly #host: BackupHost;
  readonly #nowMs: number;
  readonly #random = seededRandom(SEED);
  readonly #unplayed = { chess: [...CHESS_GAMES], pawns: [...PAWN_GAMES] };
  readonly #records: MeetingRecord[] = [];
  #shown: SampleNote['game'] | undefined;

  constructor(host: BackupHost, nowMs: number) {
    this.#host = host;
    this.#nowMs = nowMs;
  }

  /** `fresh` has the sample's members, and no meeting yet. */
  play(fresh: Club, today: string): { club: Club; game: SampleNote['game'] } {
    let club = fresh;
    for (let weeksAgo = MEETINGS - 1; weeksAgo >= 0; weeksAgo--) {
      club = this.#meet(club, dayAt(Date.parse(today) - weeksAgo * WEEK_MS), weeksAgo);
    }
    return { club, game: this.#shown! };
  }

  #meet(before: Club, date: string, weeksAgo: number): Club {
    const newTournamentId = (): string => this.#host.newTournamentId();
    const context = { club: before, today: date, underWay: null, newTournamentId };
    const { club } = accepted(decideClub(context, { type: 'start-meeting', date }));
    const meeting = club.meetings.at(-1)!;
    const term = this.#records;
    const setup = meetingSetup(club, meeting, date, { last: term.at(-1), term, ratings: ratingsAfter(club, term) });
    const atMs = this.#nowMs - weeksAgo * WEEK_MS;
    const desk = new Desk(meeting, accepted(createTournament(setup, atMs)), atMs);

    const away = desk.data.state.players.filter(() => this.#random() < ABSENT_SHARE).map(({ id }) => id);
    if (away.length > 0) desk.execute({ type: 'set-attendance', players: away, attendance: 'expected' });
    for (let round = 1; round <= (weeksAgo === 0 ? ROUNDS - 1 : ROUNDS); round++) {
      for (const board of desk.pair()) {
        desk.setResult(board, weeksAgo === 1 ? this.#record(desk, board) : this.#drawResult(desk, board));
      }
    }
    const relayed = weeksAgo === 0 ? this.#startRound(desk) : [];
    if (weeksAgo > 0) desk.execute({ type: 'finish' });

    this.#records.push(recordOf(meeting, desk.data.state));
    this.#host.keepMeeting({ meeting, backup: backupHead(desk.data, [], relayed) });
    return club;
  }

  /** By Elo's formula. */
  #drawResult(desk: Desk, { white, black }: Pairing): GameResult {
    if (this.#random() < DRAWN_SHARE) return '1/2-1/2';
    const lead = desk.strengthOf(white) - desk.strengthOf(black);
    return this.#random() < 1 / (1 + 10 ** (-lead / 400)) ? '1-0' : '0-1';
  }

  /** Gives a board a game as its scoresheet, and so its result. */
  #record(desk: Desk, board: Pairing): GameResult {
    const { variant, result, moves } = this.#nextGame(desk, board);
    this.#host.keepScoresheet({ pairing: board.id, variant, fen: null, moves });
    if (variant === 'standard') this.#shown ??= { meeting: desk.meeting.id, pairing: board.id };
    return result;
  }

  /** Every third board has finished, and the others are part of the way through a game. */
  #startRound(desk: Desk): RelayedGame[] {
    const boards = desk.pair();
    const playing = boards.filter((_, index) => index % 3 !== 2);
    for (const board of boards) if (!playing.includes(board)) desk.setResult(board, this.#drawResult(desk, board));
    desk.execute(
      { type: 'relay', boards: playing.map(({ id, white }) => ({ pairing: id, white, offer: null })) },
      'game',
    );
    return playing.map((board) => {
      const { variant, moves: all } = this.#nextGame(desk, board);
      const moves = all.slice(0, Math.floor(all.length * PLAYED_SHARE));
      return {
        pairing: board.id,
        attempt: board.attempt,
        revision: 1,
        variant,
        startFen: startingFen(variant),
        moves: moves.join(' '),
        clocksMs: moves.map(() => null),
        arrivalsMs: moves.map(() => this.#nowMs),
        endedMs: null,
      };
    });
  }

  #nextGame({ data }: Desk, { section }: Pairing): Game {
    const { variant } = byId(data.state.sections, section)!;
    const [result, ...moves] = this.#unplayed[variant === 'pawns' ? 'pawns' : 'chess'].shift()!.split(' ');
    return { variant, result: result as GameResult, moves };
  }
}
