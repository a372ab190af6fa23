import { sumOfPoints } from '../team-table.ts';
import { groupKey } from '../text.ts';
import { byId } from './evolve.ts';
import { standingsOf } from './formats/index.ts';
import type { TournamentView } from './view-types.ts';

export type SchoolRow = {
  readonly name: string;
  readonly rank: number;
  readonly isShared: boolean;
  readonly points: number;
  /** Those who count, best first. */
  readonly players: readonly { readonly id: number; readonly points: number }[];
};

/** A section's schools by the points of their best players. Of two that are level, the one with the better places leads. */
export function schoolTableOf(view: TournamentView, section: number): SchoolRow[] {
  const { schoolTableSize: size } = view.settings;
  const { rows } = size === null ? { rows: [] } : standingsOf(view, section);
  const schools = new Map<string, { name: string; counted: (typeof rows)[number][] }>();
  for (const row of rows) {
    const name = byId(view.players, row.id)?.school;
    if (!name) continue;
    const school = schools.get(groupKey(name)) ?? { name, counted: [] };
    if (school.counted.length < size!) school.counted.push(row);
    schools.set(groupKey(name), school);
  }
  const totals = [...schools.values()].map(({ name, counted }) => ({
    name,
    points: sumOfPoints(counted.map(({ points }) => points)),
    // A place that a school cannot fill counts as the last.
    places: counted.reduce((sum, { rank }) => sum + rank, (size! - counted.length) * (rows.length + 1)),
    players: counted.map(({ id, points }) => ({ id, points })),
  }));
  type Total = (typeof totals)[number];
  const compare = (one: Total, other: Total): number => other.points - one.points || one.places - other.places;
  return totals.toSorted(compare).map((total, _, sorted) => {
    const level = sorted.filter((other) => compare(total, other) === 0);
    const { name, points, players } = total;
    return { name, points, players, rank: sorted.indexOf(level[0]!) + 1, isShared: level.length > 1 };
  });
}
