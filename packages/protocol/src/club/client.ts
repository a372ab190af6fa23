import { Client, type ClientOptions, type ClientState } from '../client/client.ts';
import type { ClubAnswer, ClubSnapshot } from './messages.ts';
import type { ClubCommand } from './requests.ts';

export type ClubClientOptions = ClientOptions & {
  /** How often to ask while neither a socket nor a long poll works. */
  readonly pollMs?: number;
};

export type ClubState = ClientState & {
  /** `null` until the server is first heard. */
  readonly snapshot: ClubSnapshot | null;
};

const POLL_MS = 3000;

/** Follows one club in whatever role the secret has. A club has no clocks, so `nowMs` is this device's time. */
export class ClubClient extends Client<ClubState, ClubSnapshot, ClubCommand, ClubAnswer> {
  constructor(id: string, { pollMs = POLL_MS, ...options }: ClubClientOptions = {}) {
    super({ snapshot: null });
    // A club notices nobody's silence, so it need not be woken by heartbeats.
    this.connect({ ...options, base: `/api/clubs/${encodeURIComponent(id)}`, pollMs, isPingEnough: () => true });
  }

  protected receive(message: ClubSnapshot): void {
    // A newer server may send other messages too.
    if (message.type === 'snapshot') this.update({ snapshot: message });
  }
}
