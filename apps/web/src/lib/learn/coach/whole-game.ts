import { chess960Fen, pawnGameFen, startingFen, type Variant } from '@pawnhall/engine';

/** Only a whole game earns a trophy, not a won position played out. */
export function isFromTheStart({ variant, fen }: { variant: Variant; fen: string }): boolean {
  if (variant === 'standard') return fen === startingFen();
  if (variant === 'pawns') return Array.from({ length: 8 }, (_, index) => pawnGameFen(index + 1)).includes(fen);
  return Array.from({ length: 960 }, (_, number) => chess960Fen(number)).includes(fen);
}
