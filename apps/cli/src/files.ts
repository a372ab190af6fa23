import { closeSync, openSync, readSync } from 'node:fs';
import type { Result } from '@pawnhall/engine';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is a file, not a folder',
  EEXIST: 'a file of that name is in the way',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Why a file could not be read or written, in plain words. */
export function describeFileError(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

const CHUNK_BYTES = 1 << 16;

function readUpTo(descriptor: number, most: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  for (let left = most; left > 0;) {
    const chunk = Buffer.allocUnsafe(Math.min(left, CHUNK_BYTES));
    const length = readSync(descriptor, chunk);
    if (length === 0) break;
    chunks.push(chunk.subarray(0, length));
    left -= length;
  }
  return Buffer.concat(chunks);
}

/**
 * Reads a file, or standard input for `-`, but stops just past `limit` bytes so that its reader can refuse it.
 * The error is the cause, in plain words.
 */
export function readLimited(path: string, limit: number): Result<Uint8Array, string> {
  let descriptor = 0;
  try {
    if (path !== '-') descriptor = openSync(path, 'r');
    return { ok: true, value: readUpTo(descriptor, limit + 1) };
  } catch (error) {
    return { ok: false, error: describeFileError(error) };
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}
