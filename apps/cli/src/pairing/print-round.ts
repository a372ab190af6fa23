import { err, type Result } from '@pawnhall/engine';
import type { Trf } from '@pawnhall/tournament';
import { type Column, formatTable, type Output } from '../output.ts';
import { type Failure, otherSystem } from './failures.ts';
import {
  boardsOf,
  nextRoundRobinRound,
  nextSwissRound,
  nextTeamSwissRound,
  readTournament,
  type Round,
} from './next-round.ts';

const COLUMNS: readonly Column[] = [
  { heading: 'Board', align: 'right' },
  { heading: 'No.', align: 'right' },
  { heading: 'White', align: 'left' },
  { heading: 'No.', align: 'right' },
  { heading: 'Black', align: 'left' },
];

function entrantsOf({ teamEvent, players }: Trf): readonly Pick<Trf['players'][number], 'id' | 'name' | 'rounds'>[] {
  return teamEvent?.teams ?? players;
}

function nextOfSwiss(trf: Trf): Result<Round, Failure> {
  if (trf.teamEvent) return nextTeamSwissRound(trf, trf.teamEvent);
  return trf.otherSystem ? err(otherSystem(trf.otherSystem, 'FIDE_DUTCH')) : nextSwissRound(trf);
}

const NEXT_ROUND: Readonly<Record<Trf['system'], (trf: Trf) => Result<Round, Failure>>> = {
  swiss: nextOfSwiss,
  'round-robin': (trf) => nextRoundRobinRound(entrantsOf(trf), 1),
  'double-round-robin': (trf) => nextRoundRobinRound(entrantsOf(trf), trf.cycles ?? 2),
  // No file is read as one of these: it comes as a Swiss with `otherSystem`.
  knockout: nextOfSwiss,
  arena: nextOfSwiss,
  keizer: nextOfSwiss,
};

function readable(file: string, trf: Trf, { round, pairs, bye }: Round): string {
  const names = new Map(entrantsOf(trf).map(({ id, name }) => [id, name]));
  const cells = (id: number): string[] => [`${id}`, names.get(id)!];
  const rows = pairs.map(({ white, black }, index) => [`${index + 1}`, ...cells(white), ...cells(black)]);
  if (bye !== null) rows.push(['', ...cells(bye), '', '(bye)']);
  const columns = trf.teamEvent ? COLUMNS.with(0, { heading: 'Match', align: 'right' }) : COLUMNS;
  return `${file}: round ${round}\n${formatTable(columns, rows)}\n`;
}

export async function printNextRound(file: string, output: Output): Promise<void> {
  const fail = ({ message, details }: Failure): Promise<void> =>
    output.error(`${file}: ${message}`, { file, ...details });
  const trf = readTournament(file);
  if (!trf.ok) return fail(trf.error);
  const round = NEXT_ROUND[trf.value.system](trf.value);
  if (!round.ok) return fail(round.error);
  return output.item({ ...(trf.value.teamEvent && { isTeams: true }), pairs: boardsOf(round.value) }, () =>
    readable(file, trf.value, round.value),
  );
}
