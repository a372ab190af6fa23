import type { BackedUpLine, LogPage } from '@pawnhall/protocol/tournament';
import type { CorrectionTimes } from '@pawnhall/tournament/club';
import type { RelayedGame } from '@pawnhall/tournament/relay';
import { evolve, logLines, upgrade } from '@pawnhall/tournament/tournament';
import type { Links, LogEntry, StaffRole, TournamentData } from '@pawnhall/tournament/tournament';
import type { Change, Stored } from '../objects/command-object.ts';
import { readDocument, writeDocument } from '../objects/documents.ts';
import { indexCommands, Journal } from '../objects/journal.ts';
import { createCommonTables, type Migration } from '../objects/store.ts';
import { type Access, linksOf } from './access.ts';
import type { Checked } from './agreement.ts';
import type { Message } from './messages.ts';
import { RelayedGames } from './relayed-games.ts';

export const MIGRATIONS: readonly Migration[] = [createCommonTables, indexCommands];

/** Waking replays at most this many entries, however long the log is. */
const ENTRIES_A_CHECKPOINT = 200;
const ENTRIES_A_PAGE = 100;

/** A tournament at one moment, and who may come in. */
export type TournamentWithAccess = TournamentData & {
  readonly access: Access;
  readonly links: Links;
  /** Empty but in a club's meeting. */
  readonly corrected: CorrectionTimes;
};

/** `state` and `register` are those after the entry. What is left out stays as it is. */
export type TournamentChange = Change<LogEntry, Message> &
  Partial<TournamentData> & {
    readonly access?: Access;
    readonly checked?: Checked;
    readonly corrected?: CorrectionTimes;
    readonly relayed?: readonly RelayedGame[];
  };

function journalOf(storage: DurableObjectStorage): Journal<LogEntry> {
  return new Journal(storage, {
    isIndexed: true,
    seqOf: ({ version }) => version,
    upgrade: (entry) => upgrade('log-entry', entry),
  });
}

export class StoredTournament implements Stored<LogEntry, TournamentChange> {
  readonly #storage: DurableObjectStorage;
  readonly journal: Journal<LogEntry>;
  readonly relayed: RelayedGames;
  current: TournamentWithAccess;
  checked: Checked | undefined;

  /** `earlier` is the log that came with a backup. It can be read, but not undone. */
  static create(
    storage: DurableObjectStorage,
    { state, register, access }: Omit<TournamentWithAccess, 'links' | 'corrected'>,
    first: LogEntry,
    earlier: readonly BackedUpLine[],
    checked: Checked | undefined,
  ): void {
    if (checked) storage.kv.put('checked', checked);
    writeDocument(storage, 'checkpoint', evolve(state, first));
    writeDocument(storage, 'register', register);
    writeDocument(storage, 'access', access);
    if (earlier.length > 0) writeDocument(storage, 'earlier-log', earlier);
    journalOf(storage).append(first);
  }

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.journal = journalOf(storage);
    this.relayed = new RelayedGames(storage.kv);
    const checkpoint = upgrade('tournament', readDocument(storage, 'checkpoint'));
    const state = this.journal.after(checkpoint.version).reduce(evolve, checkpoint);
    const register = upgrade('register', readDocument(storage, 'register'));
    const access = readDocument<Access>(storage, 'access')!;
    const corrected = (access.club && storage.kv.get<CorrectionTimes>('corrected')) || {};
    this.current = { state, register, access, links: linksOf(access), corrected };
    this.checked = storage.kv.get<Checked>('checked');
  }

  write({ state, register, access, checked, corrected, relayed }: TournamentChange): void {
    if (relayed) this.relayed.write(relayed);
    if (corrected && corrected !== this.current.corrected) this.#storage.kv.put('corrected', corrected);
    if (checked) this.#storage.kv.put('checked', checked);
    if (state && state.version % ENTRIES_A_CHECKPOINT === 0) writeDocument(this.#storage, 'checkpoint', state);
    if (register && register !== this.current.register) writeDocument(this.#storage, 'register', register);
    if (access && access !== this.current.access) writeDocument(this.#storage, 'access', access);
  }

  apply(change: TournamentChange): void {
    this.checked = change.checked ?? this.checked;
    if (change.relayed) this.relayed.apply(change.relayed);
    const { state = this.current.state, register = this.current.register, access = this.current.access } = change;
    const corrected = change.corrected ?? this.current.corrected;
    // An upload of moves alone leaves every view as it is.
    if (change.relayed && !change.entry) return;
    this.current = { state, register, access, links: linksOf(access), corrected };
  }

  /** Newest first, running on into the log of the backup that this was restored from. */
  entriesBefore(version: number, count: number): LogEntry[] {
    const own = this.journal.before(version, count);
    if (own.length === count) return own;
    const earlier = (readDocument<BackedUpLine[]>(this.#storage, 'earlier-log') ?? []).filter(
      (line) => line.version < version,
    );
    const lines = earlier.reverse().slice(0, count - own.length);
    return [...own, ...lines.map((line) => ({ ...line, origin: null, changes: [] }))];
  }

  /** One page of the log, as this role may read it. */
  logPage(role: StaffRole, before: number): LogPage {
    const entries = this.entriesBefore(before, ENTRIES_A_PAGE);
    return { lines: logLines(this.current, entries, role), next: entries[ENTRIES_A_PAGE - 1]?.version ?? null };
  }

  /** How many events a game had at the last report that was taken from it. */
  heard(gameId: string): number {
    return this.#storage.kv.get<number>(`heard ${gameId}`) ?? 0;
  }

  noteHeard(gameId: string, eventCount: number): void {
    this.#storage.kv.put(`heard ${gameId}`, eventCount);
  }

  forgetHeard(gameId: string): void {
    this.#storage.kv.put(`heard ${gameId}`, -1);
  }

  /** Also those of boards that were unpaired or played again. */
  everyGameId(): string[] {
    const changes = this.journal.after(0).flatMap((entry) => entry.changes);
    const former = changes.flatMap((change) => (change.of === 'pairings' ? [change.before?.game] : []));
    const games = [...former, ...this.current.state.pairings.map(({ game }) => game)];
    return [...new Set(games.flatMap((game) => game?.id ?? []))];
  }
}
