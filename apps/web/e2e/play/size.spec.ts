import { inLanguage, MOST_GZIPPED_BYTES, recordScripts, totalOf } from '../../../../test/game-page-size.ts';
import { LANGUAGES } from '../../src/lib/i18n/languages.ts';
import { expect, playMoves, test } from '../harness/index.ts';
import { button, createGame, result } from './games.ts';

test('an invited player joins and plays a whole game within the budget for JavaScript', async ({
  page,
  newDevice,
  server,
}) => {
  const { id, invite } = await createGame(server, { clock: { initialMs: 600_000, incrementMs: 0 } });
  const invited = await newDevice();
  const loaded = recordScripts(invited);

  await page.goto(`/g/${id}#invite=${invite}`);
  await button(page, 'Play as White').click();
  await invited.goto(`/g/${id}#invite=${invite}`);
  await button(invited, 'Play as Black').click();
  await playMoves(page, invited, 'f2f3 e7e5 g2g4 d8h4');
  await expect(result(invited)).toContainText('Black wins');

  for (const { code } of LANGUAGES) {
    const scripts = await inLanguage(await loaded(), code);
    const total = totalOf(scripts, 'gzippedBytes');
    const list = scripts.map(({ url, gzippedBytes }) => `${gzippedBytes} ${url}`).join('\n');
    expect(total, 'no script was recorded').toBeGreaterThan(0);
    expect.soft(total, `Bytes gzipped:\n${list}`).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
  }
});

test('the router, which is given JSON in place of devalue, goes back and forward', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Two on this device').click();
  await expect(page.getByText('White to move')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Play a friend')).toBeVisible();
  await page.goForward();
  await expect(page.getByText('White to move')).toBeVisible();
});
