import { isInPlay } from '#lib/fair-play/guard.ts';
import { showMoves } from '#lib/i18n/piece-letters.ts';
import { t } from '#lib/i18n/t.ts';
import type { Searcher } from '@pawnhall/analysis';
import { isAboutAsGood } from '@pawnhall/analysis/puzzles';
import { formatFen, formatSan, isLegal, parseFen, play, type Position, type Uci } from '@pawnhall/engine';
import type { CoachClient } from '../coach/coach-client.ts';
import { objectionTo } from './objection.ts';
import { keptMistake, markSolved, mistakeId, openMistakes, type Mistake } from './own-mistakes.ts';
import type { Challenge, Source } from './source.ts';

type OwnPuzzle = Challenge & { readonly start: Position; readonly played: Uci };

/** `null` if storage was damaged, or if the position has come up in a game that is being played. */
async function puzzleOf(mistake: Mistake | undefined): Promise<OwnPuzzle | null> {
  if (!mistake) return null;
  const { variant, fen, played, best } = mistake;
  const parsed = parseFen(fen, variant);
  const start = parsed.ok ? parsed.value : null;
  if (!start || !isLegal(start, played) || !isLegal(start, best) || (await isInPlay(start))) return null;
  return { id: mistakeId(mistake), variant, fen, moves: [best], lastMove: null, start, played };
}

/** A player's reviewed mistakes, the latest first. Stockfish or the solver judges a move other than the review's. */
export function mistakePuzzles(stockfish: Searcher, coach: CoachClient): Source<OwnPuzzle> {
  async function isAsGoodWithPawns(position: Position, move: Uci, best: Uci): Promise<boolean> {
    const [value, bestValue] = await Promise.all(
      [move, best].map((uci) => coach.ask('value', formatFen(play(position, uci)!))),
    );
    // The values are the opponent's.
    return value === 'loss' || (value === 'draw' && bestValue === 'draw');
  }

  return {
    async next(previous) {
      const open = openMistakes().reverse();
      const after = open.findIndex((mistake) => mistakeId(mistake) === previous?.id) + 1;
      for (const mistake of [...open.slice(after), ...open.slice(0, after)]) {
        const puzzle = await puzzleOf(mistake);
        if (puzzle) return puzzle;
      }
      return null;
    },
    resume: ({ id }) => puzzleOf(keptMistake(id)),
    wording: ({ start, played }) => ({
      tell: t('puzzles.mine.tell', { color: start.turn, move: showMoves(formatSan(start, played)) }),
      ask: t('puzzles.mine.ask'),
      idea: t('puzzles.idea.marked'),
    }),
    async judge({ variant, played }, position, move, best) {
      if (move === best) return null;
      if (move === played) return { remark: { tone: 'warning', text: t('puzzles.mine.sameMove') } };
      if (variant !== 'pawns') {
        return (await isAboutAsGood(stockfish, position, move, best)) ? null : objectionTo(position, move);
      }
      const isGood = await isAsGoodWithPawns(position, move, best);
      return isGood ? null : { remark: { tone: 'warning', text: t('puzzles.wrong.weaker') } };
    },
    praise: (_puzzle, move) => ({ tone: 'good', text: t('puzzles.mine.praise', { move }) }),
    onsolved: ({ id }) => markSolved(id),
  };
}
