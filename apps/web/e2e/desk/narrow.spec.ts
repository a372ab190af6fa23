import { USUAL_TEAM_PLAY } from '@pawnhall/tournament/tournament';
import type { Locator, Page } from '@playwright/test';
import { expect, keepScreenshot, PHONE } from '../harness/index.ts';
import { board, button, field, tab, test } from './fixtures.ts';

const LONG_NAME = 'Maximiliana Featherstonehaughsworthington-Cholmondeley';

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

async function expectFit(page: Page, what: string) {
  await keepScreenshot(page);
  const tooWide = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog')]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map(
        (box) =>
          [...box.querySelectorAll('*')].findLast(
            (inner) => inner.getBoundingClientRect().right > box.getBoundingClientRect().right,
          ) ?? box,
      )
      .map((culprit) => culprit.outerHTML.slice(0, 200)),
  );
  expect.soft(tooWide, what).toEqual([]);
}

async function expectDialogToFit(opener: Locator) {
  const page = opener.page();
  await opener.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.locator('dialog details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await expectFit(page, String(opener));
  await page.keyboard.press('Escape');
}

test('no tab or dialog of the desk scrolls sideways at 320 px', async ({ newDevice, createTournament }) => {
  const tournament = await createTournament({
    settings: { name: 'Südwestfalenjugendschnellschachmeisterschaft' },
    entries: field(9, (player) => ({
      group: player <= 5 ? 'Chess' : 'Pawn Game',
      ...(player === 1 && { name: LONG_NAME }),
    })),
  });
  await tournament.deviceHref(1);
  const page = await newDevice(NARROW);

  await page.goto(tournament.href);
  for (const name of ['Save', 'Share', 'Announce', 'Add a list', `More for ${LONG_NAME}`])
    await expectDialogToFit(button(page, name));
  await page.getByRole('searchbox').fill(LONG_NAME);
  await expectFit(page, 'check-in');
  await expectDialogToFit(button(page, /^Add “/).first());
  await button(page, 'Pair round 1').click();
  await button(page, new RegExp(`${LONG_NAME} 1900`)).click();
  await expectFit(page, 'the draft');
  await expectDialogToFit(button(page, 'Why this opponent on board 1?'));

  await tournament.play(1);
  await tournament.publish();
  await tournament.enterResults([tournament.boardOf(1).board]);
  await expectDialogToFit(board(page, tournament.boardOf(1).board));
  await expectDialogToFit(button(page, 'Pair round 3'));
  for (const name of ['Boards', 'Players', 'Standings', 'Log', 'Settings']) {
    await tab(page, name).click();
    await expect(page.getByRole('tabpanel')).toContainText(name === 'Settings' ? 'Tournament name' : LONG_NAME);
    await expectFit(page, name);
  }
});

test('nor does any with teams, a knockout, an arena and a ladder side by side', async ({
  newDevice,
  createTournament,
}) => {
  const LONG_TEAM = 'Schachfreundevereinigungsgesellschaft';
  const tournament = await createTournament({
    settings: { isSeason: true, schoolTableSize: 2 },
    sections: [
      { name: 'League', system: 'round-robin', teamPlay: { ...USUAL_TEAM_PLAY, boards: 2 } },
      ...['knockout', 'arena', 'keizer'].map((system) => ({ name: system, system })),
    ],
    entries: field(16, (player) => ({
      section: Math.ceil(player / 4),
      school: player % 2 ? LONG_TEAM : 'Elm',
      ...(player % 4 === 1 && { name: `${LONG_NAME} ${'ABCD'[(player - 1) / 4]}` }),
    })),
  });
  const page = await newDevice(NARROW);
  await page.goto(tournament.href);
  await expectDialogToFit(button(page, `Change ${LONG_TEAM}`));
  await button(page, 'Pair round 1').click();
  await expect(button(page, /^Elm/)).toBeVisible();
  await expectFit(page, 'the draft');
  await button(page, 'Publish round 1').click();
  await button(page, /^Start the (knockout|arena)/).click();
  await expect.poll(() => tournament.view.pairings).toHaveLength(8);
  expect(new Set(tournament.view.pairings.map((one) => one.board)).size).toBe(8);
  await expectDialogToFit(button(page, /0–0/));
  await expectDialogToFit(board(page, 1));
  await tournament.enterResults();
  for (const name of ['Boards', 'Teams', 'Settings', 'Standings']) {
    await tab(page, name).click();
    await page.locator('main details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await expectFit(page, name);
  }
  for (const name of ['knockout', 'arena', 'keizer']) {
    await page.getByRole('tabpanel').getByText(name, { exact: true }).click();
    await expectFit(page, name);
  }
});
