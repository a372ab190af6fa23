import { COLORS, type Color, opposite } from '@pawnhall/engine';
import { boardsWhere } from './boards-where.ts';
import { byId } from './evolve.ts';
import { hasForfeited, isOpen } from './results.ts';
import type { Pairing, RequestedBye, Round } from './state.ts';
import type { Sheet } from './view-types.ts';

/** Why a player has no board in a round: the bye for an odd number, a bye asked for, or just not being paired. */
export type SittingOut = { readonly player: number; readonly why: 'pairing' | RequestedBye['bye'] | 'absent' };

export type RoundSheet = { readonly pairings: Pairing[]; readonly sittingOut: SittingOut[] };

export type Place =
  | { readonly kind: 'board'; readonly pairing: Pairing; readonly color: Color; readonly opponent: number }
  | { readonly kind: 'sitting-out'; readonly round: number; readonly why: SittingOut['why'] }
  | { readonly kind: 'not-started' };

/** The section's last published round. */
export function currentRound(sheet: Pick<Sheet, 'rounds'>, section: number): Round | undefined {
  return sheet.rounds.findLast((round) => round.section === section);
}

export function roundsPublished(sheet: Pick<Sheet, 'rounds'>, section: number): number {
  return currentRound(sheet, section)?.number ?? 0;
}

export function pairingsOf(sheet: Pick<Sheet, 'pairings'>, section: number, round: number): Pairing[] {
  return sheet.pairings.filter((pairing) => pairing.section === section && pairing.round === round);
}

/** The boards of every section's current round. Of rolling rounds: those that are open, or were their players' last. */
export function currentPairings(sheet: Sheet): Pairing[] {
  const rounds = new Map(sheet.rounds.map(({ section, number }) => [section, number]));
  const rolling = rollingSections(sheet);
  const ofRolling = rolling.size > 0 ? [...new Set([...latestBoards(sheet), ...openIn(sheet)])] : [];
  const ofRounds = rolling.size < rounds.size ? sheet.pairings : [];
  return [
    ...ofRolling.filter(({ section }) => rolling.has(section)),
    ...ofRounds.filter(({ section, round }) => !rolling.has(section) && rounds.get(section) === round),
  ].sort((one, other) => byBoard(one, other) || one.id - other.id);
}

/** The sections whose boards are added as players become free. */
export function rollingSections({ rounds }: Pick<Sheet, 'rounds'>): Set<number> {
  return new Set(rounds.flatMap(({ section, isRolling }) => (isRolling ? section : [])));
}

const latestByList = new WeakMap<Sheet['pairings'], ReadonlySet<Pairing>>();

/** The boards since which neither player has had another. */
export function latestBoards({ pairings, players }: Pick<Sheet, 'pairings' | 'players'>): ReadonlySet<Pairing> {
  let latest = latestByList.get(pairings);
  if (!latest) {
    const hasLater = new Set<number>();
    const found = new Set<Pairing>();
    for (let at = pairings.length - 1; at >= 0 && hasLater.size < players.length; at--) {
      const { white, black } = pairings[at]!;
      if (!hasLater.has(white) && !hasLater.has(black)) found.add(pairings[at]!);
      hasLater.add(white).add(black);
    }
    latestByList.set(pairings, (latest = found));
  }
  return latest;
}

export function colorOf(pairing: Pairing, player: number): Color | undefined {
  return COLORS.find((color) => pairing[color] === player);
}

export function wasEverPaired(sheet: Sheet, player: number): boolean {
  return (
    sheet.pairings.some(({ white, black }) => white === player || black === player) ||
    sheet.rounds.some(({ byes }) => byes.includes(player)) ||
    sheet.matches.some(({ lineups }) => lineups && COLORS.some((color) => lineups[color].includes(player)))
  );
}

/** One round as it goes on the wall: its boards in order, and everybody else in the section. */
export function roundSheet(sheet: Sheet, section: number, round: number): RoundSheet {
  const pairings = pairingsOf(sheet, section, round).sort(byBoard);
  const seated = new Set(pairings.flatMap(({ white, black }) => [white, black]));
  const { byes = [], isRolling } =
    sheet.rounds.find((other) => other.section === section && other.number === round) ?? {};
  if (isRolling) return { pairings, sittingOut: [] };
  const sittingOut = sheet.players
    .filter((player) => player.section === section && !seated.has(player.id))
    .map((player): SittingOut => {
      const requested = player.byes.find((bye) => bye.round === round)?.bye;
      return { player: player.id, why: byes.includes(player.id) ? 'pairing' : (requested ?? 'absent') };
    });
  return { pairings, sittingOut };
}

export function placeAt(pairing: Pairing, player: number): Place {
  const color = pairing.white === player ? 'white' : 'black';
  return { kind: 'board', pairing, color, opponent: pairing[opposite(color)] };
}

/** Where a player belongs in the current round. */
export function placeOf(sheet: Sheet, playerId: number): Place {
  const player = byId(sheet.players, playerId);
  const round = player && currentRound(sheet, player.section);
  if (!player || !round) return { kind: 'not-started' };
  const pairing = sheet.pairings.findLast(({ white, black }) => white === playerId || black === playerId);
  if (pairing && (pairing.round === round.number || round.isRolling)) return placeAt(pairing, playerId);
  const requested = player.byes.find((bye) => bye.round === round.number)?.bye ?? 'absent';
  return { kind: 'sitting-out', round: round.number, why: round.byes.includes(playerId) ? 'pairing' : requested };
}

/** Of any round: those without a result, or with one that is provisional or disputed. */
export function openBoards(sheet: Pick<Sheet, 'pairings'>): Pairing[] {
  return openIn(sheet).toSorted((one, other) => one.round - other.round || byBoard(one, other));
}

/** The same in the order of their ids. */
export const openIn = boardsWhere(isOpen);

/** Players who forfeited the current round, have not checked in since, and would still be paired in the next. */
export function noShows(sheet: Sheet): number[] {
  // Teams choose their own players, and a rolling round has no next in which to leave anybody out.
  const rolling = rollingSections(sheet);
  const boards = currentPairings(sheet).filter(({ inMatch, section }) => !inMatch && !rolling.has(section));
  return boards.flatMap((pairing) => {
    return COLORS.filter((color) => hasForfeited(pairing, color))
      .flatMap((color) => byId(sheet.players, pairing[color]) ?? [])
      .filter(({ attendance, backInRound }) => attendance === 'present' && backInRound !== pairing.round)
      .map(({ id }) => id);
  });
}

/** Whom a latecomer could play in the current round: first the player with the bye, then other latecomers. */
export function lateOpponents(sheet: Sheet, playerId: number): number[] {
  const player = byId(sheet.players, playerId);
  const place = placeOf(sheet, playerId);
  if (!player || place.kind !== 'sitting-out') return [];
  return roundSheet(sheet, player.section, place.round)
    .sittingOut.filter(({ player: id }) => id !== playerId && byId(sheet.players, id)?.attendance === 'present')
    .filter(({ player: id, why }) => why === 'pairing' || why === 'absent' || !wasEverPaired(sheet, id))
    .sort((one, other) => Number(other.why === 'pairing') - Number(one.why === 'pairing'))
    .map(({ player: id }) => id);
}

function byBoard(one: Pairing, other: Pairing): number {
  return one.board - other.board;
}
