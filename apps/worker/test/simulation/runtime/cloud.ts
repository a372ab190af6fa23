import { loadLongPoll } from '../../../../../packages/protocol/src/client/channel.ts';
import * as worker from '../../../src/index.ts';
import { Dice } from './dice.ts';
import { Faults, InjectedError } from './faults.ts';
import { takeOverGlobals } from './globals.ts';
import { Home } from './home.ts';
import type { Instance } from './instance.ts';
import { Line } from './sockets.ts';
import { stubOf } from './stub.ts';
import { START_MS, Timeline } from './timeline.ts';

const CLASSES = {
  GAME: worker.GameObject,
  TOURNAMENT: worker.TournamentObject,
  JOIN_CODE: worker.JoinCodeObject,
  CLUB: worker.ClubObject,
  COURIER: worker.CourierObject,
  FEED: worker.FeedObject,
  DIRECTORY: worker.DirectoryObject,
  QUOTA: worker.QuotaObject,
};

export type Binding = keyof typeof CLASSES;

/** The real Worker and its real objects, on a runtime in which the seed decides everything. */
export class Cloud {
  readonly timeline = new Timeline();
  readonly dice: Dice;
  readonly faults: Faults;
  readonly homes = new Map<string, Home>();
  /** Every message, call and fault, in order. */
  readonly trace: string[] = [];
  /** What was thrown or logged that no injected fault accounts for. */
  readonly errors: unknown[] = [];
  crashes = 0;
  deepestCall = 0;
  /** If it is set, an object that is reached outside it is an error. */
  jurisdiction: string | undefined;
  #version = 1;

  /** Only one can run at a time, since it takes over the clock. */
  static async run<T>(seed: number, scenario: (cloud: Cloud) => Promise<T>): Promise<T> {
    // Loading takes real time, which no seed decides.
    await loadLongPoll();
    const cloud = new Cloud(seed);
    const platform = {
      IdentityTransformStream: TransformStream,
      WebSocketPair: function () {
        const line = new Line(cloud);
        return [line, line.server];
      },
      WebSocketRequestResponsePair: function (request: string, response: string) {
        return { request, response };
      },
    };
    const restore = takeOverGlobals(cloud.timeline, cloud.dice, platform, (error) => cloud.noteError(error));
    try {
      return await scenario(cloud);
    } finally {
      restore();
      for (const { disk } of cloud.homes.values()) disk.close();
    }
  }

  constructor(seed: number) {
    this.dice = new Dice(seed);
    this.faults = new Faults(this.dice, (line) => this.note(line));
  }

  note(line: string): void {
    this.trace.push(`${this.timeline.nowMs - START_MS} ${line}`);
  }

  noteError(error: unknown): void {
    if (!(error instanceof InjectedError)) this.errors.push(error);
  }

  home(binding: Binding, name: string): Home {
    const home = this.homes.get(`${binding}/${name}`) ?? new Home(this, binding, CLASSES[binding], name);
    this.homes.set(home.address, home);
    return home;
  }

  /** For looking at what an object has stored without waking it, which might mend what is wrong. */
  storage(binding: Binding, name: string) {
    return this.home(binding, name).disk.storage();
  }

  envFor(caller?: Instance) {
    const namespace = (binding: Binding, within?: string) => ({
      jurisdiction: (name: string) => namespace(binding, name),
      getByName: (name: string) => {
        if (within !== this.jurisdiction) this.noteError(new Error(`${binding} was reached outside the jurisdiction.`));
        return stubOf(this.home(binding, name), caller);
      },
    });
    const namespaces = (Object.keys(CLASSES) as Binding[]).map((binding) => [binding, namespace(binding)]);
    const unlimited = { limit: async () => ({ success: true }) };
    return {
      ...Object.fromEntries(namespaces),
      JURISDICTION: this.jurisdiction,
      CREATIONS: unlimited,
      CODE_TRIES: unlimited,
      SIGN_UPS: unlimited,
      VERSION: { id: `version ${this.#version}` },
      // So small that a handful of viewers make a tree as deep as the largest crowd's, which is five feeds.
      FEED_SIZE: '1',
      FEED_FAN_OUT: '4',
    };
  }

  async serve(request: Request): Promise<Response> {
    return worker.default.fetch(request, this.envFor(), { waitUntil() {} });
  }

  deploy(): void {
    this.#version++;
    for (const home of this.homes.values()) home.crash();
  }
}
