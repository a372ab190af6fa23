import { currentBoard } from './earlier-games.ts';
import { byId } from './evolve.ts';
import { guestOf, isLive, isOnline, sharedBoards } from './seats.ts';
import { currentRound } from './sheet.ts';
import type { FormerDevice, Pairing, Player, Tournament } from './state.ts';

const withDevices = new WeakMap<Tournament['players'], readonly Player[]>();

/** Those who have a device, or have had one. At a large tournament on wooden boards they are few. */
export function playersWithDevices({ players }: Tournament): readonly Player[] {
  let found = withDevices.get(players);
  if (!found) withDevices.set(players, (found = players.filter(({ device, formerDevice }) => device ?? formerDevice)));
  return found;
}

/** Each player who has a device or is playing on the opponent's, with that device, in the order of their ids. */
export function devicesInUse(state: Tournament): { player: number; device: string }[] {
  const devices = new Map(playersWithDevices(state).map(({ id, device }) => [id, device]));
  for (const pairing of sharedBoards(state)) {
    const device = byId(state.players, pairing[pairing.game!.host!])?.device ?? null;
    devices.set(pairing.white, device).set(pairing.black, device);
  }
  return [...devices]
    .flatMap(([player, device]) => (device && byId(state.players, player) ? { player, device } : []))
    .sort((one, other) => one.player - other.player);
}

function roundOf(state: Tournament, { section }: Player): number {
  return currentRound(state, section)?.number ?? 0;
}

function hasBegunOnline(state: Tournament, { id }: Player): boolean {
  const board = currentBoard(state, id);
  return !!board && isOnline(board) && board.game.status !== 'waiting';
}

/** What is remembered of a player's device when it gives the name up. */
export function asFormerDevice(state: Tournament, player: Player): FormerDevice | null {
  const { device, formerDevice } = player;
  if (device === null) return formerDevice;
  return { device, round: roundOf(state, player), hadBegun: hasBegunOnline(state, player) };
}

/** The players whose names were given up in this round, by the device that gave them up. */
export function earlierNames(state: Tournament): ReadonlyMap<string, readonly Player[]> {
  const byDevice = new Map<string, Player[]>();
  for (const player of playersWithDevices(state)) {
    const former = player.formerDevice;
    if (!former || former.round !== roundOf(state, player) || former.device === player.device) continue;
    byDevice.set(former.device, [...(byDevice.get(former.device) ?? []), player]);
  }
  return byDevice;
}

/** The device that gave this player's name up in mid-game at this board, and may come back to it. */
export function deviceThatLeft({ formerDevice: former }: Player, board: Pairing): string | null {
  return former?.hadBegun && former.round >= board.round ? former.device : null;
}

/**
 * Whether only the desk may give this player's game to this device: another device left it in mid-game, or this one has
 * played for somebody else in this round. A latecomer's device is neither, and nor is one that returns to its own game.
 */
export function needsSeatCode(state: Tournament, player: Player, device: string): boolean {
  const board = currentBoard(state, player.id);
  if (!board || !isLive(board)) return false;
  const leaver = deviceThatLeft(player, board);
  if (leaver !== null) return leaver !== device;
  const held = state.players.find((one) => one.device === device);
  const isOwnGuest = guestOf(board) === player.id && held && currentBoard(state, held.id) === board;
  if (held && !isOwnGuest && hasBegunOnline(state, held)) return true;
  return (earlierNames(state).get(device) ?? []).some(({ formerDevice }) => formerDevice?.hadBegun);
}

/** The device that `remove-device` means. One that has since taken another name is removed under that name. */
export function deviceToRemove({ players }: Tournament, id: number): string | null {
  const player = byId(players, id);
  if (!player || player.device !== null) return player?.device ?? null;
  const former = player.formerDevice?.device ?? null;
  return players.some(({ device }) => device === former) ? null : former;
}
