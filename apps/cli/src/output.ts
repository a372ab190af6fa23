import { once } from 'node:events';
import type { Command } from 'commander';

export type Output = {
  readonly isJson: boolean;
  /** One item: `value` as a JSON line, or else `readable()`. Waits while the pipe is full, so memory stays flat. */
  item(value: object, readable: () => string): Promise<void>;
  /** One bad item. `message` names the cause and the place. The rest go on, and the exit code becomes 1. */
  error(message: string, details?: object): Promise<void>;
};

/** A control character from a file must not be able to send commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

/** `process.stdout`, set to end the program quietly when its reader has gone, as in `pawnhall ... | head`. */
export function standardOutput(): NodeJS.WriteStream {
  return process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

async function writeLine(stream: NodeJS.WriteStream, line: string): Promise<void> {
  if (!stream.write(`${line}\n`)) await once(stream, 'drain');
}

export function outputOf(command: Command): Output {
  const isJson = command.optsWithGlobals<{ json?: boolean }>().json === true;
  return {
    isJson,
    item: (value, readable) => writeLine(process.stdout, isJson ? JSON.stringify(value) : readable()),
    error(message, details) {
      process.exitCode = 1;
      if (isJson) return writeLine(process.stdout, JSON.stringify({ error: message, ...details }));
      return writeLine(process.stderr, printable(message));
    },
  };
}

export type Column = { readonly heading: string; readonly align: 'left' | 'right' };

function widthOf(text: string): number {
  return [...text].length;
}

/** Rows under their headings, in columns as wide as they need to be. */
export function formatTable(columns: readonly Column[], rows: readonly (readonly string[])[]): string {
  const lines = [columns.map(({ heading }) => heading), ...rows].map((row) => row.map(printable));
  const widths = columns.map((_, index) => Math.max(...lines.map((line) => widthOf(line[index] ?? ''))));
  const aligned = (cell: string, index: number): string => {
    const padding = ' '.repeat(widths[index]! - widthOf(cell));
    return columns[index]!.align === 'left' ? cell + padding : padding + cell;
  };
  return lines.map((line) => line.map(aligned).join('  ').trimEnd()).join('\n');
}
