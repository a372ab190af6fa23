import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, expectAccessible, expectPiece, PHONE, test } from '../harness/index.ts';
import { today } from '../teach/helpers.ts';
import { button, downloaded, link, ROSTER, TestClub } from './helpers.ts';

test('the club’s page is turned on, framed on another site, and taken back', async ({ page, newDevice, server }) => {
  const club = await TestClub.create(server.url);
  await club.playMeeting('2026-01-08', 2);
  await club.send({ type: 'save-scoresheet', meeting: 1, pairing: 1, moves: ['d2d4', 'f7f5'] });
  await club.send({
    type: 'start-season',
    name: 'Cup',
    system: 'knockout',
    members: [1, 2, 3, 4],
    group: 1,
    date: today(),
  });
  await club.send({ type: 'start-meeting', date: today() });
  await club.pair();

  await page.goto(club.href('/settings'));
  await button(page, 'Turn the page on').click();
  await page.getByLabel('A new notice').fill('Bring a <b>pencil</b>.');
  await button(page, 'Post it').click();
  await button(page, 'Add dates').click();
  await page.getByLabel('First day').fill('2099-01-01');
  await page.getByLabel('Weeks in a row').fill('3');
  await page.getByLabel('Time, if any').fill('15:30');
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Add').click();
  await button(page, /^Remove: Thu,? 8 January/).click();
  await page.getByText('Show it on your own site').click();
  await expectAccessible(page);
  const address = (await link(page, 'Open').getAttribute('href'))!;

  const phone = await newDevice(PHONE);
  await phone.goto(address);
  await expect(phone.getByText('Bring a <b>pencil</b>.')).toBeVisible();
  await expect(phone.getByText(/January.*15:30/)).toHaveCount(2);
  await expect(phone.getByRole('rowheader', { name: /^Ada O/ })).toBeVisible();
  expect(await phone.content()).not.toMatch(/Marsh|Núñez/);
  await expectAccessible(phone);
  const calendar = await downloaded(phone, () => link(phone, 'Download the dates').click());
  expect(calendar.text.match(/DTSTART:.*/g)).toEqual(['DTSTART:20990101T153000', 'DTSTART:20990115T153000']);
  await link(phone, 'Playing now').click();
  await expect(phone.getByText('Going on')).toBeVisible();
  await expectAccessible(phone);
  await phone.getByRole('tab', { name: 'Standings' }).click();
  await expectAccessible(phone);
  await phone.goBack();
  await link(phone, /^Cup/).click();
  await expect(phone.getByRole('heading', { name: /^Cup/ })).toBeVisible();

  const frameOf = (path: string) =>
    `<iframe title="Club" width="1000" height="700" src="${server.url}${path}"></iframe>`;
  const site = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html').end(frameOf(address) + frameOf(club.href('/settings')));
  }).listen(0, '127.0.0.1');
  await once(site, 'listening');
  try {
    const visitor = await (await page.context().browser()!.newContext()).newPage();
    await visitor.goto(`http://127.0.0.1:${site.address().port}`);
    const frame = visitor.frameLocator('iframe >> nth=0');
    await frame.getByRole('link', { name: /8 January 2026/ }).click();
    await frame.getByRole('listitem').getByRole('link').click();
    await frame.getByRole('button', { name: 'f5', exact: true }).click();
    await expectPiece(frame, 'f5', 'black pawn');
    await phone.goto(visitor.frames()[1]!.url());
    await expectPiece(phone, 'd2', 'white pawn');
    await expectAccessible(phone);
    expect(visitor.frames()[2]!.url()).not.toContain(club.id);
    await visitor.context().close();
  } finally {
    site.close();
  }

  await button(page, 'Replace the public link').click();
  await button(page.getByRole('dialog'), 'Replace the public link').click();
  await expect(link(page, 'Open')).not.toHaveAttribute('href', address);
  await phone.reload();
  await expect(phone.getByText('This page is not open')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(link(page, 'Open')).toHaveAttribute('href', address);
});

test('an adults’ club has whole names, no teacher and no mascot', async ({ page, newDevice }) => {
  await page.goto('/c/new');
  await page.getByLabel('Name of the club').fill('Town Chess Club');
  await page.getByRole('radio', { name: 'Adults' }).check();
  await expectAccessible(page);
  const file = await downloaded(page, () => button(page, 'Create and save my link').click());
  const club = new TestClub(file.text);
  await page.getByLabel('Paste or type the players').fill(ROSTER);
  await button(page, 'Add 24 players').click();
  await button(page, 'Start the meeting').waitFor();
  const texts = [file.text];
  for (const section of ['Teach', 'Rules', 'Settings', 'Meetings']) {
    await link(page, section).click();
    await expect(link(page, section)).toHaveAttribute('aria-current', 'page');
    texts.push(await page.locator('main').innerText());
  }

  const member = await newDevice(PHONE);
  await member.goto(`/join#${(await club.read()).links.joinCode}`);
  await expect(member.getByText('FIDE Laws of Chess')).toBeVisible();
  await expectAccessible(member);
  texts.push(await member.locator('main').innerText());
  await button(page, 'Start the meeting').click();
  await button(member, "Ada O'Marsh").click();
  await link(member, /^Homework and practice/).click();
  await expect(member.getByText('The course starts with the pawns.')).toBeVisible();
  await expect(member.locator('.speech > svg')).toHaveCount(0);
  await expectAccessible(member);
  expect(texts.join('\n').match(/.*(teacher|child|___).*/gi)).toBeNull();
});

test('a rule with a blank is shown to nobody until it is filled in', async ({ page, newDevice, server }) => {
  const club = await TestClub.create(server.url);
  await club.send({ type: 'configure', settings: { houseRules: ['Call your teacher ________.', 'Be kind.'] } });
  const tablet = await newDevice(PHONE);
  await tablet.goto(`/join#${(await club.read()).links.joinCode}`);
  await page.goto(club.href('/rules'));
  for (const screen of [tablet, page]) await expect(screen.getByRole('listitem')).toHaveText(['Be kind.']);
  await expectAccessible(page);
  await button(page, 'Edit').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('Be kind.');
  await button(page, 'Save').click();
  await page.getByLabel('What should the children call you?').fill('Ms Oak');
  await button(page, 'Fill in').click();
  await expect(tablet.getByRole('listitem')).toHaveText(['Call your teacher Ms Oak.', 'Be kind.']);
});
