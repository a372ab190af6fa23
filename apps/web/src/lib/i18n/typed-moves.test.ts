import { formatSan, legalMoves, parseFen } from '@pawnhall/engine';
import { expect, test } from 'vitest';
import { LANGUAGES } from './languages.ts';
import { withOwnLetters } from './piece-letters.ts';
import { parseTypedMove, withStandardLetters } from './typed-moves.ts';

const LETTERS = Object.fromEntries(LANGUAGES.map(({ code, pieceLetters }) => [code, pieceLetters]));
/** Every kind of piece can move, and there are promotions, castling, and knights that must be told apart. */
const position = parseFen('r7/1P4k1/8/8/3p4/1NP2N2/4Q1B1/R3K2R w KQ - 0 1').value;

test.each(LANGUAGES)('in $name, every move reads back as it is shown', ({ pieceLetters }) => {
  for (const uci of legalMoves(position)) {
    const shown = withOwnLetters(formatSan(position, uci), pieceLetters);
    expect(parseTypedMove(position, shown, pieceLetters).value, shown).toBe(uci);
    expect(parseTypedMove(position, uci, pieceLetters).value, uci).toBe(uci);
  }
});

test.each([
  ['es', 'Rf1', 'e1f1'],
  ['es', 'tf1', 'h1f1'],
  ['de', 'Rf1', 'h1f1'],
  ['es', 'Ng5', 'f3g5'],
  ['es', 'cg5', 'f3g5'],
  ['es', 'cxd4', 'c3d4'],
  ['es', 'Cfxd4', 'f3d4'],
  ['es', 'cbd2', 'b3d2'],
  ['es', 'de3', 'e2e3'],
  ['es', 'C4', 'c3c4'],
  ['fr', 'Fh3', 'g2h3'],
  ['fr', 'b8=T', 'b7b8r'],
  ['fr', 'b8d', 'b7b8q'],
  ['fr', 'Rg3', undefined],
  ['fr', 'Rh5', undefined],
  ['de', 'sg5', 'f3g5'],
  ['de', 'Th1-h5', 'h1h5'],
  ['de', 'bxa8=S', 'b7a8n'],
  ['ar', 'Ng٥', 'f3g5'],
])('in %s, %s is %s', (code, typed, uci) => {
  expect(parseTypedMove(position, typed, LETTERS[code]).value).toBe(uci);
});

test('a whole scoresheet keeps every word in its place', () => {
  const typed = '1. e4 c5 2.Cf3 d6 3. d4 cxd4 4 Cxd4 Ad7 5. Dd2 Tc8 6. Rd1 O-O 1-0';
  expect(withStandardLetters(typed, LETTERS.es)).toBe(
    '1. e4 c5 2.Nf3 d6 3. d4 cxd4 4 Nxd4 Bd7 5. Qd2 Rc8 6. Kd1 O-O 1-0',
  );
});
