export { parseAnyFen, playInDiagram, readDiagram, type Diagram } from './diagram.ts';
export { formatPlacement, parsePlacement, pieceOfLetter, withPiece, type Placement } from './placement.ts';
