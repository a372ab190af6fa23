import { err, type Result } from '@pawnhall/engine';
import { Unzip, UnzipInflate } from 'fflate';
import { type ReadList, TextReader } from './text-reader.ts';
import type { RatingListError } from './types.ts';

type Reading = Result<ReadList, RatingListError>;

/** A zipped piece can unpack to a thousand times its size, and all of that is held at once. */
const ZIPPED_PIECE_BYTES = 16_384;

/** Reads a rating list as it was downloaded, zipped or not, a piece at a time. What it is goes by its bytes. No piece is kept, so all may share a buffer. */
export async function readRatingList(pieces: AsyncIterable<Uint8Array>): Promise<Reading> {
  let reader: TextReader | ZipReader | undefined;
  for await (const piece of pieces) {
    if (piece.length === 0) continue;
    if (!reader && piece[0] === 0xd0 && piece[1] === 0xcf) return err({ kind: 'workbook' });
    reader ??= piece[0] === 0x50 && piece[1] === 0x4b && piece[2] === 3 ? new ZipReader() : new TextReader();
    reader.push(piece);
    if (reader.error) break;
  }
  return reader?.end() ?? err({ kind: 'empty' });
}

/** A national list is often zipped with notes and a list of clubs, so each file is tried until one holds players. */
class ZipReader {
  error: RatingListError | null = null;

  readonly #unzip = new Unzip();
  #reading: Reading | null = null;
  #openFiles = 0;

  constructor() {
    this.#unzip.register(UnzipInflate);
    this.#unzip.onfile = (file) => {
      if (file.name === '[Content_Types].xml' || file.name === 'mimetype' || file.name.startsWith('xl/')) {
        this.error ??= { kind: 'workbook' };
      }
      const reader = new TextReader();
      this.#openFiles++;
      file.ondata = (error, bytes, isLast) => {
        if (error) throw error;
        reader.push(bytes);
        if (reader.error?.kind === 'too-large') this.error ??= reader.error;
        if (!isLast) return;
        this.#openFiles--;
        if (!this.#reading?.ok) this.#reading = reader.end();
      };
      file.start();
    };
  }

  push(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length && !this.error && !this.#reading?.ok; at += ZIPPED_PIECE_BYTES) {
      try {
        this.#unzip.push(bytes.slice(at, at + ZIPPED_PIECE_BYTES));
      } catch {
        this.error = { kind: 'damaged-zip' };
      }
    }
  }

  end(): Reading {
    if (this.error) return err(this.error);
    if (this.#reading?.ok) return this.#reading;
    return this.#openFiles > 0 || !this.#reading ? err({ kind: 'cut-short' }) : this.#reading;
  }
}
