import { openBoards } from '@pawnhall/tournament/tournament';
import { button, field, test } from '../desk/fixtures.ts';
import { expect, expectAccessible, keepScreenshot, PHONE, playMoves } from '../harness/index.ts';
import { chooseFormat, create, enter, openWall, paste } from './helpers.ts';

test('a classroom arena on wood: players tap results, the wall names the next board, and time runs out', async ({
  page,
  newDevice,
  tournamentOf,
}) => {
  await paste(page, 24);
  await chooseFormat(page, 'arena');
  await page.getByLabel('Minutes', { exact: true }).fill('20');
  await page.getByLabel('After two wins in a row').check();
  await create(page);
  await button(page, 'Check everybody in').click();
  const tournament = await tournamentOf(page);
  await button(page, 'Start the arena').click();
  await expect(page.getByRole('heading', { name: /(20:00|19:\d\d) left · 12 games in play/ })).toBeVisible();
  const [wall, phone] = [await openWall(newDevice, tournament), await newDevice(PHONE)];
  await phone.goto(await tournament.deviceHref(1));
  await button(phone, 'I won').click();
  await phone.getByRole('dialog').getByRole('button', { name: /^Yes/ }).click();
  await expect(phone.getByText('Your next game is coming.')).toBeVisible();
  await expect(wall.getByText(/^Free: .*Ada/)).toBeVisible();
  await expectAccessible(phone);

  await enter(page, 7, '1');
  await expect(phone.getByRole('heading', { name: /^Board (1|7)$/ })).toBeVisible({ timeout: 15_000 });
  await expect(wall.getByRole('listitem').first()).toHaveText(/Board\s*(1|7)\s.*/);
  await expect(wall.getByRole('listitem').filter({ hasText: 'Board' }).last()).toBeInViewport({ ratio: 0.99 });
  await expect(wall.getByRole('timer')).toHaveText(/19:\d\d/);
  for (const screen of [page, wall, phone]) await expectAccessible(screen);

  await button(phone, 'Take a break').click();
  await enter(page, tournament.boardOf(1).id, '5');
  await expect(phone.getByText('You are on a break.')).toBeVisible();
  await button(phone, 'I want to play').click();
  await expect.poll(() => tournament.player(1).attendance).toBe('present');

  await button(page, 'Stop pairing').click();
  await expect(wall.getByRole('timer')).toHaveText('Time is up');
  await tournament.enterResults();
  await expect(phone.getByText('Time is up. Well played!')).toBeVisible();
  await button(page, 'Finish').click();
  await expect(page.getByText('Final standings')).toBeVisible();
  await expectAccessible(page);
  await expect(wall.getByRole('heading', { level: 1 })).not.toHaveText('Arena');
});

test('an unattended arena on screens pairs again after a mate, and finishes when its time is up', async ({
  newDevice,
  createTournament,
}) => {
  const tournament = await createTournament({
    settings: { boards: 'online', isUnattended: true, clock: { initialMs: 300_000, incrementMs: 0 } },
    sections: [{ system: 'arena' }],
    entries: field(2),
  });
  const [ada, ben] = [await newDevice(PHONE), await newDevice(PHONE)];
  await ada.goto(await tournament.deviceHref(1));
  await ben.goto(await tournament.deviceHref(2));
  await tournament.send({ type: 'pair' });
  await expect(ada.getByRole('heading', { name: /^Arena · Board 1 · .*White/ })).toBeVisible();
  await playMoves(ada, ben, 'f2f3 e7e5 g2g4 d8h4');
  await keepScreenshot(ada);
  await expect(ada.getByRole('heading', { name: /^Arena · Board 1 · .*Black/ })).toBeVisible({ timeout: 15_000 });
  await expect(ben.getByText('Place 1 · 1 point')).toBeVisible();
  await tournament.send({ type: 'edit-section', section: 1, setup: { durationMs: 1000 } });
  expect(openBoards(tournament.view)).toHaveLength(1);
  await tournament.enterResults();
  await expect(ben.getByRole('heading', { level: 1 })).toContainText('Well played');
});

test('the wall of a large arena lists everybody by name too', async ({ newDevice, createTournament }) => {
  const entries = Array.from({ length: 140 }, (_, at) => ({ name: `Child${at} Lee`, attendance: 'present' as const }));
  const tournament = await createTournament({ sections: [{ system: 'arena' }], entries });
  await tournament.send({ type: 'pair' });
  const wall = await openWall(newDevice, tournament);
  await expect(wall.getByRole('listitem').filter({ hasText: 'Board' }).last()).toBeInViewport({ ratio: 0.99 });
  await keepScreenshot(wall);
  const names = new Set();
  while (names.size < entries.length) {
    await wall.keyboard.press('ArrowRight');
    await expect(wall.getByRole('heading', { level: 1 })).not.toHaveText('Arena');
    for (const line of await wall.getByRole('listitem').allTextContents()) names.add(/Child\d+/.exec(line)[0]);
  }
});
