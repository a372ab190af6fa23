import { decodeText } from '@pawnhall/engine/text';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** What the server takes in one request, less room for text that grows as UTF-8. */
export const LARGEST_FILE_BYTES = 2_000_000;

/** `text` is `null` for a file that is too large. `stamp` differs whenever the file does. */
export type ChangedFile = { readonly path: string; readonly stamp: string; readonly text: string | null };

async function pgnFilesAt(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const names = await readdir(path, { recursive: true });
  return names
    .filter((name) => /\.pgn$/i.test(name))
    .sort()
    .map((name) => join(path, name));
}

/**
 * The PGN files at a path whose stamps are not the `known` ones. It looks, and does not wait to be told: boards' software
 * replaces its files, often on a network drive, and the system reports neither reliably. It throws if there is no such path.
 */
export async function changedFiles(path: string, known: ReadonlyMap<string, string>): Promise<ChangedFile[]> {
  const changed: (ChangedFile & { readonly atMs: number })[] = [];
  for (const file of await pgnFilesAt(path)) {
    try {
      const { size, mtimeMs, ctimeMs } = await stat(file);
      const stamp = `${size} ${mtimeMs} ${ctimeMs}`;
      if (stamp === known.get(file)) continue;
      const text = size > LARGEST_FILE_BYTES ? null : decodeText(await readFile(file));
      changed.push({ path: file, stamp, text, atMs: mtimeMs });
    } catch {
      // It is being replaced, or is locked by its writer. The next look finds it.
    }
  }
  // Where two files have one board, the newer has the last word.
  return changed.sort((one, other) => one.atMs - other.atMs);
}
