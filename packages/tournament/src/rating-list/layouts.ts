import { DELIMITERS, parseRecord } from '../roster/delimited.ts';
import { isHeading } from '../roster/headings.ts';
import { type Columns, columnsOf, KEPT } from './columns.ts';

/** How one file is laid out. `cellsOf` gives a record's cells in the order of `columns.sources`. */
export type Layout = { readonly columns: Columns; cellsOf(record: string): string[] };

/** The layout that a line announces, or `null` if it is no header. */
export function layoutOfHeader(line: string): Layout | null {
  const known = (layout: Layout): number => layout.columns.sources.filter((source) => source >= 0).length;
  const layouts = DELIMITERS.flatMap((delimiter) => (line.includes(delimiter) && delimited(line, delimiter)) || []);
  return layouts.sort((a, b) => known(b) - known(a))[0] ?? (/\S {2}/.test(line) ? fixedWidth(line) : null);
}

function delimited(header: string, delimiter: string): Layout | null {
  const split = (line: string): string[] => parseRecord(line, delimiter) ?? line.split(delimiter);
  const columns = columnsOf(split(header).map((heading) => heading.trim()));
  if (!columns) return null;
  return {
    columns,
    cellsOf(line) {
      const cells = split(line);
      return columns.sources.map((source) => cells[source]?.trim() ?? '');
    },
  };
}

/** Each column starts under its heading. A heading may have two words, as `ID Number` has. */
function headingSpans(header: string): { start: number; end: number }[] {
  const spans: { start: number; end: number }[] = [];
  for (const { 0: word, index } of header.matchAll(/\S+/g)) {
    const [last, end] = [spans.at(-1), index + word.length];
    if (last?.end === index - 1 && isHeading(header.slice(last.start, end))) last.end = end;
    else spans.push({ start: index, end });
  }
  return spans;
}

function fixedWidth(header: string): Layout | null {
  const spans = headingSpans(header);
  const columns = columnsOf(spans.map(({ start, end }) => header.slice(start, end)));
  if (!columns) return null;
  const [name, federation] = [columns.sources[KEPT.indexOf('name')]!, columns.sources[KEPT.indexOf('federation')]!];
  const federationStart = federation === name + 1 ? spans[federation]!.start : null;
  return {
    columns,
    cellsOf(line) {
      const shift = federationStart === null ? 0 : shiftAt(line, federationStart);
      const startOf = (column: number): number => {
        if (column === 0) return 0;
        let at = column < spans.length ? spans[column]!.start + (column > name ? shift : 0) : line.length;
        // A number that is aligned to the right may begin before its heading.
        while (at > 0 && at < line.length && isDigit(line, at) && isDigit(line, at - 1)) at--;
        return at;
      };
      return columns.sources.map((source) =>
        source < 0 ? '' : line.slice(startOf(source), startOf(source + 1)).trim(),
      );
    },
  };
}

function isDigit(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code >= 48 && code <= 57;
}

/** FIDE pads names by bytes, so an accent or a very long name moves the rest of the line. The federation shows how far. */
function shiftAt(line: string, expected: number): number {
  if (line[expected - 1] === ' ' && line[expected] !== ' ' && line[expected + 3] === ' ') return 0;
  const from = Math.max(0, expected - 30);
  const found = / [A-Z]{3} [MF] /.exec(line.slice(from, expected + 30));
  return found ? from + found.index + 1 - expected : 0;
}

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', apos: "'", quot: '"', lt: '<', gt: '>' };

function unescaped(text: string): string {
  return text.replace(/&(?:(amp|apos|quot|lt|gt)|#(x[\da-f]{1,5}|\d{1,6}));/gi, (_, name?: string, code?: string) =>
    name ? ENTITIES[name.toLowerCase()]! : String.fromCodePoint(Number(`0${code}`)),
  );
}

/** FIDE's XML has one flat element for each player, the same for all. So the first gives the headings. */
export function layoutOfXml(player: string): Layout | null {
  const tags = Array.from(player.matchAll(/<(\w+)\s*\/?>/g), ([, tag]) => tag!);
  const columns = columnsOf(tags.map((tag) => (tag === 'player' || tag === 'playerslist' ? '' : tag)));
  if (!columns) return null;
  const openings = columns.sources.map((source) => (source < 0 ? null : `<${tags[source]}>`));
  return {
    columns,
    cellsOf: (record) =>
      openings.map((opening) => {
        const at = opening === null ? -1 : record.indexOf(opening);
        if (at < 0) return '';
        const text = record.slice(at + opening!.length, record.indexOf('<', at + 1) >>> 0).trim();
        return text.includes('&') ? unescaped(text) : text;
      }),
  };
}
