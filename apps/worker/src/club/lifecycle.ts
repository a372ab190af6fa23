import { ok } from '@pawnhall/engine';
import type { ClubCreated, NewClub, NewSample } from '@pawnhall/protocol/club';
import { dayAt } from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import { addToDirectory, removeFromDirectory } from '../host/directory.ts';
import type { Created } from '../http/creation.ts';
import { claimCode, releaseCode } from '../join-code/object.ts';
import { currentEpoch } from '../objects/epoch.ts';
import type { Store } from '../objects/store.ts';
import { Turns } from '../objects/turns.ts';
import { SWEEP_MS, Unconfirmed } from '../objects/unconfirmed.ts';
import { Upload, type Part, type Uploaded } from '../objects/upload.ts';
import { refuse, type Reply } from '../reply.ts';
import { newAccess, type Access } from './access.ts';
import { create } from './create.ts';
import { toEach } from './messages.ts';
import { readBackup, type NewState } from './restore.ts';
import { createSample } from './sample/create.ts';
import type { ClubChange, ClubWithAccess, StoredClub } from './stored.ts';

/** How soon what is left of a deleted club is looked at again. */
const REMAINS_MS = 60_000;

/** What is needed of the club's object. */
type Owner = {
  readonly ctx: DurableObjectState;
  readonly env: Env;
  readonly store: Store;
  stored(): StoredClub;
  hasMessages(): boolean;
  commit(change: ClubChange): void;
  settle(): void;
  tell(): Promise<void>;
  destroy(): Promise<void>;
};

type Source = () => Reply<NewState> | Promise<Reply<NewState>>;

/** Makes and deletes a club, so that one that is half made or half deleted never stays. */
export class Lifecycle {
  readonly #owner: Owner;
  readonly #unconfirmed: Unconfirmed;
  readonly #creations = new Turns();
  #upload: Upload<Created> | null = null;
  #isCreating = false;

  constructor(owner: Owner) {
    this.#owner = owner;
    this.#unconfirmed = new Unconfirmed(owner.ctx.storage.kv);
  }

  async create(id: string, secretHash: string, request: NewClub): Promise<Reply<ClubCreated>> {
    const created = create(request, dayAt(Date.now()));
    if (!created.ok) return created;
    const { club, ...notes } = created.value;
    const made = await this.#createOnce(id, secretHash, () => ok({ club }));
    return made.ok ? ok({ id, ...notes }) : made;
  }

  createSample(id: string, secretHash: string, request: NewSample): Promise<Reply<ClubCreated>> {
    return this.#createOnce(id, secretHash, () => createSample(this.#owner.stored(), request, Date.now()));
  }

  upload(id: string, part: Part, isFirst: boolean): Promise<Reply<Uploaded<Created>>> {
    if (isFirst) this.#upload = new Upload(part.secretHash, (file) => this.#restore(id, part.secretHash, file));
    return this.#upload?.add(part) ?? Promise.resolve(refuse('not-found'));
  }

  confirm(): Reply<null> {
    if (!this.#current) return refuse('unavailable');
    this.#unconfirmed.clear();
    return ok(null);
  }

  /** The names and access go at once, and the rest of the object when every meeting has gone too. */
  async delete(current: ClubWithAccess): Promise<void> {
    await Promise.all([this.#startDeleting(current), this.#owner.tell()]);
    await this.sweep();
  }

  /** A restore that nobody was told of, or a sample whose time is up. */
  deleteIfDue(nowMs: number): void {
    const current = this.#current;
    const isDue = this.#unconfirmed.isAbandoned || nowMs >= (current?.access.sample?.expiresMs ?? Infinity);
    if (current && isDue) this.#owner.ctx.waitUntil(this.#startDeleting(current));
  }

  nextDueMs(nowMs: number): number | null {
    if (this.#unconfirmed.isMarked) return nowMs + SWEEP_MS;
    const current = this.#current;
    return current ? (current.access.sample?.expiresMs ?? null) : nowMs + REMAINS_MS;
  }

  /** Samples are left out, or a busy day's would crowd the real clubs off the host's list. */
  async addToDirectory({ id, sample }: Access): Promise<void> {
    if (!sample) await addToDirectory(this.#owner.env, 'club', id);
  }

  /** Empties the object, once it holds no club and has nothing more to tell the meetings. */
  async sweep(): Promise<void> {
    const owner = this.#owner;
    if (owner.store.state !== 'ready' || this.#current || this.#isCreating || owner.hasMessages()) return;
    this.#unconfirmed.clear();
    await owner.destroy();
  }

  /** One at a time, or a slow first call would overwrite the club that its repeat had made. */
  #createOnce(id: string, secretHash: string, source: Source): Promise<Reply<ClubCreated>> {
    return this.#creations.take<Reply<ClubCreated>>(() =>
      this.#owner.store.state === 'ready' && this.#current ? ok({ id }) : this.#create(id, secretHash, source),
    );
  }

  async #restore(id: string, secretHash: string, file: ReadableStream<Uint8Array>): Promise<Reply<Created>> {
    try {
      const made = await this.#create(id, secretHash, () => {
        this.#unconfirmed.mark();
        return readBackup(this.#owner.stored(), file);
      });
      return made.ok ? ok({ id, isRestored: true }) : made;
    } finally {
      this.#unconfirmed.awaitConfirmation();
    }
  }

  async #create(id: string, secretHash: string, source: Source): Promise<Reply<ClubCreated>> {
    const owner = this.#owner;
    const { env } = owner;
    this.#isCreating = true;
    try {
      owner.store.create(() => {});
      owner.settle();
      const made = await source();
      if (!made.ok) return made;
      const { club, classroom, sample } = made.value;
      const access = { ...newAccess(id, secretHash, await claimCode(env, { kind: 'club', id })), sample };
      const messages = toEach(club.meetings, 'open');
      owner.commit({ next: { club, access }, classroom, messages, checkedEpoch: currentEpoch(env, Date.now()) });
      await Promise.all([owner.tell(), this.addToDirectory(access)]);
      return ok({ id });
    } finally {
      this.#isCreating = false;
      await this.sweep();
    }
  }

  /** It commits before it returns. */
  #startDeleting({ club, access }: ClubWithAccess): Promise<unknown> {
    const { env } = this.#owner;
    this.#owner.commit({ next: null, messages: toEach(club.meetings, 'remove') });
    return Promise.all([releaseCode(env, access.joinCode), removeFromDirectory(env, access.id)]);
  }

  get #current(): ClubWithAccess | null {
    return this.#owner.stored().current;
  }
}
