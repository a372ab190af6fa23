import { ok } from '@pawnhall/engine';
import type { Env } from '../env.ts';
import { addToDirectory, removeFromDirectory } from '../host/directory.ts';
import type { Created } from '../http/creation.ts';
import { releaseCode } from '../join-code/object.ts';
import type { Store } from '../objects/store.ts';
import { Turns } from '../objects/turns.ts';
import { SWEEP_MS, Unconfirmed } from '../objects/unconfirmed.ts';
import { Upload, type Part, type Uploaded } from '../objects/upload.ts';
import { refuse, type Reply } from '../reply.ts';
import { removeGames } from './batch.ts';
import { create, type Ownership, type Source } from './create.ts';
import { unfinishedGames } from './restore.ts';
import { SourceReader } from './source-reader.ts';
import type { StoredTournament } from './stored.ts';

/** What is needed of the tournament's object. */
type Owner = {
  readonly ctx: DurableObjectState;
  readonly env: Env;
  readonly store: Store;
  keepOpen<Value>(work: Promise<Value>): Promise<Value>;
  ringBy(dueMs: number): void;
  /** Waits for the messages that are on their way, so that no game is made after its removal. */
  flush(): Promise<StoredTournament>;
  destroy(): Promise<void>;
};

/** Makes and deletes a tournament, so that one that is half made or half deleted never stays. */
export class Lifecycle {
  readonly #owner: Owner;
  readonly #unconfirmed: Unconfirmed;
  #upload: Upload<Created> | null = null;
  readonly #creations = new Turns();

  constructor(owner: Owner) {
    this.#owner = owner;
    this.#unconfirmed = new Unconfirmed(owner.ctx.storage.kv);
  }

  upload(id: string, part: Part, isFirst: boolean): Promise<Reply<Uploaded<Created>>> {
    const ownership = { id, shared: { directors: [part.secretHash] }, club: null };
    if (isFirst) this.#upload = new Upload(part.secretHash, (file) => this.create(ownership, file));
    return this.#upload?.add(part) ?? Promise.resolve(refuse('not-found'));
  }

  confirm(): Reply<null> {
    if (this.#owner.store.state !== 'ready' || this.#unconfirmed.isAbandoned) return refuse('unavailable');
    this.#unconfirmed.clear();
    return ok(null);
  }

  /** One at a time, since a repeat of the club's call may come while the first is still at work. */
  create(ownership: Ownership, from: Source | ReadableStream<Uint8Array>): Promise<Reply<Created>> {
    return this.#owner.keepOpen(this.#creations.take(() => this.#create(ownership, from)));
  }

  async remove(): Promise<void> {
    await this.#creations.ended;
    await this.#owner.keepOpen(this.#remove());
  }

  /** For the alarm. */
  async removeIfAbandoned(): Promise<void> {
    // Before the removal too, which may be cut short more often than the runtime tries an alarm.
    if (this.#unconfirmed.isMarked) this.#owner.ringBy(Date.now() + SWEEP_MS);
    if (this.#unconfirmed.isAbandoned) await this.remove();
  }

  async #create(ownership: Ownership, from: Source | ReadableStream<Uint8Array>): Promise<Reply<Created>> {
    const { ctx, env, store } = this.#owner;
    const { id, club } = ownership;
    if (store.state !== 'empty') return ok({ id, isRestored: false });
    // A meeting's club sends it again, or has it removed.
    const markUnconfirmed = (): void => {
      if (club) return;
      this.#unconfirmed.mark();
      this.#owner.ringBy(Date.now() + SWEEP_MS);
    };
    const reader = new SourceReader(ctx.storage, markUnconfirmed);
    try {
      const source = from instanceof ReadableStream ? await reader.read(from) : ok(from);
      if (!source.ok) return source;
      const isRestored = source.value.backup !== undefined;
      if (isRestored) markUnconfirmed();
      const made = await create(env, store, ctx.storage, ownership, source.value);
      if (made.ok && !club) ctx.waitUntil(addToDirectory(env, 'tournament', id));
      return made.ok ? ok({ id, isRestored, warnings: made.value.warnings }) : made;
    } finally {
      this.#unconfirmed.awaitConfirmation();
      if (store.state === 'empty') await this.#remove();
      else reader.discard();
    }
  }

  /** The games go first, so that a failure can be tried again. */
  async #remove(): Promise<void> {
    const { ctx, env, store } = this.#owner;
    if (store.state === 'newer') return;
    const stored = store.state === 'ready' ? await this.#owner.flush() : null;
    await removeGames(env, ctx.id.name ?? '', stored?.everyGameId() ?? unfinishedGames(ctx.storage));
    const access = stored?.current.access;
    if (access && !access.club)
      await Promise.all([
        releaseCode(env, access.joinCode),
        releaseCode(env, access.signUpCode ?? null),
        removeFromDirectory(env, access.id),
      ]);
    this.#unconfirmed.clear();
    await this.#owner.destroy();
  }
}
