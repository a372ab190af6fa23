import { perft, startingFen } from '@pawnhall/engine';
import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import { perft as chessopsPerft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';
import { positionFrom } from '../engine/positions.ts';
import { race } from '../engine/race.ts';
import { median } from '../measure.ts';
import { formatRuns, ratiosOf } from '../runs.ts';
import { checkTarget, printTable } from '../report.ts';

export const summary = 'Move generation beside chessops and chess.js, on the six usual perft positions';

/** From the Chess Programming Wiki. */
const POSITIONS: [name: string, fen: string, depth: number][] = [
  ['start', startingFen(), 5],
  ['Kiwipete', 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 4],
  ['3: rook ending', '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 5],
  ['4: promotions', 'r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1', 4],
  ['5: checks', 'rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 4],
  ['6: middlegame', 'r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10', 4],
];

export function run(): void {
  const ratios: number[] = [];
  const rows = POSITIONS.map(([name, fen, depth]) => {
    const ours = positionFrom(fen);
    const theirs = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
    if (perft(ours, depth) !== chessopsPerft(theirs, depth)) throw new Error(`The counts differ on ${name}.`);
    const rates = race({
      pawnhall: () => perft(ours, depth),
      chessops: () => chessopsPerft(theirs, depth),
      // One ply less, or it would take minutes.
      chessJs: () => new ChessJs(fen).perft(depth - 1),
    });
    const runs = ratiosOf(rates.pawnhall, rates.chessops);
    ratios.push(median(runs));
    return [name, depth, ...Object.values(rates).map((rate) => median(rate) / 1e6), formatRuns(runs)];
  });
  printTable(['Million nodes a second', 'Depth', 'Pawnhall', 'chessops', 'chess.js', '× chessops'], rows);
  checkTarget('least ratio to chessops', Math.min(...ratios), { atLeast: 4 });
}
