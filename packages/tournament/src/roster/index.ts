export { formatCsv } from './csv.ts';
export type { RosterCause, RosterError } from './error.ts';
export { readRoster } from './file.ts';
export { mergeRoster } from './merge.ts';
export { distinctNames, mayBeShortFor, shortName, shortNames } from '../person/names.ts';
export { parseRoster } from './parse.ts';
export { ROSTER_FIELDS, ROSTER_LIMITS } from './types.ts';
export type { BadRow, DateOrder, Roster, RosterEntry, RosterField, RosterOptions } from './types.ts';
export { fold, withWesternDigits } from '../text.ts';
