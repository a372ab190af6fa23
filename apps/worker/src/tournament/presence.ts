import { ABSENT_AFTER_MS } from '@pawnhall/protocol';
import type { RecordingNote } from '@pawnhall/protocol/tournament';
import { byId, devicesInUse, earlierNames, type Presence, type Tournament } from '@pawnhall/tournament/tournament';
import type { Connections } from '../objects/connections.ts';

/** Which players' devices are there, and how far they have written. It lives in memory and in socket attachments. */
export class TournamentPresence {
  readonly #connections: Connections;
  readonly #polledMs = new Map<string, number>();
  readonly #recording = new Map<number, NonNullable<Presence['recording']>>();

  constructor(connections: Connections) {
    this.#connections = connections;
  }

  /** For devices that have no socket. */
  notePoll(secretHash: string, nowMs: number): void {
    this.#polledMs.set(secretHash, nowMs);
  }

  /** False unless the player is at that board, and the device is theirs or the one that they share. */
  noteRecording(state: Tournament, secretHash: string, { player, pairing, written, played }: RecordingNote): boolean {
    const board = byId(state.pairings, pairing);
    if (!board || (board.white !== player && board.black !== player)) return false;
    const holder = board.game?.host ? board[board.game.host] : player;
    if (byId(state.players, holder)?.device !== secretHash) return false;
    this.#recording.set(player, { pairing, written, played });
    return true;
  }

  /** One for each player who has a device, or shares the opponent's. */
  of(state: Tournament, nowMs: number): Presence[] {
    const heard = [
      ...this.#polledMs,
      ...this.#connections.all().map(({ secretHash, lastAliveMs }) => [secretHash, lastAliveMs] as const),
    ];
    const here = new Set(heard.filter(([, atMs]) => nowMs - atMs < ABSENT_AFTER_MS).map(([secretHash]) => secretHash));
    const earlier = earlierNames(state);
    return devicesInUse(state).map(({ player: id, device }): Presence => {
      const presence = { player: id, isConnected: here.has(device), recording: this.#recording.get(id) ?? null };
      const names = earlier.get(device)?.map((player) => player.id);
      return names ? { ...presence, earlierNames: names } : presence;
    });
  }
}
