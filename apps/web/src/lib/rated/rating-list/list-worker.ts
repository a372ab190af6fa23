import { err, ok } from '@pawnhall/engine';
import { matchInList, readRatingList, type RatingList } from '@pawnhall/tournament/rating-list';
import type { Question, Questions } from './messages.ts';

const PIECE_BYTES = 256 * 1024;
const MOST_FOUND = 20;

let list: RatingList | undefined;

/** Each piece is followed by a message with the share that has been read. */
async function* piecesOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += PIECE_BYTES) {
    yield new Uint8Array(await file.slice(at, at + PIECE_BYTES).arrayBuffer());
    postMessage(Math.min(1, (at + PIECE_BYTES) / file.size));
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
