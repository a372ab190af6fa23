import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeMove, formatFen, legalMoves, play, startingFen, startingPosition } from '../index.ts';
import { playInDiagram, readDiagram } from './diagram.ts';
import { pieceMoves } from './piece-moves.ts';
import { formatPlacement } from './placement.ts';

test.each([
  ['a lone knight', '8/8/8/8/8/8/8/N7 w', 'a1b3 a1c2'],
  ['a lone black knight, whoever is written as to move', 'n7/8/8/8/8/8/8/8 w', 'a8b6 a8c7'],
  ['a lone pawn', '8/8/8/8/8/8/P7/8 w', 'a2a3 a2a4'],
  ['a pawn that promotes', '8/P7/8/8/8/8/8/8 w', 'a7a8b a7a8n a7a8q a7a8r'],
  ['a rook among pawns', '8/8/8/8/8/p7/8/RB6 w', 'a1a2 a1a3 b1a2 b1c2 b1d3 b1e4 b1f5 b1g6 b1h7'],
  ['one king, which keeps out of check', '1r6/8/8/8/8/8/8/K7 w', 'a1a2'],
  ['an empty board', '8/8/8/8/8/8/8/8 w', ''],
])('%s', (_, fen, moves) => {
  const diagram = readDiagram(fen)!;
  expect([diagram.position, diagram.moves.toSorted().join(' ')]).toEqual([null, moves]);
});

test('a lone piece moves again and again, and only as it may', () => {
  const after = playInDiagram(readDiagram('8/8/8/8/8/8/8/N7 w')!, 'a1b3')!;
  expect(after).toBe('8/8/8/8/8/1N6/8/8 w - - 0 1');
  expect(playInDiagram(readDiagram(after)!, 'b3b4')).toBeNull();
});

test.each([
  [startingFen(), 'standard'],
  [startingFen('pawns'), 'pawns'],
  ['1r2k3/8/8/8/8/8/8/1R1K4 w Bb - 0 1', 'chess960'],
])('%s is played by all the rules of its game', (fen, variant) => {
  expect(readDiagram(fen)!.position!.variant).toBe(variant);
});

test.each(['', '8/8', '9/8/8/8/8/8/8/8', 'x7/8/8/8/8/8/8/8 w'])('"%s" is no diagram', (fen) => {
  expect(readDiagram(fen)).toBeNull();
});

test('in a game, pieces move as the engine says, apart from castling and en passant', async () => {
  const property = fc.property(fc.array(fc.nat(), { minLength: 60, maxLength: 120 }), (choices) => {
    let position = startingPosition();
    for (const choice of choices) {
      const legal = legalMoves(position);
      if (legal.length === 0) return;
      const plain = legal.filter(
        (uci) => !describeMove(position, uci)!.castle && !describeMove(position, uci)!.enPassant,
      );
      const { placement } = readDiagram(formatFen(position))!;
      expect(formatPlacement(placement)).toBe(formatFen(position).split(' ')[0]);
      expect(pieceMoves(placement, position.turn).sort()).toEqual(plain.sort());
      position = play(position, legal[choice % legal.length]!)!;
    }
  });
  await fc.assert(property, { numRuns: 5 });
});
