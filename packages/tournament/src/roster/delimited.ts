import Papa from 'papaparse';
import { splitFixedWidth } from './fixed-width.ts';
import { isHeading } from './headings.ts';
import { findHeader } from './layout.ts';
import { mostly, tidy, tidyCell, withWesternDigits } from '../text.ts';
import { MOST_FILLED_ROWS, ROSTER_LIMITS, type Row } from './types.ts';
import { isUnrated, isUsualGroupName } from './values.ts';

/** Stands between cells where the text has only spaces, and is the delimiter of a text that has no columns. */
const UNIT_SEPARATOR = '\x1f';
export const DELIMITERS = ['\t', ';', ',', '|'];
const LINES_SAMPLED = 200;
/** The sample is read once for each delimiter, so it must stay small however long its lines are. */
const CHARACTERS_SAMPLED = 50_000;
/** A cell may run over a few lines. More than that is a quote that somebody forgot to close. */
const MOST_LINES_IN_CELL = 20;

/** Undoes what spreadsheets put round a value to keep it text. */
function cleanCell(cell: string): string {
  // Most cells are one plain word or number, and a file may have a million.
  if (/^[!-&(-<>-~]{0,80}$/.test(cell)) return cell;
  return tidyCell(
    withWesternDigits(tidy(cell))
      .replace(/^="(.*)"$/, '$1')
      .replace(/^'(?= ?[=+\-@\d])/, ''),
  );
}

/** The cells of one record, or `null` if its quotes are not as CSV has them. */
export function parseRecord(text: string, delimiter: string): string[] | null {
  if (!text.includes('"')) return text.split(delimiter);
  // People type a space after the comma, which would hide the quote that follows.
  const tight = text.split(delimiter).map((part) => part.replace(/^ +"/, '"'));
  const { data, errors } = Papa.parse<string[]>(tight.join(delimiter).replace(/" +$/, '"'), {
    delimiter,
    newline: '\n',
  });
  return errors.length === 0 && data.length === 1 ? data[0]! : null;
}

function hasOddQuotes(line: string): boolean {
  return line.split('"').length % 2 === 0;
}

function withoutStrayQuote(cell: string): string {
  return /^\s*"[^"]*$/.test(cell) ? cell.replace('"', '') : cell;
}

/** The rows that hold anything. Record by record, so that one stray quote costs nothing but itself. */
function splitLines(lines: readonly string[], delimiter: string): Row[] {
  const rows: Row[] = [];
  for (let start = 0; start < lines.length && rows.length <= MOST_FILLED_ROWS; start++) {
    const row = start + 1;
    let cells = parseRecord(lines[start]!, delimiter);
    if (!cells && hasOddQuotes(lines[start]!)) {
      const further = lines.slice(start + 1, start + MOST_LINES_IN_CELL).findIndex(hasOddQuotes) + 1;
      cells = further > 0 ? parseRecord(lines.slice(start, start + further + 1).join('\n'), delimiter) : null;
      if (cells) start += further;
    }
    cells ??= lines[start]!.split(delimiter).map(withoutStrayQuote);
    const cleaned = cells.slice(0, ROSTER_LIMITS.columns).map(cleanCell);
    if (cleaned.some(Boolean)) rows.push({ row, cells: cleaned });
  }
  return rows;
}

/** Lines typed by hand, such as `Anna Lee  1200`, `Anna Lee - 9` or `Anna Lee (9)`, with their gaps marked. */
function markGaps(lines: readonly string[]): string[] {
  const gap = / {2,}| [-–—] |: | (?=\(?\d[\d./-]*\)?(?: |$))/g;
  return lines.map((line) => {
    const words = line.trim().split(/ +/);
    if (!isHeading(line) && words.every(isHeading)) return words.join(UNIT_SEPARATOR);
    return line
      .trim()
      .replace(/^(\d+[.)]|[-*•])\s+/, '')
      .replace(gap, UNIT_SEPARATOR)
      .replace(/\((\d[\d./-]*)\)/g, '$1');
  });
}

function hasTypedColumns(sample: readonly string[]): boolean {
  const rows = splitLines(markGaps(sample), UNIT_SEPARATOR);
  const split = rows.filter(({ cells }) => cells.length > 1);
  // "Player 1", "Player 2" are names, not one name with many ages.
  const names = new Set(split.map(({ cells }) => cells[0]));
  const hasWideGaps = mostly(sample.filter(Boolean), (line) => /\S {2,}\S/.test(line));
  const areNumbers = mostly(split, ({ cells }) => /^\d/.test(cells[1]!));
  const areAligned = hasWideGaps && (findHeader(rows)?.headings ?? 0) > 1;
  const areDashed = mostly(sample.filter(Boolean), (line) => /\S [-–—] \S/.test(line));
  if (areAligned) return true;
  return (
    (areNumbers || areDashed) && split.length > 1 && split.length * 2 >= rows.length && names.size * 2 > split.length
  );
}

function chooseDelimiter(sample: readonly string[]): string | null {
  const trials = DELIMITERS.map((delimiter) => {
    const rows = splitLines(sample, delimiter);
    const splitRows = rows.filter(({ cells }) => cells.length > 1).length;
    const header = findHeader(rows);
    const headerCells = header ? rows[header.index]!.cells.length : 0;
    return { delimiter, splitRows, headings: headerCells > 1 ? header!.headings : 0, headerCells, rows };
  }).filter(({ splitRows }) => splitRows > 0);
  // The sort is stable, so a tie goes to the delimiter that is least likely to be part of a value.
  const isCommon = ({ splitRows, rows }: (typeof trials)[number]): number => Number(splitRows * 2 > rows.length);
  const [best] = trials.sort((a, b) => b.headings - a.headings || isCommon(b) - isCommon(a));
  if (!best || best.delimiter !== ',' || best.headings > 1) return best?.delimiter ?? null;

  // In `Lee, Anna  1200` the comma is the name's, and spaces part the columns.
  if (
    mostly(sample, (line) =>
      /^(?:\d+[.)]? +)?[^,\d]+, ?\p{L}[^,\d]*(?: {2}[^,]*| \(?\d{3,4}\b[^,]*)$/u.test(line.trim().slice(0, 200)),
    )
  )
    return null;

  // With nothing to say otherwise, "Lee, Anna" is one name.
  const split = best.rows.filter(({ cells }) => cells.length > 1);
  const seconds = split.map(({ cells }) => cells[1]!);
  const areNames = split.every(({ cells }) => cells.length === 2 && isGivenName(cells[1]!));
  const isSpaced = sample.every((line) => !/,\S/.test(line));
  const areVaried = new Set(seconds).size * 2 > seconds.length;
  return areNames && isSpaced && (areVaried || best.headerCells === 1) ? null : ',';
}

function isGivenName(text: string): boolean {
  return /^\p{L}[^\d]*$/u.test(text) && !isUsualGroupName(text) && !isUnrated(text);
}

function sampleOf(lines: readonly string[]): string[] {
  let characters = 0;
  const first = lines.filter((line) => line.trim() !== '').slice(0, LINES_SAMPLED);
  return first.filter(({ length }) => (characters += length) <= CHARACTERS_SAMPLED);
}

/** A list typed in Arabic has its own digits, and its own comma unless it is a spreadsheet's. */
function withLatinSigns(lines: readonly string[]): readonly string[] {
  if (!lines.some((line) => /[،؛٠-٩۰-۹]/.test(line))) return lines;
  const hasColumns = lines.some((line) => DELIMITERS.some((delimiter) => line.includes(delimiter)));
  return lines.map((line) => withWesternDigits(hasColumns ? line : line.replaceAll('،', ',').replaceAll('؛', ';')));
}

/** Splits a paste or a CSV file into rows, by whichever of tab, semicolon, comma, bar or spaces it uses. */
export function splitText(typed: readonly string[]): Row[] {
  const lines = withLatinSigns(typed);
  const stated = /^\ufeff?"?sep=(.)"?\s*$/i.exec(lines[0] ?? '')?.[1];
  if (stated && DELIMITERS.includes(stated)) return splitLines(lines.with(0, ''), stated);
  const linedUp = splitFixedWidth(lines)?.map((cells) => cells.join(UNIT_SEPARATOR));
  if (linedUp) return splitLines(linedUp, UNIT_SEPARATOR);
  const sample = sampleOf(lines);
  const delimiter = chooseDelimiter(sample);
  if (delimiter) return splitLines(lines, delimiter);
  return splitLines(hasTypedColumns(sample) ? markGaps(lines) : lines, UNIT_SEPARATOR);
}
