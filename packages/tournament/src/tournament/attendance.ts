import { byId } from './evolve.ts';
import { formatOf } from './formats/index.ts';
import { whyNoHalfBye } from './half-byes.ts';
import { hasForfeited } from './results.ts';
import { currentRound, noShows, placeOf, roundsPublished, wasEverPaired } from './sheet.ts';
import type { Player, RequestedBye, Tournament } from './state.ts';
import type { Sheet } from './view-types.ts';

export const NEVER_AWAY = { heldByes: [], leftOutOf: null, backInRound: null } as const satisfies Partial<Player>;

/** What changes about a player who checks in, is unticked or withdraws. */
export function attending(state: Tournament, player: Player, attendance: Player['attendance']): Partial<Player> {
  if (attendance === player.attendance) return {};
  const published = roundsPublished(state, player.section);
  const isToCome = ({ round }: RequestedBye): boolean => round > published;
  if (attendance === 'withdrawn') {
    // Rounds that a player stays away from earn nothing, whatever was booked for them.
    return { attendance, byes: player.byes.filter((bye) => !isToCome(bye)), heldByes: player.byes.filter(isToCome) };
  }
  const byes = inRoundOrder([...player.byes, ...player.heldByes.filter(isToCome)]);
  const returned = { attendance, byes, heldByes: [], leftOutOf: null };
  if (attendance === 'expected') return returned;
  const isLateEntry = player.attendance === 'expected' && !wasEverPaired(state, player.id);
  return isLateEntry ? { ...returned, byes: lateEntryByes(state, player.section, byes) } : returned;
}

/** The same for a player who is seen to be here, and so is no longer taken for a no-show. */
export function arriving(state: Tournament, player: Player): Partial<Player> {
  const place = placeOf(state, player.id);
  const isBack = place.kind === 'board' && hasForfeited(place.pairing, place.color);
  return { ...attending(state, player, 'present'), ...(isBack && { backInRound: place.pairing.round }) };
}

/** Where late entries get half a point for a round missed, they get it for as many rounds as the limit allows. */
export function lateEntryByes(state: Tournament, section: number, booked: readonly RequestedBye[]): RequestedBye[] {
  const { lateEntryBye, halfByeLimit } = state.settings;
  const byes = [...booked];
  if (lateEntryBye === 'zero' || currentRound(state, section)?.isRolling) return byes;
  const totalRounds = byId(state.sections, section)?.totalRounds ?? null;
  for (let round = 1; round <= roundsPublished(state, section); round++) {
    const isFree = !byes.some((bye) => bye.round === round);
    if (isFree && !whyNoHalfBye(halfByeLimit, totalRounds, byes, round)) byes.push({ round, bye: 'half' });
  }
  return inRoundOrder(byes);
}

export function inRoundOrder(byes: RequestedBye[]): RequestedBye[] {
  return byes.sort((one, other) => one.round - other.round);
}

/** Whether a section is under way, and is one in which players come and go as they like. */
export function isInOpenSession(sheet: Sheet, sectionId: number): boolean {
  const section = byId(sheet.sections, sectionId);
  return (
    !!section && formatOf(section).allows.breaks && !sheet.settings.isFinished && roundsPublished(sheet, sectionId) > 0
  );
}

/**
 * With nobody at the desk, players check themselves in once play has begun: a latecomer, and a no-show who has been
 * left out or is about to be. One whom the desk withdrew cannot.
 */
export function canCheckIn(sheet: Sheet, playerId: number): boolean {
  const player = byId(sheet.players, playerId);
  const { isUnattended, isFinished } = sheet.settings;
  if (player && isInOpenSession(sheet, player.section)) return player.attendance === 'expected';
  if (!player || !isUnattended || isFinished || roundsPublished(sheet, player.section) === 0) return false;
  return player.attendance === 'expected' || !!player.leftOutOf || noShows(sheet).includes(playerId);
}
