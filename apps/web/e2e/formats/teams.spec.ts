import { USUAL_TEAM_PLAY } from '@pawnhall/tournament/tournament';
import { printedPages } from '../club/helpers.ts';
import { button, expectStep, field, nameOf, tab, test } from '../desk/fixtures.ts';
import { expect, expectAccessible, keepScreenshot, PHONE } from '../harness/index.ts';
import { create, enter, favoritesWin, openWall, paste, turnTo } from './helpers.ts';

test('a match between two clubs, from a pasted list with a Team column to the podium', async ({
  page,
  newDevice,
  tournamentOf,
}) => {
  await paste(page, 9, 'Team', (player) => (player <= 5 ? 'Oak Lane' : 'Elm <b>Park</b>'));
  await expect(page.getByRole('radio', { name: 'Team against team' })).toBeChecked();
  await expect(page.getByLabel('Boards in a match')).toHaveValue('4');
  await page.getByLabel('Boards in a match').scrollIntoViewIfNeeded();
  await expectAccessible(page);
  await create(page);
  await expectStep(page, '2 teams');
  await expect(
    page
      .getByRole('listitem')
      .filter({ hasText: nameOf(5) })
      .last(),
  ).toContainText('reserve');
  await expectAccessible(page);
  const tournament = await tournamentOf(page);

  await button(page, 'Change Oak Lane').click();
  await page.getByText('Captain’s link').first().click();
  await button(page, 'Make a captain’s link').click();
  const captain = await newDevice(PHONE);
  await captain.goto(await page.getByLabel('Captain’s link').inputValue());
  await expectAccessible(page);
  await button(page, 'Close').click();
  await captain.getByLabel('Board 1').selectOption(nameOf(5));
  await button(captain, 'Save the line-up').click();
  await expect(captain.getByRole('alert')).toHaveText('Players must keep to the team’s board order.');
  await captain.getByLabel('Board 1').selectOption(nameOf(1));
  await captain.getByLabel('Board 4').selectOption(nameOf(5));
  await button(captain, 'Save the line-up').click();
  await expect(captain.getByText('The line-up is saved.')).toBeVisible();
  await expectAccessible(captain);

  await button(page, 'Pair round 1').click();
  await expect(button(page, /^Oak Lane/)).toContainText(nameOf(5));
  await expectAccessible(page);
  await button(page, 'Publish round 1').click();
  await expect
    .poll(() => tournament.view.pairings.map(({ white, black }) => [white, black]))
    .toEqual([
      [1, 6],
      [7, 2],
      [3, 8],
      [9, 5],
    ]);
  await enter(page, 1, '1');
  await enter(page, 2, '5');
  await expect(button(page, /Oak Lane 1½–½ Elm/)).toBeVisible();
  await expectAccessible(page);
  const wall = await openWall(newDevice, tournament);
  await turnTo(wall, 'Matches');
  await expect(wall.getByRole('listitem')).toHaveText(/Oak Lane\s*1½–½\s*Elm <b>Park<\/b>/);
  await expectAccessible(wall);
  const phone = await newDevice(PHONE);
  await phone.goto(await tournament.deviceHref(3));
  await expect(phone.getByText('1½–½')).toBeVisible();
  await expectAccessible(phone);

  await button(page, /Oak Lane 1½–½ Elm/).click();
  const elm = page.getByRole('group', { name: /^Elm/ });
  await elm.getByLabel('Board 4').selectOption('Nobody');
  await button(elm, 'Save the line-up').click();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect(wall.getByRole('listitem')).toContainText('2½–½');
  await enter(page, 3, '0');
  await button(page, 'Finish').click();
  await expect(page.getByRole('region', { name: 'Team standings' }).getByRole('row').nth(1)).toHaveText(
    /1\s*Oak Lane\s*2\s*2½/,
  );
  await expect(wall.getByRole('listitem').first()).toContainText('Oak Lane');
  await expect(phone.getByRole('heading', { level: 1 })).toContainText('Well played');
  await keepScreenshot(phone);
});

const teams = (count: number, system: string) => ({
  entries: field(count * 2, (player) => ({ school: `School ${Math.ceil(player / 2)}` })),
  sections: [{ system, totalRounds: 3, teamPlay: { ...USUAL_TEAM_PLAY, boards: 2 } }],
});

for (const [system, count, rounds] of [
  ['swiss', 7, 3],
  ['round-robin', 4, 3],
] as const) {
  test(`a team ${system} runs to its end, with a forfeited match, the tie-breaks’ arithmetic and print`, async ({
    page,
    newDevice,
    createTournament,
  }) => {
    const tournament = await createTournament(teams(count, system));
    await page.goto(tournament.href);
    for (let round = 1; round <= rounds; round++) {
      await button(page, `Pair round ${round}`).click();
      await button(page, `Publish round ${round}`).click();
      await expect.poll(() => tournament.view.rounds).toHaveLength(round);
      if (round === 1) {
        await button(page, /^School.* 0–0 School/)
          .filter({ hasText: 'School 2' })
          .click();
        await button(page, 'School 2 did not come').click();
        await expect.poll(() => tournament.view.matches.some(({ forfeit }) => forfeit)).toBe(true);
        await expect(page.getByText('by forfeit', { exact: true })).toBeVisible();
      }
      await favoritesWin(tournament);
    }
    await button(page, 'Finish').click();
    const first = page.getByRole('region', { name: 'Team standings' }).getByRole('row').nth(1);
    await expect(first).toHaveText(/1\s*School 1\s*6\s*6/);
    await expect(page.getByRole('table', { name: 'Best on each board' })).toContainText(`${nameOf(1)}`);
    await expectAccessible(page);
    await first.getByRole('button', { name: /Sonneborn-Berger/ }).click();
    await expect(page.getByRole('dialog').getByRole('row', { name: /Won against School/ })).toHaveCount(3);
    await expectAccessible(page);

    const parent = await newDevice(PHONE);
    await parent.goto(`/t/${tournament.id}`);
    await expect(parent.getByRole('region', { name: 'Team standings' })).toBeVisible();
    await expectAccessible(parent);
    await tab(parent, 'Games').click();
    await expect(parent.getByRole('rowheader')).toHaveCount(Math.floor(count / 2));
    await expectAccessible(parent);
    await tab(parent, 'Crosstable').click();
    await expect(parent.getByRole('row').nth(1)).toHaveText(/School 1(\s*2–0 \(\d\)){3}/);
    await expectAccessible(parent);
    for (const sheet of ['boards', 'standings', 'crosstable']) {
      await page.goto(`/t/${tournament.id}/print?sheet=${sheet}`);
      await expect(page.getByRole('rowheader', { name: /School 1/ }).first()).toBeVisible();
      await keepScreenshot(page);
      expect(await printedPages(page)).toBe(1);
    }
    const matches = page
      .getByRole('row', { name: /School 1/ })
      .first()
      .getByRole('cell', { name: '2–0' });
    await expect(matches).toHaveCount(rounds);
    await page.getByRole('combobox', { name: 'Round' }).selectOption('1');
    await expect(matches).toHaveCount(1);
  });
}

test('a team knockout runs to its end', async ({ page, createTournament }) => {
  const tournament = await createTournament(teams(3, 'knockout'));
  await page.goto(tournament.href);
  for (const [start, matches] of [
    ['Start the knockout', 1],
    ['Start the next games', 2],
  ] as const) {
    await button(page, start).click();
    await expect.poll(() => tournament.view.matches).toHaveLength(matches);
    await favoritesWin(tournament);
  }
  await button(page, 'Finish').click();
  await expect(page.getByRole('list', { name: 'Final', exact: true })).toHaveText(
    /School 1\s*goes on\s*2\s*School 2\s*0/,
  );
});
