import { doubleTap, expect, expectAccessible, PHONE, test } from '../harness/index.ts';

test('one tap opens a sample club with a wall, a table and a review, and the browser forgets it', async ({
  newDevice,
}) => {
  const page = await newDevice(PHONE);
  const [made, downloads] = [[], []];
  page.on('request', (request) => request.url().endsWith('/api/clubs/sample') && made.push(request));
  page.on('download', (download) => downloads.push(download));
  const button = page.getByRole('button', { name: 'See a sample club' });
  const mark = page.getByText('This is a sample club. Its people and results are invented.');
  const way = (name: string) => page.getByRole('region', { name: 'Have a look around' }).getByRole('link', { name });

  await page.goto('/');
  await button.scrollIntoViewIfNeeded();
  await doubleTap(button);
  await expect(mark).toBeVisible();
  await expect(way('Review')).toBeVisible();
  await expectAccessible(page);
  const address = page.url();

  await way('Projector').click();
  await expect(page.getByRole('heading', { name: 'Live' })).toBeVisible();
  await expect(mark).toBeVisible();
  await page.goBack();
  await way('Table').click();
  await expect(page.getByRole('row', { name: /Amara Okoye/ })).toBeVisible();
  await page.goBack();
  await way('Review').click();
  await expect(page.getByText('This leaves your bishop to the pawn on d4.')).toBeVisible({ timeout: 60_000 });

  await page.goto('/');
  await expect(page.getByRole('link', { name: /Sample chess club.*invented people/ })).toBeVisible();
  await button.click();
  await expect(page).toHaveURL(address);
  expect([made.length, downloads.length]).toEqual([1, 0]);

  await page.getByRole('button', { name: 'Add a player' }).click();
  await expect(page.getByRole('dialog')).toContainText('with anything that is added to it');
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Real Child');
  await page.keyboard.press('Enter');
  await expect(page.getByText('To keep your changes, download a backup')).toBeVisible();

  // The Worker's tests cover the server's side of this.
  await page.clock.setFixedTime(Date.now() + 25 * 60 * 60_000);
  await page.goto('/');
  await expect(button).toBeVisible();
  await expect(page.getByText('Sample chess club')).toBeHidden();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('secrets')))).toEqual([]);
  await page.goto(address);
  await expect(page.getByRole('heading', { name: 'This sample club has been deleted' })).toBeVisible();
});
