import { squareAt } from '#lib/board/squares.ts';
import { COLORS, VARIANTS, err, formatFen, ok, opposite, parseFen } from '@pawnhall/engine';
import type { Color, FenCause, FenError, Position, Result, Square, Variant } from '@pawnhall/engine';
import { formatPlacement, parsePlacement, type Placement } from '@pawnhall/engine/diagram';
import { LINES, isSamePiece } from './placement.ts';

/** A position that is being set up, and may not be legal yet. */
export type Setup = {
  readonly variant: Variant;
  readonly placement: Placement;
  readonly turn: Color;
  /** The rooks that may castle. One that cannot at present stays listed, so putting a piece back restores its right. */
  readonly castling: readonly Square[];
  readonly enPassant: Square | null;
  readonly halfmoves: number;
  readonly fullmoves: number;
};

export type CastlingChoice = { readonly color: Color; readonly wing: 'kingside' | 'queenside'; readonly rook: Square };

/** With these faults the text describes no board at all. */
const UNREADABLE: readonly FenCause['kind'][] = [
  'empty',
  'too-long',
  'too-many-fields',
  'rank-count',
  'bad-character',
  'rank-length',
  'bad-turn',
  'bad-counter',
  'bad-castling',
  'bad-en-passant',
];

function homeRank(color: Color): Square[] {
  return LINES.map((column) => squareAt(column, color === 'white' ? 7 : 0, 'white'));
}

/** The castling rights that the pieces leave possible. On each wing the outermost rook comes first. */
export function castlingChoices({ variant, placement }: Pick<Setup, 'variant' | 'placement'>): CastlingChoice[] {
  return COLORS.flatMap((color) => {
    const rank = homeRank(color);
    const king = rank.find((square) => isSamePiece(placement[square], { color, role: 'king' }));
    if (!king || variant === 'pawns' || (variant === 'standard' && king[0] !== 'e')) return [];
    const rooks = rank
      .filter((square) => isSamePiece(placement[square], { color, role: 'rook' }))
      .filter((square) => variant === 'chess960' || /[ah]/.test(square));
    const kingside = rooks.filter((rook) => rook > king).reverse();
    const queenside = rooks.filter((rook) => rook < king);
    return [
      ...kingside.map((rook) => ({ color, wing: 'kingside' as const, rook })),
      ...queenside.map((rook) => ({ color, wing: 'queenside' as const, rook })),
    ];
  });
}

function isSameWing(a: CastlingChoice, b: CastlingChoice): boolean {
  return a.color === b.color && a.wing === b.wing;
}

/** The rights that are both wanted and possible, at most one on a wing. */
export function castlingRights(setup: Setup): CastlingChoice[] {
  return castlingChoices(setup)
    .filter(({ rook }) => setup.castling.includes(rook))
    .filter((choice, index, all) => all.findIndex((other) => isSameWing(other, choice)) === index);
}

export function withCastling(setup: Setup, choice: CastlingChoice, isAllowed: boolean): Setup {
  const wing = castlingChoices(setup).filter((other) => isSameWing(other, choice));
  const others = setup.castling.filter((square) => !wing.some(({ rook }) => rook === square));
  return { ...setup, castling: isAllowed ? [...others, choice.rook] : others };
}

function castlingLetter(setup: Pick<Setup, 'variant' | 'placement'>, choice: CastlingChoice): string {
  const isOutermost = castlingChoices(setup).find((other) => isSameWing(other, choice))?.rook === choice.rook;
  const letter = isOutermost ? choice.wing[0]! : choice.rook[0]!;
  return choice.color === 'white' ? letter.toUpperCase() : letter;
}

function fenWith(setup: Setup, enPassant: Square | null): string {
  const { placement, turn, halfmoves, fullmoves } = setup;
  const castling = castlingRights(setup).map((choice) => castlingLetter(setup, choice));
  const clock = enPassant ? 0 : halfmoves;
  return [formatPlacement(placement), turn[0], castling.join('') || '-', enPassant ?? '-', clock, fullmoves].join(' ');
}

/** The squares on which the side to move could capture en passant, had a pawn just passed. */
export function enPassantChoices(setup: Setup): Square[] {
  const row = setup.turn === 'white' ? 2 : 5;
  return LINES.map((column) => squareAt(column, row, 'white')).filter((square) => {
    const position = parseFen(fenWith(setup, square), setup.variant);
    return position.ok && formatFen(position.value).split(' ')[3] === square;
  });
}

/** Rights that the pieces rule out are left out. */
export function formatSetup(setup: Setup): string {
  const { enPassant } = setup;
  return fenWith(setup, enPassant && enPassantChoices(setup).includes(enPassant) ? enPassant : null);
}

export function positionOf(setup: Setup): Result<Position, FenError> {
  return parseFen(formatSetup(setup), setup.variant);
}

function setupOfFields(text: string, variant: Variant): Setup | null {
  const [board = '', turn, letters = '', enPassant = '', halfmoves, fullmoves] = text.split(/[\s_]+/);
  const placement = parsePlacement(board);
  if (!placement) return null;
  const isNamed = (choice: CastlingChoice): boolean => {
    const file = choice.color === 'white' ? choice.rook[0]!.toUpperCase() : choice.rook[0]!;
    return letters.includes(file) || letters.includes(castlingLetter({ variant, placement }, choice));
  };
  const named = castlingChoices({ variant, placement }).filter(isNamed);
  return {
    variant,
    placement,
    turn: turn?.toLowerCase() === 'b' ? 'black' : 'white',
    castling: named.map(({ rook }) => rook),
    enPassant: /^[a-h][36]$/.test(enPassant) ? (enPassant as Square) : null,
    halfmoves: parseInt(halfmoves ?? '') || 0,
    fullmoves: parseInt(fullmoves ?? '') || 1,
  };
}

/** Takes an illegal position too. One that is legal only in another variant is read as that variant. */
export function parseSetup(text: string, variant: Variant): Result<Setup, FenError> {
  const asked = parseFen(text, variant);
  if (asked.ok) return ok(setupOfFields(formatFen(asked.value), variant)!);
  const other = VARIANTS.find((other) => parseFen(text, other).ok);
  if (other) return parseSetup(text, other);
  if (UNREADABLE.includes(asked.error.cause.kind)) return err(asked.error);
  const fields = /(?:[kqrbnp1-8]+\/){7}[^"'”\]]+/i.exec(text.replace(/\s*\/\s*/g, '/'));
  const setup = fields && setupOfFields(fields[0], variant);
  return setup ? ok(setup) : err(asked.error);
}

export function emptySetup(variant: Variant): Setup {
  return { variant, placement: {}, turn: 'white', castling: [], enPassant: null, halfmoves: 0, fullmoves: 1 };
}

/** Whether giving the move to the other side is all that it takes to make the position legal. */
export function needsOtherTurn(setup: Setup): boolean {
  return !positionOf(setup).ok && positionOf({ ...setup, turn: opposite(setup.turn) }).ok;
}
