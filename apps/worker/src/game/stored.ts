import { replay, view, type Game, type GameEvent, type GameView } from '@pawnhall/engine/game';
import type { Change, Stored } from '../objects/command-object.ts';
import { Journal } from '../objects/journal.ts';
import { createCommonTables, type Migration } from '../objects/store.ts';
import type { GameHeader } from './header.ts';
import type { Message } from './messages.ts';

export const MIGRATIONS: readonly Migration[] = [createCommonTables];

/** `epoch` rides in the row that a move needs anyway, so that noticing an outage costs no write. */
export type Entry = { readonly events: readonly GameEvent[]; readonly epoch: string };

/** `game` is the game after the entry's events. */
export type GameChange = Change<Entry, Message> & { readonly header?: GameHeader; readonly game?: Game };

export class StoredGame implements Stored<Entry, GameChange> {
  readonly #kv: SyncKvStorage;
  readonly journal: Journal<Entry>;
  header: GameHeader;
  events: readonly GameEvent[];
  game: Game;
  /** The server's epoch in the last entry. */
  epoch: string | undefined;

  static create(storage: DurableObjectStorage, header: GameHeader, entry: Entry): void {
    storage.kv.put('header', header);
    if (entry.events.length > 0) new Journal<Entry>(storage).append(entry);
  }

  constructor(storage: DurableObjectStorage) {
    this.#kv = storage.kv;
    this.journal = new Journal(storage);
    const entries = this.journal.after(0);
    this.header = storage.kv.get<GameHeader>('header')!;
    this.events = entries.flatMap(({ events }) => events);
    this.game = replay(this.header.setup, this.events);
    this.epoch = entries.at(-1)?.epoch;
  }

  get lastChangeMs(): number {
    return this.events.at(-1)?.atMs ?? this.header.createdAtMs;
  }

  get moves(): Game['moves'] {
    return this.game.moves;
  }

  get isDelayed(): boolean {
    return this.header.broadcastDelayMs > 0;
  }

  write({ header }: GameChange): void {
    if (header) this.#kv.put('header', header);
  }

  writesNothing({ header }: GameChange): boolean {
    return !header;
  }

  apply({ header = this.header, game = this.game, entry }: GameChange): void {
    this.header = header;
    this.game = game;
    if (!entry) return;
    this.events = [...this.events, ...entry.events];
    this.epoch = entry.epoch;
  }

  view(viewer: 'insider' | 'viewer', nowMs: number): GameView {
    const { seats, broadcastDelayMs } = this.header;
    return view({ events: this.events, players: seats, broadcastDelayMs }, viewer, nowMs);
  }

  /** The game as far as `shown` goes. */
  gameIn(shown: GameView): Game {
    return shown.events.length === this.events.length ? this.game : replay(this.header.setup, shown.events);
  }
}
