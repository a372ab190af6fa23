import type { TournamentRequest } from './requests.ts';

/** The part of `localStorage` that is needed. Without `length` and `key`, nothing expires. */
export type CommandStorage = {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
  readonly length?: number;
  key?(index: number): string | null;
};

type Kept = TournamentRequest & { readonly keptAtMs?: number };

const KEY_PREFIX = 'pawnhall.unsent.1.';

const WITH_NAMES: readonly TournamentRequest['type'][] = ['add-players', 'edit-player', 'edit-players'];

/** These are still right an hour later, as a pause or the start of the clocks is not. They hold no secret. */
const WORTH_KEEPING: readonly TournamentRequest['type'][] = [
  ...WITH_NAMES,
  'erase-player',
  'set-attendance',
  'set-bye',
  'set-result',
  'correct-colors',
  'enter-playoff',
  'postpone',
  'edit-team',
  'set-lineup',
  'forfeit-match',
  'decide-match',
  'configure',
  'add-section',
  'edit-section',
  'remove-section',
];

/** How long a name waits for a desk that is not opened again. A weekly club has then had two chances to send it. */
const NAMES_KEPT_MS = 15 * 24 * 60 * 60 * 1000;

/** Unanswered commands, kept through a reload. Several tabs may share one list: a command's id makes a repeat harmless. */
export class UnsentCommands {
  readonly #storage: CommandStorage | undefined;
  readonly #key: string;

  constructor(storage: CommandStorage | undefined, tournamentId: string) {
    this.#storage = storage;
    this.#key = KEY_PREFIX + tournamentId;
  }

  all(): TournamentRequest[] {
    return this.#read().map(({ keptAtMs: _, ...command }) => command as TournamentRequest);
  }

  add(command: TournamentRequest): void {
    if (WORTH_KEEPING.includes(command.type)) this.#write([...this.#read(), { ...command, keptAtMs: Date.now() }]);
  }

  drop({ id }: TournamentRequest): void {
    this.#write(this.#read().filter((kept) => kept.id !== id));
  }

  clear(): void {
    this.#write([]);
  }

  /** Of the other tournaments in this storage. */
  dropOldNames(): void {
    const keys = Array.from({ length: this.#storage?.length ?? 0 }, (_, index) => this.#storage?.key?.(index));
    const isWanted = ({ type, keptAtMs = 0 }: Kept): boolean =>
      !WITH_NAMES.includes(type) || Date.now() - keptAtMs < NAMES_KEPT_MS;
    for (const key of keys) {
      if (key?.startsWith(KEY_PREFIX) && key !== this.#key) this.#write(this.#read(key).filter(isWanted), key);
    }
  }

  #read(key = this.#key): Kept[] {
    try {
      const kept: unknown = JSON.parse(this.#storage?.getItem(key) ?? '[]');
      return (kept as Kept[]).filter(({ type }) => WORTH_KEEPING.includes(type));
    } catch {
      return [];
    }
  }

  #write(commands: readonly Kept[], key = this.#key): void {
    try {
      if (commands.length === 0) this.#storage?.removeItem(key);
      else this.#storage?.setItem(key, JSON.stringify(commands));
    } catch {
      // Storage is full or forbidden. The commands are still in memory, and are sent from there.
    }
  }
}
