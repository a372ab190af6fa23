import { COLORS } from '@pawnhall/engine';
import { concernsClub, correctionsOf, type Correction } from '@pawnhall/tournament/club';
import { isLive, messagesToGames } from '@pawnhall/tournament/tournament';
import type { MessageToGame, Player, Sheet, Step, Tournament } from '@pawnhall/tournament/tournament';
import type { CommandFromTournament } from '../game/commands.ts';
import { atMost } from '../objects/call.ts';
import type { Outgoing } from '../objects/outbox.ts';
import type { TournamentWithAccess } from './stored.ts';

/** How long screens are kept waiting for games to get their messages. A slower game still gets them from the outbox. */
const PATIENCE_MS = 3000;

/** What a tournament sends through its outbox. Rows of this shape may be waiting from an earlier release. */
export type Message =
  | { readonly kind: 'game'; readonly name: string; readonly order: MessageToGame }
  | {
      readonly kind: 'access';
      readonly name: string;
      readonly gameId: string;
      readonly commands: readonly CommandFromTournament[];
    }
  /** Brings a game and its board into agreement. */
  | { readonly kind: 'check'; readonly name: string; readonly gameId: string }
  /** The report is made when the message is sent, so it is never out of date and holds nothing meanwhile. */
  | { readonly kind: 'club'; readonly asksForCheck?: boolean }
  | { readonly kind: 'remove-device'; readonly name: string; readonly device: string };

/** The lane to a meeting's club. Each game has a lane of its own, named by its id. */
export const TO_CLUB = 'club';

/** What a club hears of its meeting whenever the results change, or a name changes hands. The highest version counts. */
export type MeetingReport = {
  readonly tournamentId: string;
  readonly version: number;
  /** The only part that has names, and the club keeps those on its roster alone. */
  readonly corrections: readonly Correction[];
  /** The players whose names are taken, each with the secret hash of the device. */
  readonly devices?: readonly (Pick<Player, 'id' | 'member'> & { readonly device: string })[];
  readonly sheet: Omit<Sheet, 'players'> &
    Pick<Tournament, 'lastIds'> & {
      readonly players: readonly (Sheet['players'][number] & Pick<Player, 'member'>)[];
    };
};

export function messagesAbout(before: TournamentWithAccess, step: Step): Outgoing<Message>[] {
  const toGames = messagesToGames(before, step).map((toGame, index): Outgoing<Message> => ({
    lane: toGame.gameId,
    message: { kind: 'game', name: `${step.entry.version}.${index}`, order: toGame },
  }));
  const movesName = step.entry.changes.some(({ of, after }) => of === 'players' && after !== null && 'device' in after);
  const isReported = before.access.club !== null && (concernsClub(step.entry) || movesName);
  const toClub: Outgoing<Message>[] = isReported ? [{ lane: TO_CLUB, message: { kind: 'club' } }] : [];
  return [...toGames, ...unseatingMessages(step), ...toClub];
}

/** A finished game keeps its seats for the handshake, but not for a device that has been removed. */
function unseatingMessages({ state, entry: { deed: event, version } }: Step): Outgoing<Message>[] {
  if (event.kind !== 'devices-removed') return [];
  const players = new Set(event.players);
  return state.pairings.flatMap((pairing) => {
    if (!pairing.game || isLive(pairing) || !(players.has(pairing.white) || players.has(pairing.black))) return [];
    // Both, since the two may have shared the device.
    const commands = COLORS.map((color) => ({ type: 'seat', color, secretHash: null }) as const);
    return accessMessage(pairing.game!.id, version, commands);
  });
}

export function closingMessages(gameIds: readonly string[], version: number): Outgoing<Message>[] {
  return gameIds.map((gameId) => accessMessage(gameId, version, [{ type: 'close' }]));
}

function accessMessage(gameId: string, version: number, commands: readonly CommandFromTournament[]): Outgoing<Message> {
  return { lane: gameId, message: { kind: 'access', name: `${version} ${gameId}`, gameId, commands } };
}

export function meetingReport({ state, register, access, corrected }: TournamentWithAccess): MeetingReport {
  const { version, settings, sections, rounds, pairings, teams, matches, lastIds } = state;
  const players = state.players.map(({ id, section, member, rating, attendance, byes, fixedBoard }) => {
    return { id, section, member, rating, attendance, byes, fixedBoard };
  });
  const sheet = { settings, sections, players, rounds, pairings, teams, matches, lastIds };
  const devices = state.players.flatMap(({ id, member, device }) => (device === null ? [] : { id, member, device }));
  const corrections = correctionsOf({ state, register }, corrected);
  return { tournamentId: access.id, version, sheet, devices, corrections };
}

/**
 * The messages that are on their way. Screens and answers wait for them, so that nobody is sent to a missing game, and
 * whoever has been shut out is out by then.
 */
export class PendingMessages {
  readonly #byName = new Map<string, PromiseWithResolvers<void>>();

  get isEmpty(): boolean {
    return this.#byName.size === 0;
  }

  add(messages: readonly Outgoing<Message>[]): void {
    for (const { message } of messages)
      if (message.kind !== 'club') this.#byName.set(message.name, Promise.withResolvers());
  }

  noteDelivered(name: string): void {
    this.#byName.get(name)?.resolve();
  }

  /** Until those that are pending now have arrived, or have taken too long. */
  async wait(): Promise<void> {
    const awaited = [...this.#byName];
    await atMost(PATIENCE_MS, Promise.all(awaited.map(([, { promise }]) => promise)));
    for (const [name] of awaited) this.#byName.delete(name);
  }
}
