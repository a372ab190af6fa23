import type { ClubObject } from './club/object.ts';
import type { FeedObject } from './feed/object.ts';
import type { GameObject } from './game/object.ts';
import type { DirectoryObject } from './host/directory.ts';
import type { QuotaObject } from './host/quota.ts';
import type { JoinCodeObject } from './join-code/object.ts';
import type { BatchObject } from './tournament/batch.ts';
import type { TournamentObject } from './tournament/object.ts';

export type Env = {
  readonly GAME: DurableObjectNamespace<GameObject>;
  readonly TOURNAMENT: DurableObjectNamespace<TournamentObject>;
  readonly JOIN_CODE: DurableObjectNamespace<JoinCodeObject>;
  readonly COURIER: DurableObjectNamespace<BatchObject>;
  readonly CLUB: DurableObjectNamespace<ClubObject>;
  readonly FEED: DurableObjectNamespace<FeedObject>;
  readonly DIRECTORY: DurableObjectNamespace<DirectoryObject>;
  readonly QUOTA: DurableObjectNamespace<QuotaObject>;
  readonly CREATIONS: RateLimit;
  readonly CODE_TRIES: RateLimit;
  readonly SIGN_UPS: RateLimit;
  readonly VERSION: WorkerVersionMetadata;
  /** Set by `pawnhall serve`, which shows it on the requests that it makes itself. */
  readonly HOST_SECRET?: string;
  /** Set by `pawnhall serve`: where other devices on the network reach it. */
  readonly LAN_ORIGIN?: string;
  /** Set by `pawnhall serve`: its address by name, which stays the same on any network. */
  readonly NAME_ORIGIN?: string;
  /** Lets the owner of a Cloudflare account give a teacher a new link. */
  readonly OWNER_SECRET?: string;
  /** If it is set, making a club or a tournament needs it. */
  readonly PASSPHRASE?: string;
  /** What one address may store in a day. 0 is no limit. */
  readonly QUOTA_MB?: string;
  /** It is part of every object's id, so it never changes once an installation has data. */
  readonly JURISDICTION?: DurableObjectJurisdiction;
  readonly FEED_SIZE?: string;
  readonly FEED_FAN_OUT?: string;
};

/** Whether `pawnhall serve` runs this, with the Worker and all its objects in one process and on one thread. */
export function isLaptop(env: Env): boolean {
  return env.HOST_SECRET !== undefined;
}

export type AppEnv = { Bindings: Env };
