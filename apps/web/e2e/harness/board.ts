import { expect, type Page } from '@playwright/test';
import { centreOf } from './taps.ts';

const PROMOTIONS = { q: 'Queen', r: 'Rook', b: 'Bishop', n: 'Knight' };

function cell(page: Page, square: string) {
  return page.locator(`[role=gridcell][aria-label*="${square}"]`);
}

export function squareCentre(page: Page, square: string) {
  return centreOf(cell(page, square));
}

/** With a finger on a touch screen, and otherwise with the mouse. */
export async function tapSquare(page: Page, square: string) {
  const { x, y, isTouch } = await squareCentre(page, square);
  await (isTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Tries a move such as `e2e4` or `e7e8q` by two taps. It waits for nothing, so it also makes premoves. */
export async function tapMove(page: Page, uci: string) {
  await tapSquare(page, uci.slice(0, 2));
  await tapSquare(page, uci.slice(2, 4));
  if (uci[4]) await page.getByRole('button', { name: PROMOTIONS[uci[4]], exact: true }).click();
}

export async function dragMove(page: Page, uci: string) {
  const from = await squareCentre(page, uci.slice(0, 2));
  const to = await squareCentre(page, uci.slice(2, 4));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  // The board notices that a drag has begun when it next draws.
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await page.mouse.up();
}

/** `piece` is such as `white queen`, or `null` for an empty square. */
export async function expectPiece(page: Page, square: string, piece: string | null) {
  await expect(cell(page, square)).toHaveAttribute('aria-label', piece ? `${square}, ${piece}` : square);
}

/** Plays moves such as `e2e4 e7e5` turn about, `first` first, each seen by both. The two may be one shared page. */
export async function playMoves(first: Page, second: Page, moves: string) {
  for (const [index, uci] of moves.split(' ').entries()) {
    const mover = index % 2 === 0 ? first : second;
    await mover.locator('[data-fen].movable').waitFor();
    await tapMove(mover, uci);
    for (const page of new Set([first, second])) await expectPiece(page, uci.slice(0, 2), null);
  }
}
