import { type CodePage, decodeCodePage } from './code-pages.ts';
import { type CodePageGuess, CodePageGuesser } from './guess-code-page.ts';

const SNIFFED_BYTES = 1024;
const MAX_HELD_BYTES = 1 << 16;

function isLineEnd(byte: number): boolean {
  return byte === 10 || byte === 13;
}

function utf16Flavour(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, the digits, spaces and line ends of any language give it away: each is half zero.
  const length = Math.min(bytes.length, SNIFFED_BYTES);
  let lean = 0;
  for (let index = 0; index + 1 < length; index += 2) {
    lean += Number(bytes[index + 1] === 0) - Number(bytes[index] === 0);
  }
  if (Math.abs(lean) <= length / 40) return null;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

function decodeUtf8(bytes: Uint8Array): string | null {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (!text.includes('\ufffd')) return text;
  // The replacement character may really be in the file.
  const encoded = new TextEncoder().encode(text);
  return encoded.length === bytes.length && encoded.every((byte, index) => byte === bytes[index]) ? text : null;
}

/** Judged line by line, because files that were joined together often mix UTF-8 with a code page. */
function decodeLines(bytes: Uint8Array, guesser: CodePageGuesser, codePage: CodePage | undefined): string {
  const whole = decodeUtf8(bytes);
  if (whole !== null) return whole;
  const parts: (string | Uint8Array)[] = [];
  let decodedTo = 0;
  for (let index = 0; index < bytes.length; index++) {
    if (bytes[index]! < 0x80) continue;
    let [start, end] = [index, index];
    while (start > decodedTo && !isLineEnd(bytes[start - 1]!)) start--;
    while (end < bytes.length && !isLineEnd(bytes[end]!)) end++;
    const line = bytes.subarray(start, end);
    const text = decodeUtf8(line);
    if (text === null) guesser.add(line);
    parts.push(decodeUtf8(bytes.subarray(decodedTo, start))!, text ?? line);
    decodedTo = index = end;
  }
  const chosen = codePage ?? guesser.best;
  const texts = parts.map((part) => (typeof part === 'string' ? part : decodeCodePage(part, chosen)));
  return texts.join('') + decodeUtf8(bytes.subarray(decodedTo))!;
}

/** How many bytes can be decoded now: whole lines, or of a very long line whole characters. */
function decodableLength(bytes: Uint8Array): number {
  const lines = bytes.findLastIndex(isLineEnd) + 1;
  if (bytes.length - lines <= MAX_HELD_BYTES) return lines;
  let end = bytes.length - 1;
  while (end > bytes.length - 4 && (bytes[end]! & 0xc0) === 0x80) end--;
  return end;
}

function join(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/** `decodeText` for bytes that arrive in pieces. Pieces may be cut anywhere. */
export class ChunkDecoder {
  #held: Uint8Array = new Uint8Array();
  #encoding: InstanceType<typeof TextDecoder> | 'eight-bit' | null = null;
  readonly #guesser = new CodePageGuesser();
  readonly #codePage: CodePage | undefined;

  /** `codePage` is for text that is not Unicode. Without it, the words read so far decide. */
  constructor(codePage?: CodePage) {
    this.#codePage = codePage;
  }

  /** The code page that the text so far seems to have, or `null` if it is all Unicode. */
  guess(): CodePageGuess | null {
    return this.#guesser.guess();
  }

  push(chunk: Uint8Array): string {
    return this.#decode(join(this.#held, chunk), false);
  }

  /** The text that was held back, and that of a last piece. Call it once, last. */
  end(chunk: Uint8Array = new Uint8Array()): string {
    return this.#decode(join(this.#held, chunk), true);
  }

  #decode(bytes: Uint8Array, isLast: boolean): string {
    // Only a zero byte or a UTF-16 mark calls for a longer look, so that a line typed at a terminal is read at once.
    const isPlainLine = (): boolean => bytes.length > 1 && bytes[0]! < 0xfe && bytes.includes(10) && !bytes.includes(0);
    if (this.#encoding === null && (isLast || bytes.length >= SNIFFED_BYTES || isPlainLine())) {
      const flavour = utf16Flavour(bytes);
      this.#encoding = flavour ? new TextDecoder(flavour) : 'eight-bit';
      if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) bytes = bytes.subarray(3);
    }
    if (this.#encoding === null || this.#encoding === 'eight-bit') {
      const length = isLast ? bytes.length : this.#encoding === null ? 0 : decodableLength(bytes);
      // A copy, since the caller may reuse its buffer.
      this.#held = new Uint8Array(bytes.subarray(length));
      return decodeLines(bytes.subarray(0, length), this.#guesser, this.#codePage);
    }
    this.#held = new Uint8Array();
    return this.#encoding.decode(bytes, { stream: !isLast });
  }
}

/**
 * Reads a text file as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a byte order mark, or else
 * whichever of Windows-1252, Windows-1250, Windows-1251, Windows-1256 and Mac Roman spells its words best. The mark is dropped, line
 * ends are left as they are, and no input is refused.
 */
export function decodeText(bytes: Uint8Array): string {
  return new ChunkDecoder().end(bytes);
}
