import type { LessonLine } from '@pawnhall/protocol/club';
import { homeworkWithout, lessonWithout, NO_PROGRESS } from '@pawnhall/tournament/teaching';
import type { ClubLesson, Homework, Progress } from '@pawnhall/tournament/teaching';

export function createTeachingTables({ sql }: DurableObjectStorage): void {
  sql.exec(`
    CREATE TABLE lessons (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE homework (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE progress (member INTEGER PRIMARY KEY, revision INTEGER NOT NULL, value TEXT NOT NULL);
  `);
}

/** A table of things that each have a key, in the order in which they were first saved. */
class KeyedTable<Item extends { readonly key: string }> {
  readonly #sql: SqlStorage;
  readonly #name: string;

  constructor(sql: SqlStorage, name: 'lessons' | 'homework') {
    this.#sql = sql;
    this.#name = name;
  }

  get keys(): string[] {
    return Array.from(
      this.#sql.exec<{ key: string }>(`SELECT key FROM ${this.#name} ORDER BY rowid`),
      ({ key }) => key,
    );
  }

  get(key: string): Item | undefined {
    const [row] = this.#sql.exec<{ value: string }>(`SELECT value FROM ${this.#name} WHERE key = ?`, key).toArray();
    return row && (JSON.parse(row.value) as Item);
  }

  /** One at a time, since together they may not fit in memory. */
  *all(keys = this.keys): Generator<Item> {
    for (const key of keys) {
      const item = this.get(key);
      if (item) yield item;
    }
  }

  put(item: Item): void {
    const upsert = `INSERT INTO ${this.#name} VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET value = ?2`;
    this.#sql.exec(upsert, item.key, JSON.stringify(item));
  }

  delete(key: string): void {
    this.#sql.exec(`DELETE FROM ${this.#name} WHERE key = ?`, key);
  }

  /** It writes only those that `change` does change. */
  changeAll(change: (item: Item) => Item): void {
    for (const item of this.all()) {
      const changed = change(item);
      if (JSON.stringify(changed) !== JSON.stringify(item)) this.put(changed);
    }
  }
}

/** A club's lessons and homework, and each member's progress. None of it is kept in memory. */
export class Teaching {
  readonly lessons: KeyedTable<ClubLesson>;
  readonly homework: KeyedTable<Homework>;
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
    this.lessons = new KeyedTable(sql, 'lessons');
    this.homework = new KeyedTable(sql, 'homework');
  }

  get lessonLines(): LessonLine[] {
    return Array.from(this.lessons.all(), ({ key, title, orientation, steps }) => {
      return { key, title, orientation, fen: steps[0]!.fen };
    });
  }

  /** The members who have any progress. */
  get learners(): number[] {
    const rows = this.#sql.exec<{ member: number }>('SELECT member FROM progress ORDER BY member');
    return Array.from(rows, ({ member }) => member);
  }

  /** It goes up whenever anybody's progress is written. */
  get progressRevision(): number {
    return this.#sql.exec<{ total: number }>('SELECT total(revision) AS total FROM progress').one().total;
  }

  progress(member: number): Progress {
    const [row] = this.#sql.exec<{ value: string }>('SELECT value FROM progress WHERE member = ?', member).toArray();
    return row ? (JSON.parse(row.value) as Progress) : NO_PROGRESS;
  }

  putProgress(member: number, progress: Progress): void {
    const upsert = `INSERT INTO progress VALUES (?1, 1, ?2) ON CONFLICT (member)
      DO UPDATE SET revision = revision + 1, value = ?2`;
    this.#sql.exec(upsert, member, JSON.stringify(progress));
  }

  erase(member: number, name: string): void {
    this.#sql.exec('DELETE FROM progress WHERE member = ?', member);
    this.lessons.changeAll((lesson) => lessonWithout(lesson, name));
    this.homework.changeAll((homework) => homeworkWithout(homework, name));
  }
}
