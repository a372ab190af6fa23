import type { PointsField, TrfCause, WholeField } from './error.ts';
import { TRF_LIMITS } from './types.ts';

export type Line = { readonly number: number; readonly record: string; readonly text: string };

/** The first and last column of a field, counted from 1 as the standard does. */
export type Columns = readonly [first: number, last: number];

/** Unwinds the reader at the first fault. `parseTrf` turns it into a value; it never reaches a caller. */
export class Fault extends Error {
  readonly line: number;
  override readonly cause: TrfCause;

  constructor(line: Pick<Line, 'number'> | null, cause: TrfCause) {
    super(cause.kind);
    this.line = line?.number ?? 0;
    this.cause = 'value' in cause ? { ...cause, value: cause.value.slice(0, 40) } : cause;
  }
}

export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  const all = text.split(/\r{0,2}\n|\r/, TRF_LIMITS.lines + 1);
  if (all.length > TRF_LIMITS.lines) throw new Fault(null, { kind: 'too-many-lines', limit: TRF_LIMITS.lines });
  all.forEach((raw, index) => {
    if (raw.length > TRF_LIMITS.lineLength)
      throw new Fault({ number: index + 1 }, { kind: 'too-long-line', limit: TRF_LIMITS.lineLength });
    // `trim` takes a byte-order mark too. 0x1A ends the files of DOS programs.
    const line = raw.replaceAll('\u00a0', ' ').replaceAll('\x1a', '').trim();
    if (line) lines.push({ number: index + 1, record: line.slice(0, 3).toUpperCase(), text: line });
  });
  return lines;
}

export function valueOf(line: Line): string {
  return line.text.slice(3).trim();
}

export function wordsOf(line: Line): string[] {
  return valueOf(line).match(/\S+/g) ?? [];
}

export function field(line: Line, columns: Columns): string {
  return line.text.slice(columns[0] - 1, columns[1]).trim();
}

/** The fields of one width from `first` to the end of the line, each `step` columns after the last. */
export function repeatedFields(line: Line, [first, last]: Columns, step: number): string[] {
  const count = Math.max(0, Math.ceil((line.text.length - first + 1) / step));
  return Array.from({ length: count }, (_, index) => field(line, [first + index * step, last + index * step]));
}

export function readWhole(line: Line, text: string, field: WholeField): number {
  if (!/^\d{1,9}$/.test(text)) throw new Fault(line, { kind: 'not-whole', field, value: text });
  return Number(text);
}

export function readRound(line: Line, text: string, field: WholeField): number {
  const round = readWhole(line, text, field);
  if (round > TRF_LIMITS.rounds) throw tooManyRounds(line);
  return round;
}

export function tooManyRounds(line: Line): Fault {
  return new Fault(line, { kind: 'too-many-rounds', limit: TRF_LIMITS.rounds });
}

export function readPoints(line: Line, text: string, field: PointsField): number {
  if (!/^(\d{1,4}([.,]\d?0*)?|[.,]\d)$/.test(text)) throw new Fault(line, { ...field, value: text });
  return Number(text.replace(',', '.'));
}
