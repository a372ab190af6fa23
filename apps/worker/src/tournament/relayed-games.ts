import type { RelayedGame } from '@pawnhall/tournament/relay';
import { byId, type Pairing, type Tournament } from '@pawnhall/tournament/tournament';

const PREFIX = 'relayed ';
const COUNT = 'relayed-count';

/** The moves sent from wooden boards, a row for each board. They are outside the log, which would grow with every move. */
export class RelayedGames {
  readonly #kv: SyncKvStorage;
  readonly #read = new Map<number, RelayedGame | undefined>();
  #count: number | undefined;

  constructor(kv: SyncKvStorage) {
    this.#kv = kv;
  }

  get count(): number {
    return (this.#count ??= this.#kv.get<number>(COUNT) ?? 0);
  }

  /** It may be of an earlier attempt. */
  get(pairing: number): RelayedGame | undefined {
    if (!this.#read.has(pairing)) this.#read.set(pairing, this.#kv.get(PREFIX + pairing));
    return this.#read.get(pairing);
  }

  of({ id, attempt, relay }: Pairing): RelayedGame | undefined {
    const game = relay ? this.get(id) : undefined;
    return game?.attempt === attempt ? game : undefined;
  }

  /** Those of the boards that the tournament has now. */
  all({ pairings }: Tournament): RelayedGame[] {
    const games = Array.from(this.#kv.list<RelayedGame>({ prefix: PREFIX }), ([, game]) => game);
    return games.filter(({ pairing, attempt }) => byId(pairings, pairing)?.attempt === attempt);
  }

  /** Inside a transaction, so memory is left to `apply`. */
  write(games: readonly RelayedGame[]): void {
    const added = games.filter(({ pairing }) => !this.get(pairing)).length;
    if (added > 0) this.#kv.put(COUNT, this.count + added);
    for (const game of games) this.#kv.put(PREFIX + game.pairing, game);
  }

  apply(games: readonly RelayedGame[]): void {
    this.#count = undefined;
    for (const game of games) this.#read.set(game.pairing, game);
  }
}
