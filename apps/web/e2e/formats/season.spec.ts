import { boardResultOf } from '@pawnhall/tournament/tournament';
import { TestTournament } from '../../../../test/tournament.ts';
import { printedPages } from '../club/helpers.ts';
import { button, expectStep, field, nameOf, tab, test, tick } from '../desk/fixtures.ts';
import { expect, expectAccessible, keepScreenshot, PHONE, playMoves } from '../harness/index.ts';
import { chooseFormat, create, enter, favoritesWin, openWall, paste, turnTo } from './helpers.ts';

test('a club championship: dated fixtures, a game postponed and played from home, and the finish', async ({
  page,
  newDevice,
  tournaments,
  server,
  request,
}) => {
  const secret = 'teacher-secret-for-the-season';
  const roster = [1, 2, 3, 4].map(nameOf).join('\n');
  const made = await request.post(`${server.url}/api/clubs`, {
    headers: { Authorization: `Bearer ${secret}` },
    data: { name: 'Oak Lane', roster },
  });
  const club = `/c/${(await made.json()).id}`;
  await page.goto(`${club}#key=${secret}`);
  const code = await page.locator('.code strong').textContent();
  await button(page, 'Start a competition').click();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await tab(page, 'Settings').click();
  await page.getByText('Days of the rounds').click();
  await page.getByLabel('Round 1').fill('2027-01-07');
  await expect(page.getByText('Saved', { exact: false }).last()).toBeVisible();
  await button(page, /week/).click();
  await expect(page.getByLabel('Round 3')).toHaveValue('2027-01-21');
  const id = new URL(page.url()).pathname.split('/')[2];
  await page.goto(`/t/${id}/print?sheet=fixtures`);
  await expect(page.getByRole('table', { name: /Round 3 · .*21/ }).getByRole('row')).toHaveCount(2);
  await keepScreenshot(page);
  expect(await printedPages(page)).toBe(1);

  await page.goto(`/t/${id}`);
  const tournament = new TestTournament(server.url, id, secret);
  tournaments.push(tournament);
  await button(page, 'Pair round 1').click();
  await button(page, 'Publish round 1').click();
  await enter(page, 2, '1');
  await button(page, 'Pair round 2').click();
  await expectAccessible(page);
  await button(page, 'Postpone this game').click();
  await button(page, 'Publish round 2').click();
  await expect(page.locator('[data-pairing="1"]')).toContainText('Postponed');
  await expectAccessible(page);

  const tablet = await newDevice(PHONE);
  await tablet.goto(`/join#${code}`);
  await button(tablet, 'Club championship').click();
  await tablet.getByRole('button', { name: /^Ada/ }).click();
  await expect(tablet.getByText(/Round 2/).first()).toBeVisible();

  await page.locator('[data-pairing="1"]').click();
  await button(page, 'Date and links').click();
  await button(page, 'Make links to play from home').click();
  const homes = [await newDevice(PHONE), await newDevice(PHONE)];
  for (const [at, home] of homes.entries())
    await home.goto(
      await page
        .getByLabel(/^Link for/)
        .nth(at)
        .inputValue(),
    );
  await expectAccessible(page);
  await button(page, 'Close').click();
  await playMoves(homes[0], homes[1], 'f2f3 e7e5 g2g4 d8h4');
  await expect.poll(() => boardResultOf(tournament.view.pairings[0])).toBe('0-1');

  await favoritesWin(tournament);
  await button(page, 'Pair round 3').click();
  await button(page, 'Publish round 3').click();
  await expect.poll(() => tournament.view.rounds).toHaveLength(3);
  await favoritesWin(tournament);
  await button(page, 'Finish').click();
  await expectStep(page, 'The tournament is finished');
  await page.goto(club);
  await expect(button(page, /^Club championship/)).toContainText('6 games');
  await expectAccessible(page);

  await button(page, 'Start the meeting').click();
  await button(page, 'Format').click();
  await chooseFormat(page, 'knockout');
  await button(page, 'Start the knockout').click();
  await expectStep(page, '2 games in play');
});

test('a Keizer ladder: different people each week, and each score opens to its arithmetic', async ({
  page,
  tournamentOf,
}) => {
  await paste(page, 6);
  await chooseFormat(page, 'keizer');
  await create(page);
  await button(page, 'Check everybody in').click();
  const tournament = await tournamentOf(page);
  for (const round of [1, 2]) {
    await button(page, `Pair round ${round}`).click();
    await button(page, `Publish round ${round}`).click();
    await expect.poll(() => tournament.view.rounds).toHaveLength(round);
    await favoritesWin(tournament);
    await tab(page, 'Players').click();
    await tick(page, 1).uncheck();
    await expect.poll(() => tournament.player(1).attendance).toBe('expected');
  }
  await button(page, 'Finish').click();
  await expect(page.getByText(/A win adds the opponent’s value/)).toBeVisible();
  await button(page, nameOf(1)).click();
  await page.getByText('How the score adds up').click();
  await expect(page.getByRole('dialog').getByRole('row', { name: /Away/ })).toContainText('9 × 0.33 = 2.97');
  await expectAccessible(page);
});

test('an unattended double round robin runs to its end, and the wall has the schools’ table', async ({
  newDevice,
  createTournament,
}) => {
  const tournament = await createTournament({
    settings: { boards: 'online', isUnattended: true, roundPauseMs: 0, schoolTableSize: 2 },
    sections: [{ system: 'double-round-robin' }],
    entries: field(4, (player) => ({ school: player % 2 ? 'Oak Lane' : 'Elm Park' })),
  });
  const wall = await openWall(newDevice, tournament);
  await tournament.send({ type: 'pair' });
  for (let round = 1; round <= 6; round++) {
    await expect.poll(() => tournament.view.rounds).toHaveLength(round);
    await favoritesWin(tournament);
  }
  await expect(wall.getByRole('listitem').first()).toHaveText(/Ada O\.\s*1\s*6 points/);
  await turnTo(wall, 'Schools');
  await expect(wall.getByRole('listitem')).toHaveText([/1\s*Oak Lane\s*8/, /2\s*Elm Park\s*4/]);
});
