import { parseGameEvents } from '@pawnhall/protocol/tournament';
import { DurableObject } from 'cloudflare:workers';
import { isLaptop, type Env } from '../env.ts';
import type { NewGameHeader } from '../game/header.ts';
import { inJurisdiction } from '../host/jurisdiction.ts';
import { call, callEach, callsAtOnce, readable, thenClose } from '../objects/call.ts';

/** The longest games fit a call's 32 MiB at this many a batch, and the largest tournament takes 500 batches. */
const GAMES_A_BATCH = 40;

/** Removing sends and brings back nothing, and may have to follow 500 other batches. */
const REMOVALS_A_BATCH = 300;

/** A game from a backup. Its events have not been checked yet. */
export type GameToRestore = { readonly header: NewGameHeader; readonly events: unknown };

/** `tags` are those that only the tournament knows. */
export type GameToExport = { readonly id: string; readonly tags: Record<string, string> };

/**
 * Calls a batch of a tournament's games for it, and stores nothing. On the free plan one request may call other objects 1,000
 * times, which is less than once for each game of a large tournament. Each batch is a request of its own.
 */
export class BatchObject extends DurableObject<Env> {
  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, inJurisdiction(env));
  }

  /** Each as the JSON text that a backup holds, or `null` if it is missing or cannot be read. */
  backUp(ids: readonly string[]): Promise<(string | null)[]> {
    return this.#forEach(ids, async (id) => {
      const game = await readable(async () => this.env.GAME.getByName(id).exportGame());
      if (!game) return null;
      const { setup, createdAtMs } = game.header;
      return JSON.stringify({ id, createdAtMs, setup, events: game.events });
    });
  }

  /** A game that is given as text already keeps its place among the others. */
  async pgns(wanted: readonly (GameToExport | string)[]): Promise<string[]> {
    const tagsOf = new Map(wanted.flatMap((game) => (typeof game === 'string' ? [] : [[game.id, game.tags] as const])));
    const fetched = await this.#forEach([...tagsOf.keys()], (id) =>
      readable(async () => this.env.GAME.getByName(id).pgn('insider', tagsOf.get(id))),
    );
    return wanted.flatMap((game) => (typeof game === 'string' ? game : (fetched.shift() ?? [])));
  }

  /** Answers what is wrong with the first game that could not be created, or `null`. */
  async restore(games: readonly GameToRestore[]): Promise<string | null> {
    const byId = new Map(games.map((game) => [game.header.id, game]));
    const faults = await this.#forEach([...byId.keys()], async (id) => {
      const { header, events: unchecked } = byId.get(id)!;
      const place = `Round ${header.occasion?.round}, board ${header.occasion?.board}`;
      const events = parseGameEvents(unchecked);
      if (!events.ok) return `${place}: ${events.error}`;
      const created = await this.env.GAME.getByName(id).create(header, events.value);
      return created.ok ? null : `${place}: ${created.error.message}`;
    });
    return faults.find((fault) => fault !== null) ?? null;
  }

  async remove(ids: readonly string[]): Promise<void> {
    await this.#forEach(ids, async (id) => this.env.GAME.getByName(id).remove());
  }

  #forEach<Answer>(ids: readonly string[], work: (id: string) => Promise<Answer>): Promise<Answer[]> {
    const { env } = this;
    return callEach(
      ids,
      (id) =>
        thenClose(
          env,
          () => env.GAME.getByName(id),
          () => work(id),
        ),
      callsAtOnce(env),
    );
  }
}

/** A laptop has no limit on calls, and one object there keeps fewer files open than one for each tournament. */
function batchObject(env: Env, tournamentId: string): DurableObjectStub<BatchObject> {
  return env.COURIER.getByName(isLaptop(env) ? 'batch' : tournamentId);
}

function* batchesOf<Game>(games: readonly Game[], size: number): Generator<Game[]> {
  for (let start = 0; start < games.length; start += size) yield games.slice(start, start + size);
}

/** The answer of each batch in turn. `work` must be harmless to repeat. */
export async function* inBatches<Game, Answer>(
  env: Env,
  tournamentId: string,
  games: readonly Game[],
  work: (batch: DurableObjectStub<BatchObject>, games: Game[]) => Promise<Answer>,
): AsyncGenerator<Answer> {
  for (const some of batchesOf(games, GAMES_A_BATCH))
    yield await call(() => work(batchObject(env, tournamentId), some));
}

export async function removeGames(env: Env, tournamentId: string, ids: readonly string[]): Promise<void> {
  for (const some of batchesOf(ids, REMOVALS_A_BATCH))
    await call(async () => batchObject(env, tournamentId).remove(some));
}
