import { startServer } from '../../../../test/server.ts';
import { expect, expectAccessible, PHONE, test } from '../harness/index.ts';
import { button } from '../play/games.ts';

const GREEN = /rgb\(127, 169, 155\)/;
const BLUE = /rgb\(127, 163, 198\)/;

test('a board style applies at once, in other tabs and offline, and only its pieces are downloaded', async ({
  newDevice,
}) => {
  const server = await startServer();
  const page = await newDevice({ ...PHONE, baseURL: server.url, serviceWorkers: 'allow' });
  const other = await page.context().newPage();
  const board = other.locator('cg-board');
  const king = board.locator('piece.white.king');
  const sets = new Set();
  page.context().on('request', (request) => sets.add(/\/(\w+)\.[\w-]+\.svg$/.exec(request.url())?.[1]));
  try {
    await other.goto('/');
    await button(other, 'Two on this device').click();
    await expect(board).toHaveCSS('background-image', GREEN);
    await page.goto('/');
    await button(page, 'Language and board').click();
    await page.getByRole('radio', { name: 'Blue' }).check();
    await page.getByRole('radio', { name: 'Bold' }).check();
    await expect(page.getByRole('dialog').locator('piece.white.king')).toHaveCSS('background-image', /bold/);
    await page.getByLabel('Letters and numbers').uncheck();
    await expect(board).toHaveCSS('background-image', BLUE);
    await expect(king).toHaveCSS('background-image', /bold/);
    await expect(other.locator('coords.files')).toBeHidden();

    await page.emulateMedia({ contrast: 'more' });
    await expect(page.getByLabel('High contrast')).toBeChecked();
    await expect(page.locator('html')).toHaveCSS('color', 'rgb(0, 0, 0)');
    await expectAccessible(page);
    await page.getByLabel('High contrast').uncheck();
    await expect(page.locator('html')).toHaveCSS('color', 'rgb(34, 48, 47)');

    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    await expect.poll(() => page.evaluate(keptSets)).toEqual(['bold']);
    expect([...sets].filter(Boolean)).toEqual(['bold']);
  } finally {
    await server.stop();
  }

  await page.getByRole('radio', { name: 'Wooden' }).click();
  await expect(page.getByRole('alert')).toContainText('did not load');
  await expect(page.getByRole('radio', { name: 'Bold' })).toBeChecked();
  const pieces = other.waitForResponse(/bold/);
  await other.reload();
  expect((await pieces).ok()).toBe(true);
  await expect(board).toHaveCSS('background-image', BLUE);
});

async function keptSets() {
  const [version] = await caches.keys();
  const kept = await (await caches.open(version)).keys();
  return kept.flatMap(({ url }) => /\/(\w+)\.[\w-]+\.svg$/.exec(url)?.[1] ?? []);
}
