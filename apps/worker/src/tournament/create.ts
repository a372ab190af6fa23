import { err, ok } from '@pawnhall/engine';
import { tournamentError } from '@pawnhall/protocol/refusals';
import { describeTrfError, parseTrf } from '@pawnhall/tournament';
import {
  createTournament,
  importWarningsOf,
  tournamentFromTrf,
  type LogEntry,
  type Setup,
  type TournamentData,
} from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import type { Created } from '../http/creation.ts';
import { currentEpoch } from '../objects/epoch.ts';
import type { Store } from '../objects/store.ts';
import { refuse, type Reply } from '../reply.ts';
import { newAccess, type SharedAccess } from './access.ts';
import { claimCode } from '../join-code/object.ts';
import { RelayedGames } from './relayed-games.ts';
import { forgetUnfinishedGames, restore, type BackupSource, type Restored } from './restore.ts';
import { StoredTournament } from './stored.ts';

/** One of these. `rebuilt` is a meeting as its club remembers it, whose games exist already. */
export type Source = Partial<BackupSource> & {
  readonly setup?: Setup;
  readonly trf?: string;
  readonly rebuilt?: TournamentData;
};

/** `club` is set for a meeting. */
export type Ownership = { readonly id: string; readonly shared: Partial<SharedAccess>; readonly club: string | null };

type Made = Restored & { readonly kind: 'created' | 'imported' | 'restored' };

/** Makes and stores the tournament. A club's meeting shows the club's join code. */
export async function create(
  env: Env,
  store: Store,
  storage: DurableObjectStorage,
  { id, shared, club }: Ownership,
  source: Source,
): Promise<Reply<Pick<Created, 'warnings'>>> {
  const made = await fromSource(env, storage, id, source, Date.now());
  if (!made.ok) return made;
  const { state, register, earlier, relayed = [], kind } = made.value;
  const joinCode = club ? (shared.joinCode ?? null) : await claimCode(env, { kind: 'tournament', id });
  const tournament = { state, register, access: newAccess(id, { ...shared, club, joinCode }) };
  const version = state.version + 1;
  const first: LogEntry = { version, atMs: Date.now(), by: 'director', origin: null, deed: { kind }, changes: [] };
  // Boards and games that were made apart may not agree, so they are checked when the tournament is first used.
  const checked = source.rebuilt
    ? undefined
    : { epoch: kind === 'restored' ? '' : currentEpoch(env, Date.now()), version };
  store.create(() => {
    StoredTournament.create(storage, tournament, first, earlier, checked);
    new RelayedGames(storage.kv).write(relayed);
    forgetUnfinishedGames(storage);
  });
  return ok(kind === 'imported' ? { warnings: importWarningsOf(state.settings) } : {});
}

async function fromSource(
  env: Env,
  storage: DurableObjectStorage,
  id: string,
  source: Source,
  nowMs: number,
): Promise<Reply<Made>> {
  if (source.setup !== undefined) {
    const created = createTournament(source.setup, nowMs);
    return created.ok ? ok({ ...created.value, earlier: [], kind: 'created' }) : err(tournamentError(created.error));
  }
  if (source.trf !== undefined) {
    const parsed = parseTrf(source.trf);
    if (!parsed.ok)
      return refuse('bad-trf', { line: parsed.error.line, cause: parsed.error.cause }, describeTrfError(parsed.error));
    const imported = tournamentFromTrf(parsed.value, nowMs);
    return imported.ok
      ? ok({ ...imported.value, earlier: [], kind: 'imported' })
      : refuse('bad-trf', { cause: imported.error.cause }, imported.error.message);
  }
  if (source.rebuilt) return ok({ ...source.rebuilt, earlier: [], kind: 'restored' });
  const restored = await restore(env, storage, id, source as BackupSource);
  return restored.ok ? ok({ ...restored.value, kind: 'restored' }) : restored;
}
