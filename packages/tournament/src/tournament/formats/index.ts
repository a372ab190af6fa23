import { type Crosstable, pointsFor, type System } from '../../crosstable.ts';
import { defaultTiebreaks, type Standings, type StandingsOptions, type Tiebreak } from '../../standings/index.ts';
import { sumOfPoints } from '../../team-table.ts';
import { sectionTable } from '../crosstable.ts';
import { byId } from '../evolve.ts';
import { scoredSoFar } from '../ranking.ts';
import type { Section } from '../state.ts';
import { type TEAM_SYSTEMS, teamPlayOf } from '../teams/teams.ts';
import type { Sheet } from '../view-types.ts';
import { arena } from './arena.ts';
import type { Format } from './format.ts';
import { keizer } from './keizer.ts';
import { knockout } from './knockout.ts';
import { roundRobin } from './round-robin.ts';
import { swiss } from './swiss.ts';
import { teamRoundRobin, teamSwiss } from './teams.ts';

const FORMATS: Readonly<Record<System, Format>> = {
  swiss,
  'round-robin': roundRobin({ isDouble: false }),
  'double-round-robin': roundRobin({ isDouble: true }),
  knockout: knockout({ hasTeams: false }),
  arena,
  keizer,
};

const TEAM_FORMATS: Readonly<Record<(typeof TEAM_SYSTEMS)[number], Format>> = {
  swiss: teamSwiss,
  'round-robin': teamRoundRobin({ isDouble: false }),
  'double-round-robin': teamRoundRobin({ isDouble: true }),
  knockout: knockout({ hasTeams: true }),
};

/** For a section that is made without saying, and for a club's meetings: it takes any field, and any latecomer. */
export const DEFAULT_SYSTEM: System = 'swiss';

export function formatOf(section: Parameters<typeof teamPlayOf>[0]): Format {
  return teamPlayOf(section) ? TEAM_FORMATS[section.system as keyof typeof TEAM_FORMATS] : FORMATS[section.system];
}

function sectionOf(sheet: Sheet, id: number): Section {
  const section = byId(sheet.sections, id);
  if (!section) throw new RangeError(`There is no section ${id}.`);
  return section;
}

/** How many rounds a section is to have, or `null` if it goes on until it is finished. */
export function totalRoundsOf(sheet: Sheet, section: Section): number | null {
  return formatOf(section).totalRounds(sheet, section);
}

/** A section's published rounds. Entries who never came are left out; ids are the players' own. */
export function crosstableOf(sheet: Sheet, sectionId: number): Crosstable {
  const section = sectionOf(sheet, sectionId);
  return sectionTable(sheet, section, totalRoundsOf(sheet, section));
}

/** The crosstable that standings are made from, in which a game still running has earned nothing yet. */
export function scoredTableOf(sheet: Sheet, sectionId: number): Crosstable {
  return scoredSoFar(crosstableOf(sheet, sectionId));
}

/** By player. Where it can it leaves out the tie-breaks, which a list of boards does not need. */
export function pointsBeforeRound(sheet: Sheet, sectionId: number, round: number): Map<number, number> {
  if (!formatOf(sectionOf(sheet, sectionId)).allows.tiebreaks) {
    return new Map(standingsOf(sheet, sectionId, { afterRound: round - 1 }).rows.map(({ id, points }) => [id, points]));
  }
  const { players, points } = scoredTableOf(sheet, sectionId);
  return new Map(
    players.map(({ id, rounds }) => [
      id,
      sumOfPoints(rounds.slice(0, round - 1).map((entry) => pointsFor(entry, points))),
    ]),
  );
}

export function tiebreaksOf(sheet: Sheet, sectionId: number): readonly Tiebreak[] {
  const section = byId(sheet.sections, sectionId) ?? { system: DEFAULT_SYSTEM };
  return formatOf(section).allows.tiebreaks ? (sheet.settings.tiebreaks ?? defaultTiebreaks(section.system)) : [];
}

export function standingsOf(sheet: Sheet, sectionId: number, options: StandingsOptions = {}): Standings {
  const section = sectionOf(sheet, sectionId);
  return formatOf(section).standings(sheet, section, options);
}
