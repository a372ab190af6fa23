import { chess960Fen, formatFen, startingFen } from '@pawnhall/engine';
import { formatPlacement, parsePlacement, withPiece } from '@pawnhall/engine/diagram';
import { expect, test } from 'vitest';
import { castlingChoices, enPassantChoices, formatSetup, parseSetup, positionOf, withCastling } from './setup.ts';

const read = (fen, variant = 'standard') => parseSetup(fen, variant).value;

test('a placement holds any pieces, with or without kings', () => {
  for (const board of ['8/8/8/8/8/8/8/8', 'PPPPPPPP/8/2kk4/8/3N4/8/8/p6Q']) {
    expect(formatPlacement(parsePlacement(board))).toBe(board);
  }
  for (const bad of ['', '8/8/8', '9/8/8/8/8/8/8/8', '7x/8/8/8/8/8/8/8']) expect(parsePlacement(bad)).toBeNull();
});

test.each([
  ['standard', startingFen()],
  ['standard', 'r3k2r/8/8/3pP3/8/8/8/R3K2R w Kq d6 0 23'],
  ['chess960', chess960Fen(0)],
  ['chess960', 'rr2k3/4p3/8/8/8/8/8/1K2R2R w Eb - 7 30'],
  ['pawns', startingFen('pawns')],
])('a legal position of %s comes back unchanged: %s', (variant, fen) => {
  expect(formatSetup(read(fen, variant))).toBe(fen);
  expect(formatFen(positionOf(read(fen, variant)).value)).toBe(fen);
});

test('an illegal position is read whole, and judged apart', () => {
  const setup = read('[FEN "8/8/8/3Q4/8/8/8/R3K3 b Qk - 3 9"]');
  expect(formatSetup(setup)).toBe('8/8/8/3Q4/8/8/8/R3K3 b Q - 3 9');
  expect(positionOf(setup).error.cause).toEqual({ kind: 'king-count', color: 'black', count: 0 });
  expect(parseSetup('8/8/8 w', 'standard').error.cause.kind).toBe('rank-count');
});

test('a FEN that fits only another variant brings that variant', () => {
  expect(read(chess960Fen(0)).variant).toBe('chess960');
  expect(read(startingFen('pawns')).variant).toBe('pawns');
  expect(read(startingFen(), 'pawns').variant).toBe('standard');
});

test('a castling right goes with its rook, and returns with it', () => {
  const start = read(startingFen());
  const without = { ...start, placement: withPiece(start.placement, 'h1', null) };
  expect(formatSetup(without)).toContain(' Qkq ');
  expect(formatSetup({ ...without, placement: start.placement })).toContain(' KQkq ');
});

test('in Chess960 only one rook on a wing may castle', () => {
  const setup = read('4k3/8/8/8/8/8/8/1K2R2R w K', 'chess960');
  const inner = castlingChoices(setup).find(({ rook }) => rook === 'e1');
  expect(formatSetup(withCastling(setup, inner, true))).toContain(' w E ');
});

test('en passant is offered only where the capture is legal', () => {
  expect(enPassantChoices(read('4k3/8/8/p1pPp3/8/8/8/4K3 w'))).toEqual(['c6', 'e6']);
  expect(enPassantChoices(read('4k3/8/8/K1pP3r/8/8/8/8 w'))).toEqual([]);
  expect(formatSetup({ ...read('4k3/8/8/2pP4/8/8/8/4K3 w - c6'), turn: 'black' })).toContain(' b - - ');
});
