import type { Roster, RosterEntry, RosterField, RosterOptions } from '@pawnhall/tournament/roster';
import { type Command, Option } from 'commander';
import { readLimited } from '../files.ts';
import { formatTable, type Output, outputOf, printable } from '../output.ts';

type Options = Pick<RosterOptions, 'dateOrder' | 'encoding'> & { readonly column?: readonly string[] };

const ENCODINGS = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'macintosh',
  'windows-1256',
] satisfies Options['encoding'][];

const HEADINGS: Record<Exclude<keyof RosterEntry, 'lastName'>, string> = {
  name: 'Name',
  rating: 'Rating',
  born: 'Born',
  age: 'Age',
  group: 'Group',
  family: 'Family',
  school: 'School',
  ageGroup: 'Age group',
  fideId: 'FIDE id',
  title: 'Title',
  federation: 'Fed',
  sex: 'Sex',
};

type Item = { readonly row: number } & (
  { readonly entry: RosterEntry } | { readonly code: string; readonly message: string }
);

function itemsOf({ entries, entryRows, badRows, ambiguousDates }: Roster): Item[] {
  const doubts = new Map(ambiguousDates.map((doubt) => [doubt.row, doubt]));
  const players = entries.map((entry, index): Item => {
    const row = entryRows[index]!;
    const doubt = doubts.get(row);
    if (!doubt) return { row, entry };
    const choices = Object.entries(doubt.readings).map(([order, date]) => `--date-order ${order} for ${date}`);
    const message = `Row ${row} (${entry.name}): the date "${doubt.value}" is ambiguous. Add ${choices.join(', or ')}.`;
    return { row, code: 'ambiguous-date', message };
  });
  return [...players, ...badRows].sort((a, b) => a.row - b.row);
}

/** The five fields that scripts can count on, then the others that the list has. */
function jsonOf({ name, lastName: _, rating, born, age, group, ...others }: RosterEntry): object {
  return { name, rating, born, age, group, ...Object.fromEntries(Object.entries(others).filter(([, value]) => value)) };
}

function readable(entries: readonly RosterEntry[], { skipped }: Roster): string {
  const keys = (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).filter((key) =>
    entries.some((entry) => entry[key]),
  );
  const table = formatTable(
    keys.map((key) => ({ heading: HEADINGS[key], align: key === 'rating' || key === 'age' ? 'right' : 'left' })),
    entries.map((entry) => keys.map((key) => `${entry[key] ?? ''}`)),
  );
  const notes = skipped.map(({ row, text }) => `Row ${row} is not taken for a player: ${text}`);
  return [table, '', `${entries.length} ${entries.length === 1 ? 'player' : 'players'}`, ...notes].join('\n');
}

/** What the reader had to guess, each with the option that settles it. */
function doubtsOf({ columns, encoding }: Roster, options: Options): string[] {
  const doubts = columns.flatMap(({ heading, example, field, mayHold }, index) => {
    if (!mayHold) return [];
    const column = `Column ${index + 1} (${heading && `"${heading}", `}such as "${example}")`;
    const other = `--column ${index + 1}=${mayHold === field ? 'FIELD' : mayHold}`;
    if (!field) return `${column} is not used, but may hold the ${mayHold}. If so, add ${other}.`;
    return `${column} is taken for the ${field}, which is a guess. If it is wrong, add ${other}.`;
  });
  if (!encoding || options.encoding || (encoding.isSure && encoding.codePage === 'windows-1252')) return doubts;
  const { codePage, examples } = encoding;
  const others = ENCODINGS.filter((other) => examples[other] !== examples[codePage]);
  const choices = others.map((other) => `--encoding ${other} for "${examples[other]}"`).join(', or ');
  const advice = choices && ` If that is wrong, add ${choices}.`;
  return [`It is not UTF-8, and is read as ${codePage}, which gives "${examples[codePage]}".${advice}`, ...doubts];
}

/** The fields as they were found, changed by each `--column`; or what is wrong with one of those. */
function chosenFields(
  { columns }: Roster,
  choices: readonly string[],
  known: readonly RosterField[],
): (RosterField | null)[] | string {
  const chosen = new Map<number, RosterField | null>();
  for (const choice of choices) {
    const [, column = '', name = ''] = /^(.*)=(.*)$/.exec(choice.toLowerCase()) ?? [];
    const field = known.find((each) => each.toLowerCase() === name) ?? null;
    if (!field && name !== 'none') return `--column ${choice} must end in = and one of ${known.join(', ')} or none.`;
    const headed = columns.findIndex(({ heading }) => heading.toLowerCase() === column);
    const index = /^\d+$/.test(column) ? Number(column) - 1 : headed;
    if (!columns[index])
      return `There is no column "${column}". Give a heading, or a number from 1 to ${columns.length}.`;
    chosen.set(index, field);
  }
  const taken = new Set(chosen.values());
  return columns.map(({ field }, index) => (chosen.has(index) ? chosen.get(index)! : taken.has(field) ? null : field));
}

async function printRoster(file: string, options: Options, output: Output): Promise<void> {
  const { readRoster, ROSTER_FIELDS, ROSTER_LIMITS } = await import('@pawnhall/tournament/roster');
  const bytes = readLimited(file, ROSTER_LIMITS.bytes);
  if (!bytes.ok) return output.error(`Cannot read ${file}: ${bytes.error}.`, { file });
  const given = { ...options, today: new Date().toISOString().slice(0, 10) };
  let roster = await readRoster(bytes.value, { ...given, mayLackNames: !!options.column });
  if (roster.ok && options.column) {
    const fields = chosenFields(roster.value, options.column, ROSTER_FIELDS);
    if (typeof fields === 'string') return output.error(`${file}: ${fields}`, { file, code: 'bad-column' });
    roster = await readRoster(bytes.value, { ...given, fields });
  }
  if (!roster.ok) return output.error(`${file}: ${roster.error.message}`, { file, code: roster.error.code });

  const items = itemsOf(roster.value);
  const entries = items.flatMap((item) => ('entry' in item ? [item.entry] : []));
  if (!output.isJson && entries.length > 0) await output.item({}, () => readable(entries, roster.value));
  for (const item of items) {
    if (!('entry' in item)) await output.error(item.message, { row: item.row, code: item.code });
    else if (output.isJson) await output.item(jsonOf(item.entry), () => '');
  }
  for (const doubt of doubtsOf(roster.value, options)) console.error(printable(`${file}: ${doubt}`));
}

export function addRosterCommand(program: Command): void {
  const dateOrder = new Option('--date-order <order>', 'how to read 03/04/2015 when the other dates do not settle it');
  program
    .command('roster')
    .description('read a class list from CSV, text or .xlsx')
    .argument('<file>', 'the list; - is standard input')
    .addOption(dateOrder.choices(['day-first', 'month-first']))
    .option(
      '--column <column=field>',
      'what a column holds, by its number or heading, such as 4=rating or Parent=none; may be repeated',
      (choice: string, earlier: string[] = []) => [...earlier, choice],
    )
    .addOption(new Option('--encoding <name>', 'the code page of a file that is not Unicode').choices(ENCODINGS))
    .action((file: string, options: Options, command: Command) => printRoster(file, options, outputOf(command)));
}
