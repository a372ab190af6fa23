import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { deserialize, serialize } from 'node:v8';

const ALARM = '_alarm';

export type WriteKind = 'data' | 'alarm' | 'transaction';

/** One object's storage, which outlives it. As on Cloudflare, all that one task writes is kept or lost together. */
export class Disk {
  readonly #database = new DatabaseSync(':memory:');
  readonly #statements = new Map<string, StatementSync>();

  constructor() {
    this.#database.exec('CREATE TABLE _kv (key TEXT PRIMARY KEY, value BLOB)');
  }

  get alarmMs(): number | null {
    return (this.#get(ALARM) as number | undefined) ?? null;
  }

  clearAlarm(): void {
    this.rows('DELETE FROM _kv WHERE key = ?', ALARM);
  }

  get tables(): string[] {
    return this.rows("SELECT name FROM sqlite_master WHERE type = 'table'").map(({ name }) => String(name));
  }

  rows(query: string, ...bindings: SQLInputValue[]) {
    const statement = this.#statements.get(query) ?? this.#database.prepare(query);
    this.#statements.set(query, statement);
    return statement.all(...bindings);
  }

  endTask(outcome: 'COMMIT' | 'ROLLBACK'): void {
    if (this.#database.isTransaction) this.#database.exec(outcome);
  }

  close(): void {
    this.#database.close();
  }

  /** What an object knows as `ctx.storage`. `beforeWrite` may throw, as a full disk does. */
  storage(beforeWrite: (kind: WriteKind, what: string) => void = () => {}) {
    const write = (what: string, kind: WriteKind = 'data') => {
      beforeWrite(kind, what);
      if (!this.#database.isTransaction) this.#database.exec('BEGIN');
    };
    const put = (key: string, value: unknown, kind?: 'alarm') => {
      write(key, kind);
      this.rows('INSERT OR REPLACE INTO _kv VALUES (?, ?)', key, serialize(value));
    };
    const remove = (key: string) => {
      if (this.#get(key) === undefined) return false;
      write(key);
      return this.rows('DELETE FROM _kv WHERE key = ? RETURNING key', key).length > 0;
    };
    const list = ({ prefix }: { prefix: string }) =>
      this.rows('SELECT key, value FROM _kv WHERE instr(key, ?) = 1 ORDER BY key', prefix).map(({ key, value }) => [
        key,
        deserialize(value as Uint8Array),
      ]);
    const exec = (query: string, ...bindings: SQLInputValue[]) => {
      if (!query.startsWith('SELECT')) write(query.slice(0, 24));
      if (!query.includes('CREATE')) return cursorOver(this.rows(query, ...bindings));
      this.#database.exec(query);
      return cursorOver([]);
    };
    return {
      sql: { exec },
      kv: { get: (key: string) => this.#get(key), put, delete: remove, list },
      transactionSync: <T>(work: () => T) => {
        write('', 'transaction');
        return this.#transaction(work);
      },
      getAlarm: async () => this.alarmMs,
      setAlarm: async (dueMs: number) => put(ALARM, dueMs, 'alarm'),
      deleteAll: async () => {
        write('everything');
        for (const table of this.tables) {
          this.#database.exec(table === '_kv' ? 'DELETE FROM _kv' : `DROP TABLE ${table}`);
        }
      },
    };
  }

  #get(key: string): unknown {
    const [row] = this.rows('SELECT value FROM _kv WHERE key = ?', key);
    return row && deserialize(row.value as Uint8Array);
  }

  #transaction<T>(work: () => T): T {
    this.#database.exec('SAVEPOINT work');
    try {
      return work();
    } catch (error) {
      this.#database.exec('ROLLBACK TO work');
      throw error;
    } finally {
      this.#database.exec('RELEASE work');
    }
  }
}

function cursorOver(rows: object[]) {
  return {
    [Symbol.iterator]: () => rows.values(),
    toArray: () => rows,
    raw: () => rows.map((row) => Object.values(row)).values(),
    one() {
      if (rows.length !== 1) throw new Error(`One row was expected, and there are ${rows.length}.`);
      return rows[0];
    },
  };
}
