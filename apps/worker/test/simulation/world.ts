import type { Answer } from '@pawnhall/protocol';
import { Channel, GameClient, type ChannelStatus, type Network } from '@pawnhall/protocol/client';
import type { ClubSnapshot } from '@pawnhall/protocol/club';
import { LiveClient } from '@pawnhall/protocol/feed';
import { TournamentClient } from '@pawnhall/protocol/tournament';
import type { Cloud } from './runtime/cloud.ts';
import { networkOf, type Proxy, type Receipt } from './runtime/network.ts';

export type Device = {
  readonly name: string;
  readonly secret: string | null;
  readonly blocksSockets: boolean;
  readonly network: Network;
};

type Access = Network & { readonly secret: string | null };

/** As the club's pages do, it keeps the last snapshot of a plain channel. */
class ClubClient {
  readonly state: { status: ChannelStatus; snapshot: ClubSnapshot | null } = { status: 'connecting', snapshot: null };
  readonly channel: Channel<ClubSnapshot>;

  constructor(id: string, options: Access) {
    this.channel = new Channel<ClubSnapshot>({
      ...options,
      base: `/api/clubs/${id}`,
      onMessage: (snapshot) => (this.state.snapshot = snapshot),
      onStatus: (status) => (this.state.status = status),
    });
  }

  close(): void {
    this.channel.close();
  }
}

const OPENERS = {
  game: (id: string, options: Access) => new GameClient(id, options),
  tournament: (id: string, options: Access) => new TournamentClient({ id, ...options }),
  live: (id: string, options: Access) => new LiveClient(id, options),
  club: (id: string, options: Access) => new ClubClient(id, options),
};

export type Kind = keyof typeof OPENERS;
export type ClientOf<K extends Kind> = ReturnType<(typeof OPENERS)[K]>;
export type Screen<K extends Kind = Kind> = { kind: K; id: string; device: Device; client: ClientOf<K> };

/** The devices of one run: what each has open, and what each has been promised. */
export class World {
  /** Those in which a meeting has been paired. */
  readonly formats = new Set<object>();
  readonly cloud: Cloud;
  readonly screens = new Map<string, Screen>();
  readonly receipts: Receipt[] = [];
  /** While it is set, nobody starts anything new. */
  isResting = false;

  constructor(cloud: Cloud) {
    this.cloud = cloud;
  }

  device(name: string, secret: string | null = null, blocksSockets: boolean | Proxy = false): Device {
    const { dice } = this.cloud;
    const anyProxy = () => ({ buffers: dice.chance(0.5), cutsAfterMs: dice.pick([0, 0, 15_000]) });
    const proxy = blocksSockets === true ? anyProxy() : blocksSockets || undefined;
    const onReceipt = (receipt: Receipt) => this.receipts.push(receipt);
    return { name, secret, blocksSockets: Boolean(proxy), network: networkOf(this.cloud, name, { proxy, onReceipt }) };
  }

  /** A device has one screen of each kind, which stays open for as long as it shows the same thing. */
  show<K extends Kind>(device: Device, kind: K, id: string): ClientOf<K> {
    const name = `${device.name}'s ${kind}`;
    const open = this.screens.get(name);
    if (open?.id === id && open.device.secret === device.secret) return open.client as ClientOf<K>;
    open?.client.close();
    const client = OPENERS[kind](id, { ...device.network, secret: device.secret });
    this.screens.set(name, { kind, id, device, client });
    return client as ClientOf<K>;
  }

  /** Somebody who does one thing at a time, and takes about `pauseMs` over each. */
  async keepDoing(pauseMs: number, act: () => unknown): Promise<void> {
    for (;;) {
      await this.wait(this.cloud.dice.between(pauseMs / 4, pauseMs * 2));
      try {
        if (!this.isResting) await act();
      } catch (error) {
        this.cloud.noteError(error);
      }
    }
  }

  /** Somebody who presses the button again until it works. */
  async insist<T>(attempt: () => Promise<Answer<T>>): Promise<T> {
    for (;;) {
      const answer = await attempt();
      if (answer.ok) return answer.value;
      await this.wait(1000);
    }
  }

  wait(delayMs: number): Promise<void> {
    return new Promise((resume) => this.cloud.timeline.after(delayMs, resume));
  }

  /** Lets time pass until `work` is done. */
  async finish<T>(work: Promise<T>): Promise<T> {
    let isDone = false;
    const watched = work.finally(() => (isDone = true));
    for (let steps = 0; !isDone; steps++) {
      if (steps === 6000) throw new Error('Ten minutes have passed with no answer.');
      await this.cloud.timeline.pass(100);
    }
    return watched;
  }
}
