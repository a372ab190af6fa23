import { err, ok } from '@pawnhall/engine';
import { matchInList, readRatingList, type RatingList } from '@pawnhall/tournament/rating-list';
import type { Question, Questions } from './messages.ts';

const PIECE_BYTES = 256 * 1024;
const MOST_FOUND = 20;

let list: RatingList | undefined;

/** Safari has none. */
function bufferReaderOf(file: Blob): ReadableStreamBYOBReader | null {
  try {
    return file.stream().getReader({ mode: 'byob' });
  } catch {
    return null;
  }
}

/**
 * Each piece is followed by a message with the share that has been read. Where it can, it reads them all into one
 * buffer, since a browser lets many spent ones pile up before it frees them.
 */
async function* piecesOf(file: Blob): AsyncGenerator<Uint8Array> {
  const reader = bufferReaderOf(file);
  let piece = new Uint8Array(PIECE_BYTES);
  for (let at = 0; at < file.size; at += piece.length) {
    const next = reader
      ? (await reader.read(new Uint8Array(piece.buffer))).value
      : new Uint8Array(await file.slice(at, at + PIECE_BYTES).arrayBuffer());
    if (!next?.length) throw new Error('The file has become shorter.');
    yield (piece = next);
    postMessage(at / file.size);
  }
}

async function answer({ type, value }: Question): Promise<Questions[keyof Questions][1]> {
  if (type === 'search') return list?.search(value, MOST_FOUND) ?? [];
  if (type === 'match') return value.map((player) => matchInList(list!, player));
  // The file may have been moved or changed since it was chosen.
  const read = await readRatingList(piecesOf(value)).catch(() => err({ kind: 'unreadable' } as const));
  if (!read.ok) return err(read.error.kind);
  list = read.value.list;
  return ok({ size: list.size, skipped: read.value.skipped, columns: list.ratingColumns });
}

onmessage = async ({ data, ports: [port] }: MessageEvent<Question>): Promise<void> =>
  port!.postMessage(await answer(data));
