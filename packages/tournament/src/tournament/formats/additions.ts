import type { Pair } from '../../pairing/index.ts';
import { boardGiver } from '../board-numbers.ts';
import { add, edit } from '../changes.ts';
import { byId } from '../evolve.ts';
import type { Change } from '../log.ts';
import type { Match } from '../match-state.ts';
import { forfeitResult } from '../results.ts';
import { openingGame } from '../seats.ts';
import { roundsPublished } from '../sheet.ts';
import type { BoardResult, Pairing, Round, Section, Tournament } from '../state.ts';
import type { Sheet } from '../view-types.ts';

type Placed = Pick<Pairing, 'id' | 'section' | 'round' | 'board' | 'white' | 'black'>;
type Source = { readonly state: Tournament; readonly nowMs: number; readonly newGameId: () => string };

export function emptyBoard({ id, section, round, board, white, black }: Placed): Pairing {
  const place = { id, section, round, board, white, black };
  return {
    ...place,
    attempt: 1,
    report: null,
    ruling: null,
    conflict: null,
    game: null,
    relay: null,
    postponed: null,
    penalties: {},
  };
}

/** A fixed table pairs absent players too. They forfeit, but in a season only those who have withdrawn do. */
export function absenceAt(
  sheet: Sheet,
  pair: Pair,
  here: ReadonlySet<number>,
): { result: BoardResult | null; isPostponed: boolean } {
  const result = forfeitResult((color) => here.has(pair[color]));
  if (!result || !sheet.settings.isSeason) return { result, isPostponed: false };
  const forGood = forfeitResult((color) => byId(sheet.players, pair[color])?.attendance !== 'withdrawn');
  return { result: forGood, isPostponed: !forGood };
}

type BoardOptions = Pick<Pairing, 'inMatch'> & {
  /** Whoever is not among them is absent. */
  readonly here?: ReadonlySet<number>;
  readonly number?: number;
  readonly prefers?: number;
};

/** Collects the rounds, matches and boards that one command adds to one section, and gives them their ids and numbers. */
export class Additions {
  readonly state: Tournament;
  readonly changes: Change[] = [];
  readonly #source: Source;
  readonly #section: Section;
  readonly #isRolling: boolean;
  readonly #lastIds: Record<'rounds' | 'matches' | 'pairings', number>;
  readonly #givers = new Map<number, ReturnType<typeof boardGiver>>();
  #published: number;

  constructor(source: Source, section: Section, isRolling: boolean) {
    [this.state, this.#source, this.#section, this.#isRolling] = [source.state, source, section, isRolling];
    this.#lastIds = { ...source.state.lastIds };
    this.#published = roundsPublished(source.state, section.id);
  }

  editSection(fields: Partial<Section>): void {
    this.changes.push(...edit('sections', this.#section, fields));
  }

  /** Unless the section has it already. */
  round(number: number, fields: Partial<Round> = {}): void {
    if (number <= this.#published) return;
    this.#published = number;
    const { nowMs } = this.#source;
    const times = { publishedAtMs: nowMs, startedAtMs: this.state.settings.isUnattended ? nowMs : null };
    const place = { id: ++this.#lastIds.rounds, section: this.#section.id, number };
    this.changes.push(
      add('rounds', {
        ...place,
        byes: [],
        departures: [],
        ...times,
        ...(this.#isRolling && { isRolling: true }),
        ...fields,
      }),
    );
  }

  match(fields: Pick<Match, 'round' | 'number' | 'white' | 'black'> & Partial<Match>): Match {
    const match = {
      id: ++this.#lastIds.matches,
      section: this.#section.id,
      lineups: null,
      forfeit: null,
      chosen: null,
      ...fields,
    };
    this.changes.push(add('matches', match));
    return match;
  }

  board(round: number, pair: Pair, { inMatch, here, number, prefers }: BoardOptions = {}): Pairing {
    const { state, nowMs, newGameId } = this.#source;
    const { result = null, isPostponed = false } = here ? absenceAt(state, pair, here) : {};
    const place = {
      ...pair,
      id: ++this.#lastIds.pairings,
      section: this.#section.id,
      round,
      board: number ?? this.#giver(round)(pair, prefers),
    };
    const board: Pairing = {
      ...emptyBoard(place),
      ruling: result && { result, isProvisional: false, by: 'director', atMs: nowMs },
      postponed: isPostponed ? { date: null } : null,
      ...(inMatch && { inMatch }),
      ...(this.#isRolling && { pairedAtMs: nowMs }),
    };
    const pairing = { ...board, game: openingGame(state, board, newGameId) };
    this.changes.push(add('pairings', pairing));
    return pairing;
  }

  #giver(round: number): ReturnType<typeof boardGiver> {
    const key = this.#isRolling ? 0 : round;
    const giver =
      this.#givers.get(key) ??
      boardGiver(this.state, { section: this.#section.id, number: round, isRolling: this.#isRolling });
    this.#givers.set(key, giver);
    return giver;
  }
}
