import type { Pair } from '../pairing/index.ts';
import type { SectionDraft } from './commands.ts';
import { byId } from './evolve.ts';
import { isOpen } from './results.ts';
import { currentPairings, rollingSections } from './sheet.ts';
import type { Round } from './state.ts';
import type { Sheet } from './view-types.ts';

/**
 * The board of each pair of each draft. Fixed tables come first; the others get the lowest numbers that no other
 * section is using, now or in the round of the same number.
 */
export function boardsOf(sheet: Sheet, drafts: readonly SectionDraft[]): number[][] {
  const sections = new Set(drafts.map(({ section }) => section));
  const elsewhere = currentPairings(sheet).filter(({ section }) => !sections.has(section));
  const taken = new Set(elsewhere.map(({ board }) => board));
  const reserved = reservedBoards(sheet, (player) => !sections.has(player.section));
  const planned = drafts.map(({ round, pairs }) => {
    const past = new Set(sheet.pairings.filter((pairing) => pairing.round === round).map(({ board }) => board));
    return { past, fixed: pairs.map((pair) => takeFixedBoard(sheet, pair, taken, past)) };
  });
  return planned.map(({ past, fixed }) => {
    let board = 1;
    return fixed.map((own) => {
      if (own !== null) return own;
      while (taken.has(board) || past.has(board) || reserved.has(board)) board++;
      taken.add(board);
      return board;
    });
  });
}

/**
 * Gives out boards one at a time, for pairs that are added to a round, and moves no other. Each gets its fixed table, or
 * else the board that it `prefers`, or else the lowest. In a rolling round a board is free again once it has a result.
 */
export function boardGiver(
  sheet: Sheet,
  { section, number, isRolling }: Pick<Round, 'section' | 'number' | 'isRolling'>,
): (pair: Pair, prefers?: number) => number {
  const rolling = rollingSections(sheet);
  const current = currentPairings(sheet).filter((one) =>
    rolling.has(one.section) ? isOpen(one) && !one.postponed : one.section !== section,
  );
  const ofRound = isRolling ? [] : sheet.pairings.filter((one) => one.round === number && !rolling.has(one.section));
  const taken = new Set([...current, ...ofRound].map(({ board }) => board));
  const reserved = reservedBoards(sheet, () => true);
  let lowest = 1;
  return (pair, prefers) => {
    const fixed = takeFixedBoard(sheet, pair, taken);
    while (taken.has(lowest) || reserved.has(lowest)) lowest++;
    const board = fixed ?? (prefers && !taken.has(prefers) ? prefers : lowest);
    taken.add(board);
    return board;
  };
}

function takeFixedBoard(sheet: Sheet, { white, black }: Pair, taken: Set<number>, past?: Set<number>): number | null {
  for (const player of [white, black]) {
    const board = byId(sheet.players, player)?.fixedBoard ?? null;
    if (board === null || taken.has(board) || past?.has(board)) continue;
    taken.add(board);
    return board;
  }
  return null;
}

function reservedBoards(sheet: Sheet, mayNeedIt: (player: Sheet['players'][number]) => boolean): Set<number | null> {
  const players = sheet.players.filter((player) => player.attendance === 'present' && mayNeedIt(player));
  return new Set(players.map(({ fixedBoard }) => fixedBoard));
}
