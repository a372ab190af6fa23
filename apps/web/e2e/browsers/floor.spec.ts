import { fileURLToPath } from 'node:url';
import { checkBuild } from '../../compat/check/check-build.ts';
import { expect, keepScreenshot, PHONE, test } from '../harness/index.ts';

test('no built script, worker or style sheet needs a browser that is newer than the floor', () => {
  const { files, faults } = checkBuild(fileURLToPath(new URL('../../build', import.meta.url)));
  expect(faults, 'docs/browsers.md says what to do').toEqual([]);
  for (const kind of ['-en/', '/workers/', '/polyfills/', '.css', 'service-worker.js']) {
    expect(files).toContainEqual(expect.stringContaining(kind));
  }
});

test('a browser below the floor is told so, keeps its link and never starts the app', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  await page.addInitScript(() => {
    // As before 2021, an error has no cause.
    window.Error = new Proxy(Error, { construct: (Real, [message]) => new Real(message) });
  });
  await page.goto('/join#ABCD-EFGH');
  await expect(page.getByRole('heading')).toHaveText('This browser is too old for Pawnhall');
  await expect(page.getByText('iOS or Safari 15, Chrome or Edge 93, or Firefox 91')).toBeVisible();
  await expect(page.locator('#app')).toHaveCount(0);
  await expect(page).toHaveURL(/#ABCD-EFGH$/);
  await keepScreenshot(page);
});

test('only an old browser downloads the polyfills', async ({ newDevice }) => {
  async function polyfillsLoaded(makeOld = () => {}) {
    const page = await newDevice();
    const loaded = [];
    page.on('request', (request) => loaded.push(...(/polyfills\/(\w+)/.exec(request.url())?.slice(1) ?? [])));
    await page.addInitScript(makeOld);
    await page.goto('/');
    await expect(page.getByRole('button', { name: 'Play a friend' })).toBeVisible();
    await expect(page.getByText('too old')).toBeHidden();
    expect(await page.evaluate(() => [2, 1].toSorted())).toEqual([1, 2]);
    return loaded.sort();
  }
  expect(await polyfillsLoaded()).toEqual([]);
  expect(await polyfillsLoaded(() => void delete Array.prototype.toSorted)).toEqual(['language', 'page']);
});
