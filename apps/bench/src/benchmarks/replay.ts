import { readFileSync } from 'node:fs';
import { endingOf, isLegal, play, startingPosition } from '@pawnhall/engine';
import { parsePgn } from '@pawnhall/engine/pgn';
import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import * as chessopsPgn from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { parseUci } from 'chessops/util';
import { race, type Runner } from '../engine/race.ts';
import { median } from '../measure.ts';
import { formatRuns, ratiosOf } from '../runs.ts';
import { referencePath } from '../reference-data.ts';
import { checkTarget, printTable } from '../report.ts';

export const summary = 'Replaying PGN, and judging a game move by move, beside chessops and chess.js';

type Runners = Record<'pawnhall' | 'chessops' | 'chessJs', Runner>;

/** chess.js gets fewer games, or it would take minutes. */
const CHESS_JS_GAMES = 10;

const TURNS = 5;

function sum<T>(items: Iterable<T>, count: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += count(item);
  return total;
}

function replayers(text: string): Runners {
  const firstGames = text.split(/\n\n(?=\[Event )/).slice(0, CHESS_JS_GAMES);
  return {
    pawnhall: () => sum(parsePgn(text), (game) => (game.ok ? game.value.moves.length : NaN)),
    chessops: () =>
      sum(chessopsPgn.parsePgn(text), (game) => {
        const position = chessopsPgn.startingPosition(game.headers).unwrap();
        return sum(game.moves.mainline(), ({ san }) => {
          position.play(parseSan(position, san)!);
          return 1;
        });
      }),
    chessJs: () =>
      sum(firstGames, (pgn) => {
        const game = new ChessJs();
        game.loadPgn(pgn);
        return 2 * (game.moveNumber() - 1) + Number(game.turn() === 'b');
      }),
  };
}

/** "Is this move legal, play it, has the game ended", from the move's text, as a server does. */
function arbiters(games: string[][]): Runners {
  return {
    pawnhall: () =>
      sum(games, (moves) => {
        let position = startingPosition();
        return sum(moves, (uci) => {
          if (!isLegal(position, uci)) return NaN;
          position = play(position, uci)!;
          endingOf(position);
          return 1;
        });
      }),
    chessops: () =>
      sum(games, (moves) => {
        const position = Chess.default();
        return sum(moves, (uci) => {
          const move = parseUci(uci)!;
          if (!position.isLegal(move)) return NaN;
          position.play(move);
          position.outcome();
          return 1;
        });
      }),
    chessJs: () =>
      sum(games.slice(0, CHESS_JS_GAMES), (moves) => {
        const game = new ChessJs();
        return sum(moves, (uci) => {
          game.move({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] });
          game.isGameOver();
          return 1;
        });
      }),
  };
}

export function run(): void {
  const text = readFileSync(referencePath('rules', 'pgn', 'online-100.pgn'), 'utf8');
  const games = [...parsePgn(text)].map((game) => (game.ok ? game.value.moves.map(({ uci }) => uci) : []));
  const replay = race(replayers(text), TURNS);
  const arbiter = race(arbiters(games), TURNS);
  const lead = (rates: typeof replay): number[] => ratiosOf(rates.pawnhall, rates.chessops);
  printTable(
    ['Thousand moves a second', 'Pawnhall', 'chessops', 'chess.js', '× chessops'],
    Object.entries({ 'Replay PGN': replay, 'Legal, play, ended': arbiter }).map(([name, rates]) => [
      name,
      ...Object.values(rates).map((rate) => median(rate) / 1000),
      formatRuns(lead(rates)),
    ]),
  );
  checkTarget('replaying PGN, times chessops', median(lead(replay)), { atLeast: 10 });
  checkTarget('legal, play, ended, times chessops', median(lead(arbiter)), { atLeast: 2 });
}
