import { newSecret } from '@pawnhall/protocol/client';
import { button, link, nameOf, TestClub } from '../club/helpers.ts';
import { expect, expectAccessible, PHONE, playMoves, TABLET, tapMove, test, unreliableLine } from '../harness/index.ts';
import { joinAs, shortNameOf, today } from './helpers.ts';

const MATE = '[Event "Back rank"]\n[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Ra8# *';

async function move(page, uci: string) {
  await page.locator('[data-fen].movable').waitFor();
  await tapMove(page, uci);
}

test('homework is set, done at home, partly offline, and seen by the teacher', async ({ page, newDevice, server }) => {
  const club = await TestClub.create(server.url);
  const family = newSecret();
  await club.send({ type: 'share-member', member: 1, secret: family });

  await test.step('the teacher sets a lesson, puzzles and a position for one group', async () => {
    await page.goto(club.href('/teach'));
    await button(page, 'Add PGN or FEN').click();
    await page.getByRole('textbox').fill(MATE);
    await button(page, 'Add 1 lesson').click();
    await button(page, 'Back rank').waitFor();
    await button(page, 'Set homework').click();
    await page.getByRole('combobox', { name: /^For/ }).selectOption({ label: 'Chess' });
    await page.getByLabel('Add a lesson of the course').selectOption('one-step');
    await page.getByLabel('How many puzzles').fill('2');
    await page.getByLabel('How many puzzles').blur();
    await page.getByLabel('Add puzzles').selectOption('mate-in-1');
    await expect(page.getByText('2 exercises')).toBeVisible();
    await page.getByLabel('Add one of your own').selectOption({ label: 'Back rank' });
    await expect(page.getByText('1 exercise', { exact: true })).toBeVisible();
    await page.reload();
    await button(page, 'Set homework').click();
    await expectAccessible(page);
    await button(page, 'Set it').click();
    await page.getByRole('link', { name: /Back rank/ }).click();
    await expect(page.getByText('0 of 16 have done it all')).toBeVisible();
  });

  const home = await newDevice(PHONE);
  const line = await unreliableLine(home);
  const row = page
    .getByRole('row')
    .filter({ hasText: nameOf(1) })
    .getByRole('img');

  await test.step('at home, on a phone that already has a star', async () => {
    await home.addInitScript(
      () => (localStorage['pawnhall.learn.v1'] = '{"solved":["double-step/jump"],"puzzlesSolved":3}'),
    );
    await home.goto(`/c/${club.id}/family/1#key=${family}`);
    await link(home, /^Back rank/).waitFor();
    await expectAccessible(home);
    await link(home, /^Back rank/).click();
    await move(home, 'a1a7');
    await button(home, 'Try again').click();
    await move(home, 'a1a8');
    await expect(row.nth(2)).toHaveAccessibleName('1 of 1 solved, 1 got wrong');
    await expectAccessible(home);
    await button(home, /^Next/).click();
    await link(home, 'Back to my homework').click();
    await button(home, 'They are mine').waitFor();
    await expectAccessible(home);
    await button(home, 'They are mine').click();

    const [{ tasks }] = (await club.read('/homework')).homework;
    await link(home, /^Puzzles: /).click();
    for (const { moves } of tasks[1].positions) {
      await move(home, moves[0]);
      await button(home, /^Next/).click();
    }
    await link(home, 'Back to my homework').click();
    await expect(row.nth(1)).toHaveAccessibleName('2 of 2 solved, 0 got wrong');
  });

  await test.step('what is done offline arrives later, even after a reload', async () => {
    line.cut();
    await home.locator('a.button[href$=one-step]').first().click();
    await move(home, 'e3e4');
    await button(home, 'Next').click();
    await playMoves(home, home, 'c3c4 c4c5 f3f4 f4f5 f5f6');
    await button(home, 'Next').click();
    await button(home, 'No').click();
    await home.goto('/learn');
    await expect(home.getByText('All done')).toBeVisible();
    await expect(home.getByText('goes to the club as soon as')).toBeVisible();
    await expect(row.first()).toHaveAccessibleName('0 of 3 solved, 0 got wrong');
    line.restore();
    await home.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByText('1 of 16 have done it all')).toBeVisible();
    await expect(page.getByText('1 of 1 got it wrong')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('it is on the child’s page, and on a tablet only while that has her name', async () => {
    await link(page, nameOf(1)).click();
    await expect(page.getByText('6 puzzles')).toBeVisible();
    await expectAccessible(page);
    await club.send({ type: 'start-meeting', date: today() });
    const tablet = await joinAs(await newDevice(TABLET), club, 1);
    await link(tablet, /^Homework and practice for Ada/).click();
    await expect(tablet.getByText('All done')).toBeVisible();
    await expectAccessible(tablet);
    await tablet.goBack();
    await button(tablet, /^Not /).click();
    await button(tablet, shortNameOf(2)).click();
    await link(tablet, /^Homework and practice for Ben/).click();
    await expect(link(tablet, /^Back rank/).getByRole('img')).toHaveAccessibleName('0 of 1 solved');
  });

  await test.step('the hardest goes on the board, and deleting can be undone', async () => {
    await page.goBack();
    await button(page, 'Delete').click();
    await button(page, 'Undo').click();
    await page.getByRole('link', { name: /^.+Back rank/ }).click();
    await page.setViewportSize(PHONE.viewport);
    await button(page, 'Put on the board').waitFor();
    await expectAccessible(page);
    await button(page, 'Put on the board').click();
    await expect(page.locator('[data-fen]')).toHaveAttribute('data-fen', /^6k1/);
  });
});
