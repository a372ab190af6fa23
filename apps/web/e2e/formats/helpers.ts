import { openBoards } from '@pawnhall/tournament/tournament';
import type { Page } from '@playwright/test';
import type { TestTournament } from '../../../../test/tournament.ts';
import { button, nameOf } from '../desk/fixtures.ts';
import { expect, PROJECTOR } from '../harness/index.ts';

/** Pastes a list into a new tournament's form. `more` gives the cells after each player's rating. */
export async function paste(page: Page, count: number, heading = '', more = (_: number) => '') {
  await page.goto('/t/new');
  const rows = Array.from({ length: count }, (_, at) => `${nameOf(at + 1)}\t${1900 - 15 * at}\t${more(at + 1)}`);
  await page.getByRole('textbox', { name: /Paste/ }).fill([`Name\tRating\t${heading}`, ...rows].join('\n'));
  await expect(page.getByRole('status').filter({ hasText: `${count} players` })).toBeVisible();
}

export function chooseFormat(page: Page, system: string) {
  return page.getByLabel('How should they play?').selectOption(system);
}

export function create(page: Page) {
  return button(page, /^Create/).click();
}

export async function openWall(newDevice, tournament: TestTournament): Promise<Page> {
  const wall = await newDevice(PROJECTOR);
  await wall.goto(`/t/${tournament.id}/wall`);
  return wall;
}

export async function turnTo(wall: Page, heading: string) {
  await expect(async () => {
    if ((await wall.getByRole('heading', { level: 1 }).textContent()) !== heading)
      await wall.keyboard.press('ArrowRight');
    await expect(wall.getByRole('heading', { level: 1 })).toHaveText(heading, { timeout: 200 });
  }).toPass({ intervals: [0], timeout: 15_000 });
}

/** Enters a result by its key, at the board with this id. */
export async function enter(page: Page, pairing: number, key: string) {
  await page.locator(`[data-pairing="${pairing}"]`).press(key);
}

export async function favoritesWin(tournament: TestTournament) {
  for (const { id, attempt, white, black } of openBoards(tournament.view))
    await tournament.send({ type: 'set-result', pairing: id, attempt, result: white < black ? '1-0' : '0-1' });
}
