import { openBoards } from '@pawnhall/tournament/tournament';
import { printedPages } from '../club/helpers.ts';
import { button, expectStep, field, nameOf, tab, test } from '../desk/fixtures.ts';
import { expect, expectAccessible, keepScreenshot, PHONE } from '../harness/index.ts';
import { chooseFormat, create, enter, favoritesWin, openWall, paste, turnTo } from './helpers.ts';

test('a knockout of eleven: byes, a play-off, the director’s choice, a correction and third place', async ({
  page,
  newDevice,
  tournamentOf,
}) => {
  await paste(page, 11);
  await chooseFormat(page, 'knockout');
  await page.getByLabel('Play a match for third place').check();
  await page.getByText('Games and play-offs').click();
  await page.getByLabel('Play-offs for a level match').fill('1');
  await page.getByText('I choose').click();
  await expectAccessible(page);
  await create(page);
  await button(page, 'Check everybody in').click();
  const tournament = await tournamentOf(page);
  await button(page, 'Start the knockout').click();
  // Seeds 4 and 5 both had byes, so their quarter-final starts at once.
  await expectStep(page, '4 games in play');
  await expect(page.locator('[data-pairing]')).toHaveCount(4);
  await expectAccessible(page);
  const phone = await newDevice(PHONE);
  await phone.goto(await tournament.deviceHref(1));
  await expect(phone.getByText('You are through.')).toBeVisible();
  const wall = await openWall(newDevice, tournament);
  await expect(wall.getByRole('listitem').filter({ hasText: 'Board' })).toHaveCount(8);

  await enter(page, tournament.boardOf(8).id, '5');
  await button(page, 'Start the next games').click();
  await expect.poll(() => tournament.boardOf(8).inMatch.stage).toBe('playoff');
  await expect(page.getByText('Round 1, play-off', { exact: true })).toBeVisible();
  await enter(page, tournament.boardOf(8).id, '5');
  await expectAccessible(page);
  await button(page, `${nameOf(9)} goes on`).click();
  await button(page, 'Start the next games').click();
  await expect(phone.getByText('Quarter-finals')).toBeVisible();
  await favoritesWin(tournament);
  await turnTo(wall, 'Knockout');
  await expect(wall.getByText('By the director’s choice')).toBeInViewport();
  await expectAccessible(wall);

  await button(page, 'Start the next games').click();
  await expect.poll(() => tournament.boardOf(1).round).toBe(3);
  const quarterFinal = tournament.view.pairings.find(
    ({ round, white, black }) => round === 2 && white + black === 10 && white * black === 9,
  );
  await page.getByRole('radio', { name: '2', exact: true }).check({ force: true });
  await enter(page, quarterFinal.id, quarterFinal.white === 9 ? '1' : '0');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^Semi-finals: .*Ada Okafor/]);
  await expectAccessible(page);
  await button(page, 'Change the result').click();
  await expect(phone.getByText('Your knockout is over.')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(phone.getByText('Semi-finals')).toBeVisible();

  do await favoritesWin(tournament);
  while (
    await tournament.send({ type: 'pair' }).then(
      () => true,
      () => false,
    )
  );
  await expect(phone.getByText('You won the knockout!')).toBeVisible();
  await button(page, 'Finish').click();
  await expect(page.getByRole('list', { name: 'Final', exact: true })).toContainText('For third place');
  await expectAccessible(page);
  await expect(wall.getByRole('listitem')).toHaveText([/Ada/, /Ben/, /Chloé/]);
  await phone.getByRole('region', { name: 'Bracket' }).scrollIntoViewIfNeeded();
  await expectAccessible(phone);
  await tab(page, 'Log').click();
  await expect(page.getByText('Chose who goes on from a level match')).toBeVisible();
  await page.goto(`/t/${tournament.id}/print?sheet=bracket`);
  await expect(page.getByRole('list', { name: 'Semi-finals' })).toBeVisible();
  await keepScreenshot(page);
  expect(await printedPages(page)).toBe(1);
});

test('an unattended knockout on screens goes through Armageddon to its end by itself', async ({
  newDevice,
  createTournament,
}) => {
  const tournament = await createTournament({
    settings: { boards: 'online', isUnattended: true, roundPauseMs: 0, clock: { initialMs: 300_000, incrementMs: 0 } },
    sections: [{ system: 'knockout', knockout: { playoffs: 0 } }],
    entries: field(3),
  });
  const phone = await newDevice(PHONE);
  await phone.goto(await tournament.deviceHref(1));
  await tournament.send({ type: 'pair' });
  await favoritesWin(tournament);
  await expect(phone.getByRole('heading', { name: /^Final · Board 1/ })).toBeVisible();
  await tournament.enterResults([], '1/2-1/2');
  await expect(phone.getByRole('heading', { name: /^Final, Armageddon/ })).toBeVisible();
  await expect(phone.getByText('With a draw, Black goes on.')).toBeVisible();
  await keepScreenshot(phone);
  await expect.poll(() => openBoards(tournament.view)).toHaveLength(1);
  await favoritesWin(tournament);
  await expect(phone.getByRole('heading', { level: 1 })).toContainText('Well played');
  expect(tournament.view.settings.isFinished).toBe(true);
});

test('a bracket of 64 fits the wall and paper, in parts', async ({ page, newDevice, createTournament }) => {
  const tournament = await createTournament({ sections: [{ system: 'knockout' }], entries: field(64) });
  await tournament.send({ type: 'pair' });
  const wall = await openWall(newDevice, tournament);
  await turnTo(wall, 'Knockout');
  await expect(wall.getByRole('list', { name: 'Round 1' }).getByRole('listitem').last()).toBeInViewport({
    ratio: 0.99,
  });
  await keepScreenshot(wall);
  await page.goto(`/t/${tournament.id}/print?sheet=bracket`);
  await expect(page.getByRole('list', { name: 'Round 1' }).getByRole('listitem')).toHaveCount(32);
  await keepScreenshot(page);
  expect(await printedPages(page)).toBeLessThanOrEqual(3);
});
