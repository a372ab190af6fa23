import type { RoundEntry } from '../crosstable.ts';
import { type Columns, Fault, field, type Line, readPoints, readWhole, tooManyRounds } from './line.ts';
import { parseRoundEntry } from './round-entry.ts';
import { TRF_LIMITS, type TrfPlayer } from './types.ts';

const PLAYER_COLUMNS = {
  id: [5, 8],
  sex: [10, 10],
  title: [11, 13],
  name: [15, 47],
  rating: [49, 52],
  federation: [54, 56],
  fideId: [58, 68],
  birth: [70, 79],
  points: [81, 84],
  rank: [86, 89],
} as const satisfies Record<string, Columns>;

export const FIRST_ROUND_COLUMN = 92;
export const ROUND_WIDTH = 10;
const NAME_START = PLAYER_COLUMNS.name[0] - 1;
const NAME_WIDTH = PLAYER_COLUMNS.name[1] - NAME_START;

/** A digit in one of these columns, which lie between numbers, shows that the line has shifted. */
const GAPS = [4, 9, 48, 53, 85, 90, 91];

const SEXES: Readonly<Record<string, TrfPlayer['sex']>> = { m: 'm', w: 'w', f: 'w' };

export type PlayerLine = {
  readonly line: Line;
  readonly player: TrfPlayer & { readonly rounds: (RoundEntry | null)[] };
  readonly statedPoints: number | null;
};

function readTitle(text: string): string {
  const title = text.toUpperCase();
  if (title === 'M') return 'IM';
  if (title === 'WM') return 'WIM';
  return /^W?[GFC]$/.test(title) ? `${title}M` : title;
}

function readBirth(text: string): string {
  if (text === '') return text;
  const [, year, month = '', day = ''] = /^(\d{4})(?:[./-](\d\d?)[./-](\d\d?)|[ ./-]*)$/.exec(text) ?? [];
  if (!year) return text;
  if (Number(year) === 0) return '';
  return Number(month) && Number(day) ? `${year}/${month.padStart(2, '0')}/${day.padStart(2, '0')}` : year;
}

function readRounds(line: Line): (RoundEntry | null)[] {
  const rounds: (RoundEntry | null)[] = [];
  for (let start = FIRST_ROUND_COLUMN - 1; start < line.text.length; start += ROUND_WIDTH) {
    if (rounds.length === TRF_LIMITS.rounds) throw tooManyRounds(line);
    rounds.push(parseRoundEntry(line, line.text.slice(start, start + ROUND_WIDTH), rounds.length + 1));
  }
  return rounds;
}

function checkAlignment(line: Line): void {
  for (let index = 0; index < GAPS.length; index++) {
    const character = line.text.charAt(GAPS[index]! - 1);
    if (character >= '0' && character <= '9') throw new Fault(line, { kind: 'shifted', column: GAPS[index]! });
  }
  if (line.text.includes('\t')) throw new Fault(line, { kind: 'tab' });
}

/** Those that the line gives. */
function readDetails(line: Line): Partial<TrfPlayer> {
  const details: { -readonly [Key in keyof TrfPlayer]?: TrfPlayer[Key] } = {};
  const sex = SEXES[field(line, PLAYER_COLUMNS.sex).toLowerCase()];
  const title = field(line, PLAYER_COLUMNS.title);
  const federation = field(line, PLAYER_COLUMNS.federation);
  const fideId = field(line, PLAYER_COLUMNS.fideId);
  const birth = readBirth(field(line, PLAYER_COLUMNS.birth));
  // Shared places are written in many ways, such as `=3` and `3-5`, and nothing depends on them.
  const rank = Number(/\d+/.exec(field(line, PLAYER_COLUMNS.rank))?.[0]);
  if (sex) details.sex = sex;
  if (title) details.title = readTitle(title);
  if (federation) details.federation = federation;
  if (fideId && !/^0+$/.test(fideId)) details.fideId = fideId;
  if (birth) details.birth = birth;
  if (rank) details.rank = rank;
  return details;
}

function readColumns(line: Line, name: string): PlayerLine {
  checkAlignment(line);
  const number = field(line, PLAYER_COLUMNS.id);
  const id = readWhole(line, number, 'start-number');
  if (id === 0) throw new Fault(line, { kind: 'zero-start-number', value: number });

  const rating = readWhole(line, field(line, PLAYER_COLUMNS.rating) || '0', 'rating') || null;
  const points = field(line, PLAYER_COLUMNS.points);
  const statedPoints = points ? readPoints(line, points, { kind: 'bad-score' }) : null;
  return { line, statedPoints, player: { id, name, rating, ...readDetails(line), rounds: readRounds(line) } };
}

/**
 * How many columns a character took when the name was padded. The standard counts characters, but programs also count
 * UTF-16 units or UTF-8 bytes, and an accent may have been split from its letter since.
 */
const WIDTHS: readonly ((character: string) => number)[] = [
  () => 1,
  (character) => (/\p{Mn}/u.test(character) ? 0 : 1),
  (character) => character.length,
  (character) => new TextEncoder().encode(character).length,
];

function readWithWidths(line: Line, widthOf: (character: string) => number): PlayerLine {
  let name = '';
  let width = 0;
  for (const character of line.text.slice(NAME_START)) {
    width += widthOf(character);
    if (width > NAME_WIDTH) break;
    name += character;
  }
  const text = line.text.slice(0, NAME_START) + ' '.repeat(NAME_WIDTH) + line.text.slice(NAME_START + name.length);
  return readColumns({ ...line, text }, name.trim().normalize());
}

export function parsePlayerLine(line: Line): PlayerLine {
  // Every way of counting agrees on plain ASCII.
  if (!/[^ -~]/.test(line.text)) return readColumns(line, field(line, PLAYER_COLUMNS.name));
  let firstFault: Fault | undefined;
  for (const widthOf of WIDTHS) {
    try {
      return readWithWidths(line, widthOf);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      firstFault ??= error;
    }
  }
  throw firstFault;
}
