export { pointSystem, pointsFor, roundsPaired } from './crosstable.ts';
export type { Crosstable, PointSystem, RoundEntry } from './crosstable.ts';
export * from './pairing/index.ts';
export * from './rating/index.ts';
export * from './standings/index.ts';
export * from './trf/index.ts';
export type { TeamPoints } from './team-table.ts';
