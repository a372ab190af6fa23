import type { RoundEntry } from '../crosstable.ts';
import { type CsvCell, formatCsv, furtherColumns } from '../roster/csv.ts';
import { byId } from './evolve.ts';
import { crosstableOf, formatOf } from './formats/index.ts';
import { ratingChangesOf } from './rating-changes.ts';
import { schoolTableOf } from './schools.ts';
import { stagedStandingsOf } from './standings-stage.ts';
import type { Section } from './state.ts';
import { teamStandingsOf } from './teams/standings.ts';
import { teamPlayOf } from './teams/teams.ts';
import type { TournamentView } from './view-types.ts';

const OUTCOMES = { win: 'won', draw: 'drew', loss: 'lost', unknown: 'playing' } as const;
const BYES = { pairing: 'bye', full: 'full-point bye', half: 'half-point bye', zero: 'not paired' } as const;

/** The standings and crosstable of the given sections, for a spreadsheet. A round's cell names the opponent's row. */
export function exportCsv(view: TournamentView, sections = view.sections): string {
  const tables = sections.map((section) => ({ section, ...stagedStandingsOf(view, section.id) }));
  const tiebreaks = [...new Set(tables.flatMap((table) => table.tiebreaks))];
  const rounds = Array.from({ length: Math.max(0, ...tables.map((table) => table.rounds)) }, (_, index) => index);
  const heading = ['Section', 'Row', 'Place', 'Name', 'Rating', 'School', 'Age group', 'Points', ...tiebreaks];
  const { isRated } = view.settings;
  const further = furtherColumns(view.players.map(({ details }) => details));
  const lines = tables.flatMap(({ section, rows, provisional }) => {
    const entrants = new Map(crosstableOf(view, section.id).players.map((entrant) => [entrant.id, entrant]));
    const rowOf = new Map(rows.map(({ id }, index) => [id, index + 1]));
    const ratings = isRated ? ratingChangesOf(view, section.id) : null;
    return rows.map(({ id, rank, points, values }): CsvCell[] => {
      const { name, rating, details } = byId(view.players, id) ?? {};
      return [
        ...[section.name, rowOf.get(id), rank, name, rating, details?.school, details?.ageGroup, points],
        ...tiebreaks.map((tiebreak) => values[tiebreak]),
        ...rounds.map((round) => {
          const entry = describeEntry(entrants.get(id)?.rounds[round], rowOf);
          return provisional.get(id)?.includes(round + 1) ? `${entry} (provisional)` : entry;
        }),
        ...further.map(({ field }) => details?.[field]),
        ...(ratings ? [ratings.get(id)?.performance, ratings.get(id)?.k, ratings.get(id)?.change] : []),
      ];
    });
  });
  // In a rolling section, each player's games follow each other with no gaps.
  const column = sections.every((section) => formatOf(section).isRolling) ? 'Game' : 'Round';
  const headings = [
    ...heading,
    ...rounds.map((round) => `${column} ${round + 1}`),
    ...further.map((one) => one.heading),
    ...(isRated ? ['Performance', 'K', 'Rating change'] : []),
  ];
  return formatCsv([
    headings,
    ...lines,
    ...sections.flatMap((section) => [...teamLines(view, section), ...schoolLines(view, section)]),
  ]);
}

/** A further table, below an empty line. */
function teamLines(view: TournamentView, section: Section): CsvCell[][] {
  if (!teamPlayOf(section)) return [];
  const { rows, tiebreaks } = teamStandingsOf(view, section);
  const lines = rows.map(({ id, rank, matchPoints, gamePoints, values }) => [
    ...[section.name, rank, byId(view.teams, id)?.name, matchPoints, gamePoints],
    ...tiebreaks.map((code) => values[code]),
  ]);
  return [[], ['Section', 'Place', 'Team', 'Match points', 'Game points', ...tiebreaks], ...lines];
}

function schoolLines(view: TournamentView, section: Section): CsvCell[][] {
  const lines = schoolTableOf(view, section.id).map(({ rank, name, points }) => [section.name, rank, name, points]);
  return lines.length > 0 ? [[], ['Section', 'Place', 'School', 'Points'], ...lines] : [];
}

// In words, since a spreadsheet would take `1-0` for a date and `+` for a formula.
function describeEntry(entry: RoundEntry | null | undefined, rowOf: ReadonlyMap<number, number>): string {
  if (!entry) return '';
  if (entry.kind === 'bye') return BYES[entry.bye];
  const opponent = `v ${rowOf.get(entry.opponent)}`;
  if (entry.kind === 'forfeit') return `${entry.won ? 'won' : 'lost'} by forfeit ${opponent}`;
  return `${OUTCOMES[entry.outcome]} as ${entry.color} ${opponent}`;
}
