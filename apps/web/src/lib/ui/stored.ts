export type Stored<T> = {
  read(): T;
  /** Returns whether the browser stored it. If not, it lasts only as long as the tab. */
  write(value: T): boolean;
  update(change: (value: T) => T): void;
  remove(): void;
  /** Hears of writes by other tabs. Returns the function that stops listening. */
  watch(listener: (value: T) => void): () => void;
};

/** Holds what the browser will not store (it is full, or storage is forbidden) for as long as the tab lives. */
const unsaved = new Map<string, string>();

function readText(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function writeText(key: string, text: string | null): boolean {
  unsaved.delete(key);
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    if (text !== null) unsaved.set(key, text);
  }
  return !unsaved.has(key);
}

/**
 * A JSON value in this browser's storage. The version is part of the key, so a release that changes the format
 * can read the old value to migrate it, and an older tab never overwrites the new one.
 */
export function stored<T>(name: string, version: number, fallback: T): Stored<T> {
  const key = `pawnhall.${name}.v${version}`;

  function read(): T {
    const text = readText(key);
    try {
      return text === null ? structuredClone(fallback) : (JSON.parse(text) as T);
    } catch {
      return structuredClone(fallback);
    }
  }

  return {
    read,
    write: (value) => writeText(key, JSON.stringify(value)),
    update: (change) => writeText(key, JSON.stringify(change(read()))),
    remove: () => writeText(key, null),
    watch(listener) {
      const onStorage = (event: StorageEvent): void => {
        if (event.key === key) listener(read());
      };
      addEventListener('storage', onStorage);
      return () => removeEventListener('storage', onStorage);
    },
  };
}
