import { ok } from '@pawnhall/engine';
import { parseBackup, relayedGamesOf, type BackedUpLine, type TournamentBackup } from '@pawnhall/protocol/tournament';
import type { RelayedGame } from '@pawnhall/tournament/relay';
import { briefOf, type TournamentData, type Pairing } from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import { newId } from '../ids.ts';
import { deleteDocument, readDocument, writeDocument } from '../objects/documents.ts';
import { refuse, type Reply } from '../reply.ts';
import { inBatches, type GameToRestore } from './batch.ts';
import { gameHeader } from './games.ts';

export type Restored = TournamentData & {
  readonly earlier: readonly BackedUpLine[];
  readonly relayed?: readonly RelayedGame[];
};

/** A parsed backup whose games have no events. `eventsOf` gives those of the game at an index. */
export type BackupSource = { readonly backup: unknown; readonly eventsOf: (index: number) => unknown };

type Game = TournamentBackup['games'][number] & { readonly index: number };

/** The ids of a restore's games, from before the first is created until the tournament is stored. */
const NEW_GAMES = 'arrival games';

/** The games of a restore that has not ended well. They hold names, and only this list leads to them. */
export function unfinishedGames(storage: DurableObjectStorage): string[] {
  return readDocument<string[]>(storage, NEW_GAMES) ?? [];
}

export function forgetUnfinishedGames(storage: DurableObjectStorage): void {
  deleteDocument(storage, NEW_GAMES);
}

/** Creates the backup's games under new ids, so that a copy never touches its original. */
export async function restore(
  env: Env,
  storage: DurableObjectStorage,
  tournamentId: string,
  { backup: document, eventsOf }: BackupSource,
): Promise<Reply<Restored>> {
  const backup = parseBackup(document);
  if (!backup.ok) return backup;
  const { state, register, log, games } = backup.value;
  // A club sends the same backup again after a crash, and the games made before that are used.
  const earlierIds = unfinishedGames(storage);
  const ids = games.map((_, index) => earlierIds[index] ?? newId());
  if (ids.length > earlierIds.length) writeDocument(storage, NEW_GAMES, ids);
  const renamed = new Map(games.map((game, index) => [game.id, { ...game, id: ids[index]!, index }]));
  const boards = state.pairings.map((pairing) => withGame(pairing, pairing.game && renamed.get(pairing.game.id)));
  const restored = { state: { ...state, pairings: boards.map(({ pairing }) => pairing) }, register };
  const online = boards
    .flatMap(({ pairing, game }) => (game ? [{ pairing, game }] : []))
    .sort((one, other) => one.game.index - other.game.index);

  const gameToRestore = ({ pairing, game }: { pairing: Pairing; game: Game }): GameToRestore => ({
    header: {
      ...gameHeader(tournamentId, game.id, briefOf(restored, pairing), game.setup),
      createdAtMs: game.createdAtMs,
    },
    events: eventsOf(game.index),
  });
  const batches = inBatches(env, tournamentId, online, async (batch, some) => batch.restore(some.map(gameToRestore)));
  for await (const fault of batches) if (fault) return refuse('damaged-backup', { flaw: 'bad-game' }, fault);
  return ok({ ...restored, earlier: log, relayed: relayedGamesOf(backup.value) });
}

function withGame(pairing: Pairing, game: Game | null | undefined): { pairing: Pairing; game: Game | null } {
  if (!pairing.game || !game) return { pairing, game: null };
  // A running clock comes back paused, perhaps before this tournament is there to hear of it.
  const status = pairing.game.status === 'playing' && game.setup.clock ? 'paused' : pairing.game.status;
  return { pairing: { ...pairing, game: { ...pairing.game, id: game.id, host: null, status } }, game };
}
