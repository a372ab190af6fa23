import { bracketHeight, type BracketPart } from '#lib/formats/bracket-parts.ts';
import type { Capacity } from './slides.ts';

// All lengths are in ems. The wall's font size is a fixed share of the screen.
export const LINE_HEIGHT = 1.62;
export const GAP = 0.8;
const COLUMN_WIDTH = 16.5;
/** The sizes that a list's letters may have, largest first. The smallest still reads from the middle of a hall. */
const LINE_SCALES = [1, 0.85, 0.75, 0.66, 0.6];
const SMALLEST_BOARD = 7.5;
/** The two lines of names and clocks around a board. */
const BOARD_CAPTIONS = 2.5;
/** Those lines in larger letters, and the opening's name. */
const FEATURED_CAPTIONS = 5;
const FEATURED_SHARE = 0.48;
const BRACKET_COLUMN = 10;

export type Stage = { readonly width: number; readonly height: number };

function columnsOf({ width }: Stage): number {
  return Math.max(1, Math.floor((width + GAP) / (COLUMN_WIDTH + GAP)));
}

function rowsOf({ height }: Stage): number {
  return Math.max(1, Math.floor(height / LINE_HEIGHT));
}

function boardsIn(stage: Stage): number {
  const across = Math.floor((stage.width + GAP) / (SMALLEST_BOARD + GAP));
  const down = Math.floor((stage.height + GAP) / (SMALLEST_BOARD + BOARD_CAPTIONS + GAP));
  return Math.max(0, across) * Math.max(1, down);
}

/** The width of the featured board, and the room that it leaves for others. */
export function featuredLayout({ width, height }: Stage): { size: number; rest: Stage } {
  const size = Math.min(height - FEATURED_CAPTIONS, width > height ? FEATURED_SHARE * width : width);
  return { size, rest: { width: width - size - GAP, height } };
}

export function scaled({ width, height }: Stage, scale: number): Stage {
  return { width: width / scale, height: height / scale };
}

export function capacityOf(stage: Stage): Capacity {
  return {
    lines: LINE_SCALES.map((scale) => ({
      scale,
      count: columnsOf(scaled(stage, scale)) * rowsOf(scaled(stage, scale)),
    })),
    boards: Math.max(1, boardsIn(stage)),
    besideFeatured: boardsIn(featuredLayout(stage).rest),
  };
}

/** The fewest columns that hold `count` lines, filled evenly. */
export function lineGrid(stage: Stage, count: number): { columns: number; rows: number } {
  const columns = Math.max(1, Math.ceil(count / rowsOf(stage)));
  return { columns, rows: Math.ceil(count / columns) };
}

/** The largest letters in which a short list fits as one column. */
export function fillingScale({ width, height }: Stage, count: number): number {
  return Math.min(width / COLUMN_WIDTH / 1.4, height / (count + 1) / LINE_HEIGHT);
}

/** The arrangement in which `count` boards are largest. */
export function boardGrid({ width, height }: Stage, count: number): { columns: number; size: number } {
  const grids = Array.from({ length: count }, (_, index) => {
    const rows = index + 1;
    const columns = Math.ceil(count / rows);
    return { columns, size: Math.min((width + GAP) / columns - GAP, (height + GAP) / rows - GAP - BOARD_CAPTIONS) };
  });
  return grids.reduce((best, grid) => (grid.size > best.size ? grid : best));
}

/** The largest letters in which a bracket fits, with room for a name in each round. */
export function bracketScale({ width, height }: Stage, rounds: BracketPart): number {
  return Math.min(1, width / (rounds.length * BRACKET_COLUMN), height / bracketHeight(rounds));
}
