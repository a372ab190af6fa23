/** Splits text that arrives in pieces into lines, at any kind of line ending. */
export class LineSplitter {
  readonly #maxLength: number;
  #unfinished = '';
  #endedInReturn = false;

  /** A longer line is cut to `maxLength`, so that a file with no line ends cannot fill the memory. */
  constructor(maxLength: number) {
    this.#maxLength = maxLength;
  }

  /** The lines that this piece completes. */
  push(text: string): string[] {
    if (text === '') return [];
    const fresh = this.#endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
    this.#endedInReturn = text.endsWith('\r');
    const lines = fresh.split(fresh.includes('\r') ? /\r\n?|\n/ : '\n');
    lines[0] = this.#unfinished.length < this.#maxLength ? this.#unfinished + lines[0] : this.#unfinished;
    const mayBeLong = fresh.length > this.#maxLength || lines[0]!.length > this.#maxLength;
    const cut = mayBeLong ? lines.map((line) => line.slice(0, this.#maxLength)) : lines;
    this.#unfinished = cut.pop()!;
    return cut;
  }

  /** The last line, if the text did not end with a line end. */
  end(): string[] {
    return this.#unfinished === '' ? [] : [this.#unfinished];
  }
}
