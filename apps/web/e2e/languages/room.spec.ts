import { startServer } from '../../../../test/server.ts';
import { expect, expectAccessible, PHONE, squareCentre, TABLET, test } from '../harness/index.ts';
import { button, createGame } from '../play/games.ts';

async function type(page, move: string) {
  await page.locator('form input[maxlength="20"]').fill(move);
  await page.keyboard.press('Enter');
}

test('one game in two languages: each types and reads its own letters, and the file stays standard', async ({
  server,
  newDevice,
}) => {
  const { id, invite } = await createGame(server);
  const [german, arabic] = [await newDevice({ locale: 'de-AT' }), await newDevice({ locale: 'ar' })];
  await german.goto(`/g/${id}#invite=${invite}`);
  await button(german, 'Mit Weiß spielen').click();
  await arabic.goto(`/g/${id}#invite=${invite}`);
  await button(arabic, 'اللعب بالأسود').click();

  await expect(german.getByText('Du bist dran')).toBeVisible();
  await type(german, 'Sf6');
  await expect(german.getByText(/^Sf6 /).first()).toBeVisible();
  await type(german, 'Sf3');
  await expect(button(arabic, 'Nf3')).toBeVisible();
  await type(arabic, 'Nc٦');
  await expect(button(german, 'Sc6')).toBeVisible();
  expect(await (await fetch(`${server.url}/api/games/${id}/pgn`)).text()).toContain('1. Nf3 Nc6');

  const left = async (san: string) => (await button(arabic, san).boundingBox()).x;
  expect(await left('Nf3')).toBeLessThan(await left('Nc6'));
  // Black sits at the bottom, so the h-file is on the left.
  expect((await squareCentre(arabic, 'h4')).x).toBeLessThan((await squareCentre(arabic, 'a4')).x);
  await expectAccessible(arabic);
});

test('a browser gets the first of its languages that there is, until the switch says otherwise', async ({
  newDevice,
}) => {
  const page = await newDevice({ ...PHONE, locale: 'ja' });
  const language = page.locator('html');
  await page.goto('/learn');
  await expect(language).toHaveAttribute('lang', 'en');
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['ja', 'fr-CA', 'en'] }));
  await page.reload();
  await button(page, 'Langue et échiquier').click();
  await expectAccessible(page);

  await page.context().setOffline(true);
  await button(page, 'Español').click();
  await expect(page.getByRole('alert')).toContainText('connexion');
  await page.context().setOffline(false);
  await button(page, 'Español').click();
  await expect(language).toHaveAttribute('lang', 'es');
  await page.goto('/c/new');
  await page.getByRole('textbox').fill('Club Roble');
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/c\/(?!new)/);
  await page.goto(`${new URL(page.url()).pathname}/rules`);
  await expect(page.getByText(/la mano/)).toBeVisible();
});

test('the language that was switched to works with no server', async ({ newDevice }) => {
  const server = await startServer();
  const tablet = await newDevice({ ...TABLET, baseURL: server.url, serviceWorkers: 'allow' });
  const kept = () =>
    tablet.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
  try {
    await tablet.goto('/');
    await tablet.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    const english = (await kept()).filter((url) => /-\w\w\/\d+\.js$/.test(url));
    expect(english.filter((url) => !url.includes('-en/'))).toEqual([]);
    await button(tablet, 'Language and board').click();
    await button(tablet, 'Deutsch').click();
    await expect(tablet.locator('html')).toHaveAttribute('lang', 'de');
    await expect
      .poll(async () => (await kept()).filter((url) => url.includes('-de/')).length, { timeout: 60_000 })
      .toBe(english.length);
  } finally {
    await server.stop();
  }
  await tablet.goto('/learn');
  await expect(tablet.getByRole('link', { name: /Bauer/ }).first()).toBeVisible();
});
