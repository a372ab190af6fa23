import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, PROJECTOR, TABLET, test } from '../harness/index.ts';
import { button, link, nameOf, TestClub } from './helpers.ts';

async function openDesk(page: Page, club: TestClub) {
  const { id } = await club.meeting();
  await page.goto(`/t/${id}#key=${club.secret}`);
  await expect(link(page, /^Projector/)).toBeVisible();
  return id;
}

async function join(tablet: Page, club: TestClub) {
  await tablet.goto(`/join#${(await club.read()).links.joinCode}`);
  await expect(button(tablet, /^Ada O/)).toBeVisible();
}

test('a meeting that was only opened is attended by nobody', async ({ page, server }) => {
  const club = await TestClub.create(server.url);
  await club.playMeeting('2027-01-07');
  await club.send({ type: 'start-meeting', date: '2027-01-14' });
  await page.goto(club.href());
  await expect(button(page, /No round paired yet/)).toBeVisible();
  await link(page, 'Table').click();
  await expect(page.getByText(/^1 meeting\b/)).toBeVisible();
});

test('last week’s wall and tablet move on, and the parents’ page only says that there is a new meeting', async ({
  newDevice,
  server,
}) => {
  const club = await TestClub.create(server.url);
  await club.send({ type: 'start-meeting', date: '2027-01-07' });
  await club.pair();
  const { id } = await club.meeting();
  const [wall, parent, tablet] = [await newDevice(PROJECTOR), await newDevice(PHONE), await newDevice(TABLET)];
  await wall.goto(`/t/${id}/wall#key=${club.secret}`);
  await parent.goto(`/t/${id}`);
  await join(tablet, club);
  await expect(wall.getByText(/Round 1/).first()).toBeVisible();
  await expect(parent.getByRole('tab', { name: 'Games' })).toBeVisible();

  const { tournament: next } = await club.send({ type: 'start-meeting', date: '2027-01-14' });
  await expect(wall).toHaveURL(new RegExp(`/t/${next}/wall$`));
  await expect(wall.getByRole('img', { name: /QR/ })).toBeVisible();
  await expect(tablet).toHaveURL(new RegExp(`/t/${next}$`));
  await expect(parent.getByText('ask for its link')).toBeVisible();
  await expectAccessible(parent);

  await test.step('a wall with only the parents’ link stays, as does one that the old desk opens', async () => {
    await parent.goto(`/t/${id}/wall`);
    await expect(parent.getByText('The club has started a newer one.')).toBeVisible();
    await wall.goto(`/t/${id}`);
    await expect(link(wall, 'Go to the club')).toBeVisible();
    await expectAccessible(wall);
    await wall.goto((await link(wall, /^Projector/).getAttribute('href'))!);
    await expect(wall.getByText('The club has started a newer one.')).toBeVisible();
    await expectAccessible(wall);
    expect([parent.url(), wall.url()]).toEqual([expect.stringContaining(id), expect.stringContaining(id)]);
  });
});

test('the roster follows a name corrected at the desk, and an entry that is undone', async ({
  page,
  newDevice,
  server,
}) => {
  const club = await TestClub.create(server.url);
  await club.send({ type: 'start-meeting', date: '2027-01-07' });
  const roster = await newDevice(PHONE);
  await roster.goto(club.href('/roster'));
  await openDesk(page, club);
  await page.getByRole('button', { name: nameOf(2) }).click();
  await page.getByText('Name and details').click();
  await page.getByLabel('Name', { exact: true }).fill('Benedict Stone');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(link(roster, /^Benedict Stone/)).toBeVisible();
  await button(page, 'Undo').click();
  await expect(link(roster, new RegExp(`^${nameOf(2)}`))).toBeVisible();

  const { version } = await club.sendToMeeting({ type: 'add-players', entries: [{ name: 'Uma Reed' }] });
  await expect(link(roster, /^Uma Reed/)).toBeVisible();
  await club.sendToMeeting({ type: 'undo', version });
  await expect(link(roster, /^Uma Reed/)).toBeHidden();
});

test('when a meeting under way is deleted, every screen has a way on', async ({ page, newDevice, server }) => {
  const club = await TestClub.create(server.url);
  await club.send({ type: 'start-meeting', date: '2027-01-07' });
  await club.pair();
  const id = await openDesk(page, club);
  const [wall, parent, tablet] = [await newDevice(PROJECTOR), await newDevice(PHONE), await newDevice(TABLET)];
  await wall.goto(`/t/${id}/wall#key=${club.secret}`);
  await parent.goto(`/t/${id}`);
  await join(tablet, club);
  await button(tablet, /^Ada O/).click();
  await button(tablet, 'We both play on this screen').click();
  await expect(tablet.getByRole('timer').first()).toBeVisible();
  await expect(wall.getByRole('img', { name: /QR/ })).toBeVisible();
  await expect(parent.getByRole('tab', { name: 'Games' })).toBeVisible();

  await club.send({ type: 'delete-meeting', meeting: 1 });
  await expect(tablet.getByText('This device is in the club.')).toBeVisible();
  await expect(wall.getByText('It shows the next meeting as soon as that starts.')).toBeVisible();
  await expect(parent.getByRole('heading', { name: 'The organiser has deleted this' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'This meeting has been deleted' })).toBeVisible();
  for (const screen of [page, wall]) await expectAccessible(screen);

  await tablet.goto(`/t/${id}`);
  await expect(tablet.getByText('This device is in the club.')).toBeVisible();
  await link(page, 'Go to the club').click();
  await button(page, 'Start the meeting').click();
  await expect(button(tablet, /^Ada O/)).toBeVisible();
  await expect(wall).toHaveURL(new RegExp(`/t/${(await club.meeting()).id}/wall$`));
});
