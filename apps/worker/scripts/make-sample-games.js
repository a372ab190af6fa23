// Lets Pawnhall's own computer and coach play each other, and rewrites the sample club's games.
import { writeFileSync } from 'node:fs';
import { endingOf, play, resultFor, startingPosition } from '@pawnhall/engine';
import { coachMove, Solver } from '@pawnhall/engine/solver';
import { computerMove } from '../../../packages/analysis/src/computer/index.ts';
import { randomFrom } from '../../../packages/analysis/src/puzzles/make/random.ts';
import { keyMoments, reviewGame } from '../../../packages/analysis/src/review/index.ts';
import { shippedStockfish } from '../../../test/stockfish.ts';

/** Enough for every board of one meeting, and of one round more. */
const COUNTS = { standard: 24, pawns: 12 };
const MOST_PLIES = 70;
/** The game that is shown first is short, so that its review takes only seconds. */
const MOST_SHOWN_PLIES = 44;

const stockfish = shippedStockfish();
const solver = new Solver();

async function nextMove(start, position, moves, level, random) {
  if (start.variant === 'pawns') return coachMove(solver, position, level, random);
  return (await computerMove(level, { start, moves }, { searcher: stockfish, random })).uci;
}

/** `null` if it goes on too long. */
async function playGame(variant, seed) {
  const random = randomFrom(`${variant} ${seed}`);
  const levels = seed % 2 === 0 ? { white: 4, black: 3 } : { white: 3, black: 4 };
  const start = startingPosition(variant);
  const moves = [];
  for (let position = start; moves.length <= MOST_PLIES; position = play(position, moves.at(-1))) {
    const ending = endingOf(position);
    if (ending) return { result: resultFor(ending.winner ?? null), moves };
    moves.push(await nextMove(start, position, moves, levels[position.turn], random));
  }
  return null;
}

/** The review's first key moment is a blunder by the loser, with a reason that a child can see. */
async function isWorthShowing({ result, moves }) {
  if (moves.length > MOST_SHOWN_PLIES) return false;
  const start = startingPosition('standard');
  const review = (await Array.fromAsync(reviewGame(stockfish, start, moves))).at(-1);
  const [first] = keyMoments(start, review);
  const isLosers = first && result === resultFor(first.color === 'white' ? 'black' : 'white');
  return isLosers && review.moves[first.ply].verdict === 'blunder' && first.tactic.kind !== 'move';
}

async function gamesOf(variant) {
  const games = [];
  let shown = variant === 'pawns' ? [] : null;
  for (let seed = 1; !shown || games.length < COUNTS[variant]; seed++) {
    const game = await playGame(variant, seed);
    if (game && !shown && (await isWorthShowing(game))) shown = [game];
    else if (game) games.push(game);
  }
  const lines = [...shown, ...games].slice(0, COUNTS[variant]);
  return lines.map(({ result, moves }) => `  '${result} ${moves.join(' ')}',\n`).join('');
}

writeFileSync(
  new URL('../src/club/sample/games.ts', import.meta.url),
  `// Written by scripts/make-sample-games.js. Each game is its result, and then its moves.

/** The first is lost by a plain blunder. */
export const CHESS_GAMES: readonly string[] = [
${await gamesOf('standard')}];

export const PAWN_GAMES: readonly string[] = [
${await gamesOf('pawns')}];
`,
);
stockfish.close();
