import { ageOn } from '../person/ages.ts';
import { impossibleDetailOf } from '../person/dates.ts';
import { detailsOf } from '../person/details.ts';
import { isSame } from './changes.ts';
import type { TournamentData } from './create.ts';
import { namesOf } from './names.ts';
import { mustRecord, personOf } from './people.ts';
import { guestOf, sharedBoards } from './seats.ts';
import type { Player, Register, Tournament, TournamentRole } from './state.ts';
import type { PlayerView } from './view-types.ts';

type Style = 'short' | 'full';

/** The views, and all that they depend on beside the list of players. */
type Worked = {
  readonly people: Register['people'];
  readonly settings: Tournament['settings'];
  readonly guests: readonly (number | null)[];
  readonly views: readonly PlayerView[];
};

const worked = new WeakMap<Tournament['players'], Partial<Record<`${TournamentRole} ${Style}`, Worked>>>();

/** The players as a role sees them. After a change that concerns none of them, such as a result, it is the same list. */
export function playerViews(data: TournamentData, role: TournamentRole, style: Style): readonly PlayerView[] {
  const { players, settings } = data.state;
  const { people } = data.register;
  const guests = role === 'viewer' ? [] : sharedBoards(data.state).map(guestOf);
  const known = worked.get(players);
  const last = known?.[`${role} ${style}`];
  if (last?.people === people && isSame(last.settings, settings) && isSame(last.guests, guests)) return last.views;
  const views = workOut(data, role, style, new Set(guests));
  worked.set(players, { ...known, [`${role} ${style}`]: { people, settings, guests, views } });
  return views;
}

function workOut(
  { state, register }: TournamentData,
  role: TournamentRole,
  style: Style,
  guests: ReadonlySet<number | null>,
): PlayerView[] {
  const { settings } = state;
  const names = namesOf(state, register, style);
  return state.players.map((player): PlayerView => {
    const { id, section, rating, attendance, byes, fixedBoard } = player;
    const isClaimed = role !== 'viewer' && (player.device !== null || guests.has(id));
    const person = personOf(register, player);
    const lastName = style === 'full' && person?.lastName && detailsOf(person).lastName;
    const { title, federation } = (style === 'full' && settings.isRated && person) || {};
    const fide = { ...(title && { title }), ...(federation && { federation }) };
    const school = settings.schoolTableSize !== null && person?.school;
    const named = {
      name: names.get(id) ?? '',
      ...(lastName && { lastName }),
      ...fide,
      ...(school && { school }),
      isErased: !person,
    };
    const seen = { id, section, rating, attendance, byes, fixedBoard, ...named, isClaimed };
    if (role === 'viewer') return seen;
    const inside = { ...seen, leftOutOf: player.leftOutOf, backInRound: player.backInRound };
    return role === 'director' ? { ...inside, ...forDirector(state, register, player) } : inside;
  });
}

function forDirector(state: Tournament, register: Register, player: Player): Partial<PlayerView> {
  const person = personOf(register, player);
  if (!person) return {};
  const details = { ...detailsOf(person), age: ageOn(state.settings.date, person) };
  const impossible = impossibleDetailOf(person, state.settings.date);
  return {
    details,
    ...(impossible && { impossible }),
    member: player.member,
    ...(player.kFactor && { kFactor: player.kFactor }),
    mustRecord: mustRecord(state, register, player.id),
  };
}
