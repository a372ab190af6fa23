import { expect, test } from 'vitest';
import { SQUARE_NAMES } from '../board/squares.ts';
import { NO_MOVE } from '../board/move.ts';
import { chess960Fen, formatFen, formatSan, legalMoves, parseFen, parseSan, play, startingFen } from '../index.ts';
import { formatUci } from '../notation/uci.ts';
import { parsePgn } from './index.ts';
import { plainMoveOf } from './plain-move.ts';

const STARTS = [
  ['standard', 'Standard', startingFen()],
  ['standard', 'Standard', 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 3 9'],
  ['standard', 'Standard', '4k1n1/8/8/8/8/8/8/RN2K1N1 w Q - 0 1'],
  ['chess960', 'Chess960', chess960Fen(77)],
  ['pawns', 'Pawn Game', startingFen('pawns')],
];

/** The positions and moves of a game that is always the same, and has no plan. */
function aimlessGame(variant, fen: string, plies: number) {
  const positions = [parseFen(fen, variant).value];
  const words = [];
  for (let ply = 0; ply < plies; ply++) {
    const moves = legalMoves(positions[ply]);
    if (moves.length === 0) break;
    const uci = moves[(ply * ply * 31 + ply * 7 + 3) % moves.length];
    words.push(formatSan(positions[ply], uci));
    positions.push(play(positions[ply], uci));
  }
  return { positions, words };
}

function historyOf(position) {
  return position ? [formatFen(position), ...historyOf(position.previous)] : [];
}

const PREFIXES = [
  '',
  'K',
  'N',
  'B',
  'R',
  'Q',
  'Nb',
  'N1',
  'Ra',
  'R8',
  'Qd',
  'B5',
  ...[...'abcdefgh'].map((f) => `${f}x`),
];
const WORDS = ['O-O', 'O-O-O', ...PREFIXES.flatMap((prefix) => SQUARE_NAMES.map((square) => prefix + square))];

test.each(STARTS)('the short cut finds no move but the one that parseSan finds: %s %s %s', (variant, _, fen) => {
  const plainMoves = WORDS.flatMap((word) => plainMoveOf(word) ?? []);
  const { positions } = aimlessGame(variant, fen, 120);
  const found = positions.flatMap((position) =>
    plainMoves.flatMap((plain) => {
      const move = plain.resolve(position.board, plain);
      return move === NO_MOVE ? [] : [[formatUci(position, move), parseSan(position, plain.word).value]];
    }),
  );
  expect(found.filter(([quick, careful]) => quick !== careful)).toEqual([]);
  expect(found.length > positions.length).toBe(variant !== 'pawns');
});

test.each(STARTS)('a game ends with the history that playing it gives: %s %s %s', (variant, tag, fen) => {
  const { positions, words } = aimlessGame(variant, fen, 300);
  for (let plies = 0; plies <= words.length; plies += plies < 20 ? 1 : 13) {
    const [game] = parsePgn(`[Variant "${tag}"]\n[FEN "${fen}"]\n\n${words.slice(0, plies).join(' ')} *`);
    expect(historyOf(game.value.end)).toEqual(historyOf(positions[plies]));
  }
});

test('a reader that pauses within a game is not disturbed by another', () => {
  // The first slice of this text ends within the second game.
  const games = parsePgn(`1. c4 *\n\n1. e4 e5 2. Nf3 Nc6\n${' '.repeat(70_000)}3. Bb5 a6 *`);
  games.next();
  const [other] = parsePgn('1. d4 d5 2. Nc3 Nf6 3. Bf4 *');
  expect(formatFen(games.next().value.value.end)).toBe(
    'r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4',
  );
  expect(formatFen(other.value.end)).toBe('rnbqkb1r/ppp1pppp/5n2/3p4/3P1B2/2N5/PPP1PPPP/R2QKBNR b KQkq - 3 3');
});
