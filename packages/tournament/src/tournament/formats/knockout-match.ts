import { type ByColor, COLORS, type Color, opposite } from '@pawnhall/engine';
import type { InMatch, KnockoutRules, Match } from '../match-state.ts';
import { boardsOfMatch } from '../matches.ts';
import { boardResultOf, isForfeit, scoreOf } from '../results.ts';
import { colorOf } from '../sheet.ts';
import type { Pairing } from '../state.ts';
import { matchScoreOf } from '../teams/table.ts';
import type { Sheet } from '../view-types.ts';

/** The game that a match needs next. `white` is the side of the match that has White in it. */
export type NextGame = Omit<InMatch, 'match'> & { readonly white: Color };

/** How a knockout match stands. Sides are named as in the `Match`. */
export type MatchState = {
  readonly scores: ByColor<number>;
  /** Those that count, and one that is being played. Any other has been overtaken by a correction. */
  readonly boards: readonly Pairing[];
  /** The director may choose the winner now. */
  readonly isLevel: boolean;
} & (
  | { readonly status: 'playing' | 'level' }
  | { readonly status: 'due'; readonly next: NextGame }
  | {
      readonly status: 'won';
      readonly winner: Color;
      readonly by: 'games' | 'playoff' | 'armageddon' | 'boards' | 'forfeit' | 'director';
    }
);

const WORTH = { win: 1, draw: 0.5 } as Readonly<Record<string, number>>;

/** `seeded` is the side with the better seed, which goes on if neither came and the director says nothing. */
export function matchStateOf(sheet: Sheet, match: Match, rules: KnockoutRules, seeded: Color): MatchState {
  const chosen = COLORS.find((side) => match[side] === match.chosen);
  return match.lineups
    ? teamMatchState(sheet, match, seeded, chosen)
    : playersMatchState(sheet, match, rules, seeded, chosen);
}

function playersMatchState(
  sheet: Sheet,
  match: Match,
  rules: KnockoutRules,
  seeded: Color,
  chosen: Color | undefined,
): MatchState {
  const all = boardsOfMatch(sheet, match);
  const scores = { white: 0, black: 0 };
  const boards: Pairing[] = [];
  const stages: { stage?: InMatch['stage']; games: number }[] = [
    { games: rules.games },
    ...Array.from({ length: rules.playoffs }, () => ({ stage: 'playoff' as const, games: Math.min(2, rules.games) })),
    ...(rules.decider === 'armageddon' ? [{ stage: 'armageddon' as const, games: 1 }] : []),
  ];
  const won = (winner: Color, by: Extract<MatchState, { status: 'won' }>['by']): MatchState => {
    return {
      status: 'won',
      winner,
      by,
      scores,
      boards,
      isLevel: by === 'director' || (by === 'forfeit' && scores.white === scores.black),
    };
  };
  for (const { stage, games } of stages) {
    for (let left = games; left > 0;) {
      const candidate = all[boards.length];
      const board = candidate?.inMatch?.stage === stage ? candidate : undefined;
      const result = board && boardResultOf(board);
      const isLevel = !!stage && scores.white === scores.black;
      if (!result && isLevel && chosen) return won(chosen, 'director');
      if (!board) {
        const lastWhite = boards.at(-1)?.white;
        const next = {
          number: boards.length + 1,
          ...(stage && { stage }),
          white: lastWhite === match.white ? 'black' : 'white',
        } as const;
        return { status: 'due', next, scores, boards, isLevel };
      }
      boards.push(board);
      if (!result) return { status: 'playing', scores, boards, isLevel };
      // A game that is left out is played again.
      if (result === 'void') continue;
      left--;
      const scoreFor = (side: Color): string => scoreOf(result, colorOf(board, match[side])!);
      const present = COLORS.find((side) => scoreFor(side) === 'forfeit-win');
      if (present) scores[present]++;
      if (isForfeit(result)) return won(present ?? chosen ?? seeded, present || !chosen ? 'forfeit' : 'director');
      for (const side of COLORS) scores[side] += WORTH[scoreFor(side)] ?? 0;
      const leader = scores.white > scores.black ? 'white' : 'black';
      if (scores[leader] - scores[opposite(leader)] > left) return won(leader, stage ?? 'games');
      // Black has draw odds.
      if (stage === 'armageddon') return won(board.black === match.white ? 'white' : 'black', stage);
    }
  }
  return chosen ? won(chosen, 'director') : { status: 'level', scores, boards, isLevel: true };
}

/** A level match goes to the lower board count, and then to the highest board that was not drawn (C.07, 12.1 and 12.2). */
function teamMatchState(sheet: Sheet, match: Match, seeded: Color, chosen: Color | undefined): MatchState {
  const { totals: scores, boards: earned, isOver, forfeit } = matchScoreOf(sheet, match);
  const common = { scores, boards: boardsOfMatch(sheet, match), isLevel: isOver && scores.white === scores.black };
  if (!isOver) return { ...common, status: 'playing' };
  if (common.isLevel && chosen) return { ...common, status: 'won', winner: chosen, by: 'director' };
  if (forfeit)
    return { ...common, status: 'won', winner: COLORS.find((side) => forfeit[side]) ?? seeded, by: 'forfeit' };
  const leads = earned.white.map((points, board) => points - earned.black[board]!);
  const boardCount = leads.reduce((sum, lead, board) => sum - lead * (board + 1), 0);
  const lead = scores.white - scores.black || Math.round(10 * boardCount) || leads.find(Boolean);
  if (!lead) return { ...common, status: 'level' };
  return { ...common, status: 'won', winner: lead > 0 ? 'white' : 'black', by: common.isLevel ? 'boards' : 'games' };
}
