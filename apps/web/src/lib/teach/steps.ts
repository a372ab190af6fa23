import type { Shape } from '@pawnhall/analysis/tree';
import { endingOf, formatFen, play, legalMoves, type Uci } from '@pawnhall/engine';
import { playInDiagram, readDiagram } from '@pawnhall/engine/diagram';
import { boardFrom, doStepsFit, shownStep, TEACHING_LIMITS } from '@pawnhall/tournament/teaching';
import type { SetPosition, Step, TeachingBoard } from '@pawnhall/tournament/teaching';

// The teaching board is a tree of steps that only grows, so going back takes back any slip and loses no line.

export function childrenOf(steps: readonly Step[], index: number): number[] {
  return steps.flatMap(({ parent }, child) => (parent === index ? child : []));
}

function pathTo(steps: readonly Step[], index: number): number[] {
  const path = [index];
  for (let { parent } = steps[index]!; parent !== null; { parent } = steps[parent]!) path.push(parent);
  return path.reverse();
}

/** From the first step, through the one that is shown, to the end of its line. */
export function lineOf({ steps, at }: Pick<TeachingBoard, 'steps' | 'at'>): number[] {
  const line = pathTo(steps, at);
  // A step comes after its parent, so one pass finds each first child in turn.
  for (const [index, { parent }] of steps.entries()) if (parent === line.at(-1)) line.push(index);
  return line;
}

function withStep(board: TeachingBoard, fen: string, move: Uci | null): TeachingBoard {
  const { steps, at } = board;
  const known = childrenOf(steps, at).find((child) => steps[child]!.fen === fen && steps[child]!.move === move);
  if (known !== undefined) return { ...board, at: known };
  const grown = [...steps, { parent: at, fen, move, shapes: [], note: '' }];
  return doStepsFit(grown) ? { ...board, steps: grown, at: steps.length } : boardFrom(fen, board.orientation);
}

/** A move that the diagram does not allow changes nothing. */
export function withMove(board: TeachingBoard, move: Uci): TeachingBoard {
  const fen = playInDiagram(readDiagram(shownStep(board).fen)!, move);
  return fen ? withStep(board, fen, move) : board;
}

export function withSetUp(board: TeachingBoard, fen: string): TeachingBoard {
  return fen === shownStep(board).fen ? board : withStep(board, fen, null);
}

export function withShapes(board: TeachingBoard, shapes: readonly Shape[]): TeachingBoard {
  const kept = shapes.slice(-TEACHING_LIMITS.shapes);
  const steps = board.steps.map((step, index) => (index === board.at ? { ...step, shapes: kept } : step));
  return doStepsFit(steps) ? { ...board, steps } : board;
}

export function boardOfLine(fen: string, moves: readonly Uci[]): TeachingBoard {
  return { ...moves.reduce(withMove, boardFrom(fen)), at: 0 };
}

/** What is worth keeping: all that follows the last position that was set up by hand, with the shown line as the main one. */
export function stepsToKeep({ steps, at }: TeachingBoard): Step[] {
  const path = pathTo(steps, at);
  const line = path.slice(path.findLastIndex((index) => steps[index]!.move === null));
  const order = [...line];
  for (const [index, { parent, move }] of steps.entries()) {
    if (move !== null && parent !== null && order.includes(parent) && !line.includes(index)) order.push(index);
  }
  return order.map((index, place) => ({
    ...steps[index]!,
    parent: place === 0 ? null : order.indexOf(steps[index]!.parent!),
  }));
}

/** A lesson's main line as a puzzle for the side that moves first, or `null` if it makes none. */
export function positionToSolve(steps: readonly Step[]): SetPosition | null {
  const { fen } = steps[0]!;
  const moves: Uci[] = [];
  let position = readDiagram(fen)?.position;
  for (const index of lineOf({ steps, at: 0 }).slice(1, TEACHING_LIMITS.solutionPlies + 1)) {
    const before = position;
    // By where it leads, since a Chess960 game may have written its castling another way.
    const move =
      before &&
      !endingOf(before) &&
      legalMoves(before).find((uci) => formatFen(play(before, uci)!) === steps[index]!.fen);
    if (!move) break;
    moves.push(move);
    position = play(before, move);
  }
  if (moves.length % 2 === 0) moves.pop();
  return moves.length > 0 ? { fen, moves, lastMove: null } : null;
}
