import { err, ok, type Result } from '@pawnhall/engine';
import { ChunkDecoder, LineSplitter } from '@pawnhall/engine/text';
import { type Layout, layoutOfHeader, layoutOfXml } from './layouts.ts';
import { RatingList } from './list.ts';
import { RATING_LIST_LIMITS, type RatingListError } from './types.ts';

const LONGEST_RECORD = 4000;
/** The more text is alive when garbage is collected, the more memory the runtime sets aside for garbage. */
const BYTES_AT_ONCE = 8192;
/** A list may begin with a title. */
const LINES_BEFORE_HEADER = 30;

export type ReadList = {
  readonly list: RatingList;
  /** Lines that held something, but no name. */
  readonly skipped: number;
};

/** Reads one unpacked file in pieces: lines in columns, CSV, or FIDE's XML. */
export class TextReader {
  /** Once this is set, the rest of the file makes no difference. */
  error: RatingListError | null = null;

  readonly #decoder = new ChunkDecoder();
  readonly #lines = new LineSplitter(LONGEST_RECORD);
  #isXml: boolean | null = null;
  #unfinishedXml = '';
  #found: { readonly header: string; readonly layout: Layout; readonly list: RatingList } | null = null;
  #bytes = 0;
  #skipped = 0;

  push(bytes: Uint8Array): void {
    this.#bytes += bytes.length;
    if (this.#bytes > RATING_LIST_LIMITS.unpackedBytes) this.error ??= { kind: 'too-large' };
    for (let at = 0; at < bytes.length && !this.error; at += BYTES_AT_ONCE) {
      this.#takeText(this.#decoder.push(bytes.subarray(at, at + BYTES_AT_ONCE)));
    }
  }

  end(): Result<ReadList, RatingListError> {
    if (!this.error) this.#takeText(this.#decoder.end());
    for (const line of this.#lines.end()) this.#take(line);
    if (this.error) return err(this.error);
    if (!this.#found) return err({ kind: this.#isXml === null ? 'empty' : 'no-headings' });
    if (this.#isXml && !/<\/\w+>\s*$/.test(this.#unfinishedXml)) return err({ kind: 'cut-short' });
    if (this.#isXml && this.#unfinishedXml.includes('<player>')) return err({ kind: 'cut-short' });
    const { list } = this.#found;
    return list.size > 0 ? ok({ list, skipped: this.#skipped }) : err({ kind: 'no-players' });
  }

  #takeText(text: string): void {
    if (this.#isXml === null && text.trim() !== '') this.#isXml = text.trimStart().startsWith('<');
    for (const record of this.#isXml ? this.#splitXml(text) : this.#lines.push(text)) this.#take(record);
  }

  #splitXml(text: string): string[] {
    const records = (this.#unfinishedXml + text).split('</player>');
    this.#unfinishedXml = records.pop()!.slice(-LONGEST_RECORD);
    return records.map((record) => record.slice(-LONGEST_RECORD));
  }

  #take(record: string): void {
    if (this.error || !/[^\s,;|=-]/.test(record)) return;
    if (!this.#found) {
      const layout = this.#isXml ? layoutOfXml(record) : layoutOfHeader(record);
      if (!layout) {
        if (++this.#skipped > LINES_BEFORE_HEADER) this.error = { kind: 'no-headings' };
        return;
      }
      this.#found = { header: this.#isXml ? '' : record, layout, list: new RatingList(layout.columns.ratings) };
      this.#skipped = 0;
    }
    const { header, layout, list } = this.#found;
    // The list parts its own cells and rows with these two characters.
    // eslint-disable-next-line no-control-regex
    if (record !== header && !list.add(layout.cellsOf(record.replace(/[\x1e\x1f]/g, ' ')))) this.#skipped++;
    if (list.size > RATING_LIST_LIMITS.players) this.error = { kind: 'too-large' };
  }
}
