import type { Color } from '@pawnhall/engine';
import type { RoundEntry } from '../crosstable.ts';
import type { EntryFault } from './error.ts';
import { Fault, type Line } from './line.ts';

type Game = Extract<RoundEntry, { kind: 'game' }>;
export type Bye = Extract<RoundEntry, { kind: 'bye' }>['bye'];

export const BYE_CODES: Record<Bye, string> = { pairing: 'U', full: 'F', half: 'H', zero: 'Z' };
const RATED_CODES: Record<Game['outcome'], string> = { win: '1', draw: '=', loss: '0', unknown: '?' };
const UNRATED_CODES: Record<Game['outcome'], string> = { win: 'W', draw: 'D', loss: 'L', unknown: '?' };

function meanings<Meaning extends string>(codes: Record<Meaning, string>): [string, Meaning][] {
  return (Object.keys(codes) as Meaning[]).map((meaning) => [codes[meaning], meaning]);
}

/** Some programs write a bye as a result with no opponent. */
const BYES = new Map<string, Bye>([
  ...meanings(BYE_CODES),
  ['+', 'pairing'],
  ['1', 'pairing'],
  ['=', 'half'],
  ['½', 'half'],
  ['-', 'zero'],
  ['0', 'zero'],
  [' ', 'zero'],
]);
const RATED_OUTCOMES = new Map<string, Game['outcome']>([
  ...meanings(RATED_CODES),
  ['½', 'draw'],
  ['*', 'unknown'],
  ['X', 'unknown'],
  [' ', 'unknown'],
]);
const UNRATED_OUTCOMES = new Map(meanings(UNRATED_CODES));
const COLORS: Record<string, Color> = { W: 'white', B: 'black' };

/** A rated game as the standard writes it, which is nearly every entry of a file. */
const USUAL_GAME = /^(?: {3}[1-9]| {2}[1-9]\d| [1-9]\d\d|[1-9]\d{3}) [wb] [10=](?: {2})?$/;

/** Reads the ten columns of one round, such as `  19 w 1  `. All blank is `null`. */
export function parseRoundEntry(line: Line, text: string, round: number): RoundEntry | null {
  if (!USUAL_GAME.test(text)) return parseOtherEntry(line, text, round);
  const color = text[5] === 'w' ? 'white' : 'black';
  return { kind: 'game', opponent: parseInt(text), color, outcome: RATED_OUTCOMES.get(text[7]!)!, rated: true };
}

function parseOtherEntry(line: Line, text: string, round: number): RoundEntry | null {
  if (text.trim() === '') return null;
  const refuse = (kind: EntryFault): Fault =>
    new Fault(line, { kind, round, value: text.trim(), firstColumn: 82 + 10 * round, lastColumn: 89 + 10 * round });
  const match = /^( *\d* *) ([WB -]) (.) {2}$/.exec(text.padEnd(10).toUpperCase());
  if (!match) throw refuse('bad-entry');
  const opponent = Number(match[1]);
  const color = COLORS[match[2]!] ?? null;
  const code = match[3]!;

  if (opponent === 0) {
    const bye = BYES.get(code);
    if (!bye || (color && RATED_OUTCOMES.has(code))) throw refuse('bad-entry-bye');
    return { kind: 'bye', bye };
  }
  if (code === '+' || code === '-') return { kind: 'forfeit', opponent, color, won: code === '+' };
  const outcome = RATED_OUTCOMES.get(code) ?? UNRATED_OUTCOMES.get(code);
  if (!outcome) throw refuse('bad-entry-result');
  if (!color) throw refuse('bad-entry-color');
  return { kind: 'game', opponent, color, outcome, rated: RATED_OUTCOMES.has(code) };
}

function resultCode(entry: Exclude<RoundEntry, { kind: 'bye' }>): string {
  if (entry.kind === 'forfeit') return entry.won ? '+' : '-';
  return (entry.rated ? RATED_CODES : UNRATED_CODES)[entry.outcome];
}

export function formatRoundEntry(entry: RoundEntry): string {
  if (entry.kind === 'bye') return `0000 - ${BYE_CODES[entry.bye]}`;
  return `${String(entry.opponent || '0000').padStart(4)} ${entry.color?.[0] ?? '-'} ${resultCode(entry)}`;
}
