/** Who sent a command, and the id that they gave it. */
export type Sender = { readonly secretHash: string; readonly id: string };

/** What is kept of an accepted command, so that a repeat gets the same answer and does nothing. */
export type Receipt = { readonly sender: Sender; readonly role: string; readonly answer: object };

/** Each role has its own share, so that no number of players can push out the director's. */
export const MOST_RECEIPTS_A_ROLE = 200;

/** The receipts of commands that wrote no entry: for each role, their names and answers, oldest first. */
type LooseReceipts = Record<string, [name: string, answer: object][]>;

type JournalOptions<Entry> = {
  /** The object's migrations include `indexCommands`. */
  readonly isIndexed?: boolean;
  /** The number of an entry's row. Without it, rows are numbered from 1. */
  readonly seqOf?: (entry: Entry) => number;
  /** Brings an entry that an earlier release stored up to date. */
  readonly upgrade?: (stored: unknown) => Entry;
};

/**
 * A migration for a journal that can grow long. The index costs a second row written for each command, and spares
 * reading every command's name after each sleep.
 */
export function indexCommands({ sql }: DurableObjectStorage): void {
  sql.exec('CREATE UNIQUE INDEX journal_by_command ON journal (command) WHERE command IS NOT NULL');
}

// As JSON, so that an id with a NUL or half a surrogate pair in it comes back from SQLite as it went in.
function nameOf({ secretHash, id }: Sender): string {
  return JSON.stringify([secretHash, id]);
}

/** An object's log, and its memory of commands. One row holds an entry, and the id and answer of its command. */
export class Journal<Entry> {
  readonly #sql: SqlStorage;
  readonly #kv: SyncKvStorage;
  readonly #options: JournalOptions<Entry>;
  /** It spares asking for each new row's number. A row that a failed transaction takes back leaves a gap. */
  #appendedSeq: number | null = null;
  /** It stands in for the index, where there is none. */
  #seqByName: Map<string, number> | null = null;
  /** By name. A write drops it rather than adding to it, since that write may yet be taken back. */
  #looseAnswers: Map<string, object> | null = null;

  constructor({ sql, kv }: DurableObjectStorage, options: JournalOptions<Entry> = {}) {
    this.#sql = sql;
    this.#kv = kv;
    this.#options = options;
  }

  /** The number of the last row, or 0. */
  get lastSeq(): number {
    return this.#sql.exec<{ seq: number | null }>('SELECT max(seq) AS seq FROM journal').one().seq ?? 0;
  }

  at(seq: number): Entry | undefined {
    return this.#entries('WHERE seq = ?', seq)[0];
  }

  /** Oldest first. */
  after(seq: number): Entry[] {
    return this.#entries('WHERE seq > ? ORDER BY seq', seq);
  }

  /** Newest first. */
  before(seq: number, count: number): Entry[] {
    return this.#entries('WHERE seq < ? ORDER BY seq DESC LIMIT ?', seq, count);
  }

  append(entry: Entry, receipt?: Receipt): void {
    const [name, answer] = receipt ? [nameOf(receipt.sender), JSON.stringify(receipt.answer)] : [null, null];
    const insert = 'INSERT INTO journal (seq, command, answer, entry) VALUES (?, ?, ?, ?)';
    const seq = this.#options.seqOf?.(entry) ?? (this.#appendedSeq ??= this.lastSeq) + 1;
    this.#sql.exec(insert, seq, name, answer, JSON.stringify(entry));
    this.#appendedSeq = seq;
    if (name) this.#seqByName?.set(name, seq);
  }

  /**
   * For a command that has no entry, such as one that changed nothing. Nothing else limits how many of those can be
   * sent, so only the latest are kept. They share one row.
   */
  remember({ sender, role, answer }: Receipt): void {
    const receipts = this.#looseReceipts();
    const own = [...(receipts[role] ?? []), [nameOf(sender), answer]].slice(-MOST_RECEIPTS_A_ROLE);
    this.#kv.put('receipts', { ...receipts, [role]: own });
    this.#looseAnswers = null;
  }

  /** How this command was answered, if it has been accepted before. */
  answerTo<Answer extends object>(sender: Sender): Answer | undefined {
    const name = nameOf(sender);
    const row = this.#rowOf(name);
    if (row) return JSON.parse(row.answer) as Answer;
    this.#looseAnswers ??= new Map(Object.values(this.#looseReceipts()).flat());
    return this.#looseAnswers.get(name) as Answer | undefined;
  }

  #looseReceipts(): LooseReceipts {
    return this.#kv.get<LooseReceipts>('receipts') ?? {};
  }

  #rowOf(name: string): { answer: string } | undefined {
    const select = 'SELECT answer FROM journal WHERE command = ?';
    if (this.#options.isIndexed) return this.#sql.exec<{ answer: string }>(select, name).toArray()[0];
    const named = 'SELECT command, seq FROM journal WHERE command IS NOT NULL';
    this.#seqByName ??= new Map(this.#sql.exec(named).raw<[string, number]>());
    const seq = this.#seqByName.get(name);
    if (seq === undefined) return undefined;
    // The map may name a row that a failed transaction took back, so the table has the last word.
    return this.#sql.exec<{ answer: string }>(`${select} AND seq = ?`, name, seq).toArray()[0];
  }

  #entries(clause: string, ...bindings: number[]): Entry[] {
    const { upgrade = (stored) => stored as Entry } = this.#options;
    const rows = this.#sql.exec<{ entry: string }>(`SELECT entry FROM journal ${clause}`, ...bindings);
    return Array.from(rows, ({ entry }) => upgrade(JSON.parse(entry)));
  }
}
