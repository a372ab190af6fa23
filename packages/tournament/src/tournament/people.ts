import type { Variant } from '@pawnhall/engine';
import { ageOn } from '../person/ages.ts';
import { mentionsAnyOf } from '../person/erasure.ts';
import { mergeRoster } from '../roster/merge.ts';
import type { Entry } from './commands.ts';
import { byId } from './evolve.ts';
import type { Person, Player, Register, Tournament } from './state.ts';
import type { TournamentView } from './view-types.ts';

export const EMPTY_REGISTER: Register = {
  people: [],
  lastPersonId: 0,
  signUps: [],
  lastSignUpId: 0,
  announcement: null,
};

/** `undefined` once the player has been erased. */
export function personOf(register: Register, player: Pick<Player, 'person'>): Person | undefined {
  return byId(register.people, player.person);
}

/** Drops every version of these players' details, and the announcement if it names one of them. */
export function forgetting(register: Register, players: readonly number[]): Register {
  const gone = new Set(players);
  const names = register.people.filter(({ player }) => gone.has(player)).map(({ name }) => name);
  const isNamed = mentionsAnyOf(register.announcement?.text ?? '', names);
  const people = register.people.filter(({ player }) => !gone.has(player));
  return { ...register, people, announcement: isNamed ? null : register.announcement };
}

/** A player of unknown age is given the benefit of the doubt, unless the rule is for everybody. */
export function mustRecord({ settings, players }: Tournament, register: Register, id: number): boolean {
  const player = byId(players, id);
  const person = player && personOf(register, player);
  return !!person && !!settings.recording && (ageOn(settings.date, person) ?? 0) >= settings.recording.fromAge;
}

/** Its names in the app's languages, and the word for pawns alone. */
const PAWN_GAME =
  /\bpawns?[\s-]*game\b|(batalla|juego|guerra) de (los )?peones|(bataille|jeu|guerre) des? pions|bauern(spiel|schach)|لعبة البيادق|^\s*(pawns|peones|pions|bauern|البيادق)\s*$/i;

export function variantOfGroup(group: string): Variant {
  if (PAWN_GAME.test(group)) return 'pawns';
  return /960|fischer\s*random/i.test(group) ? 'chess960' : 'standard';
}

/** The rows of a roster that the director's view does not have yet, so that a second paste adds nobody twice. */
export function newEntries<Row extends Entry>(view: TournamentView, rows: readonly Row[]): Row[] {
  return mergeRoster(
    view.players.flatMap(({ details }) => details ?? []),
    rows,
  ).added;
}
