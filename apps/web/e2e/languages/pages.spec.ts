import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOCALES } from '../../i18n/fill-in.ts';
import { TestClub } from '../club/helpers.ts';
import { expect, keepScreenshot, PHONE, PROJECTOR, test } from '../harness/index.ts';
import { AREAS, tour } from '../tour.ts';
import { clippedText, latinWords } from './inspect.ts';
import { speakPseudoLanguage } from './pseudo.ts';

const GIVEN = 'ليلى عمر سارة يوسف مريم خالد نور آدم هدى زيد ريم سامي'.split(' ');
const ARABIC_ROSTER = GIVEN.map(
  (name, index) => `${name} الحسن، ${9 + (index % 2)}، ${index < 8 ? 'شطرنج' : 'لعبة البيادق'}`,
);
const ARABIC_CLUB = { name: 'نادي النخيل', names: { chess: 'شطرنج', pawnGame: 'لعبة البيادق', term: 'الفصل الأول' } };

/** Such as Stockfish, which the Arabic catalogues themselves write in Latin letters. */
const KEPT_WORDS = new Set(
  readdirSync(join(LOCALES, 'ar')).flatMap(
    (file) =>
      readFileSync(join(LOCALES, 'ar', file), 'utf8')
        .replace(/^(?!msgstr).*|^msgstr|\{\w+(, \w+,?)?|[\w-]+ \{/gm, '')
        .match(/[A-Za-z]+/g) ?? [],
  ),
);

/** Looks at the page, and then at each of its tabs. */
async function inEachTab(page: Page, route: string, look: () => Promise<void>) {
  await page.setViewportSize((/wall|projector/.test(route) ? PROJECTOR : PHONE).viewport);
  await look();
  for (const tab of await page.locator('[role=tab][aria-selected=false]').elementHandles()) {
    await tab.evaluate((element) => element.click());
    await look();
  }
}

for (const [area, routes] of Object.entries(AREAS)) {
  test(`in a lengthened language, no ${area} page clips its wording`, async ({ server, newDevice }) => {
    const page = await newDevice(PHONE);
    await speakPseudoLanguage(page);
    await tour(page, await TestClub.create(server.url), routes, (route) =>
      inEachTab(page, route, async () => {
        await expect(page.locator('#app')).toContainText('ë');
        await keepScreenshot(page);
        expect.soft(await clippedText(page, /ë/), route).toEqual([]);
      }),
    );
  });

  test(`in Arabic, every ${area} page runs right to left, with no text from outside the catalogues`, async ({
    server,
    newDevice,
  }) => {
    const page = await newDevice({ ...PHONE, locale: 'ar-EG' });
    const scripts = new Set();
    page.on('request', (request) => scripts.add(/-(\w+)\/\d+\.js$/.exec(request.url())?.[1] ?? 'ar'));
    const club = await TestClub.create(server.url, ARABIC_ROSTER.join('\n'), ARABIC_CLUB);
    await tour(page, club, routes, (route) =>
      inEachTab(page, route, async () => {
        await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
        await keepScreenshot(page);
        expect
          .soft(
            (await latinWords(page)).filter((word) => !KEPT_WORDS.has(word)),
            route,
          )
          .toEqual([]);
        expect.soft(await clippedText(page, /^(?!.*(الحسن| ح\.|النخيل)).*\p{sc=Arabic}/u), route).toEqual([]);
      }),
    );
    expect([...scripts]).toEqual(['ar']);
  });
}

test('clipped text and stray English are found', async ({ page }) => {
  await page.setContent(`<div id="app"><p style="width:3em;overflow:hidden;white-space:nowrap">Cutë shortë</p>
    <button style="width:2em;white-space:nowrap" aria-label="Close">Spillingë</button><p>Wholeë</p></div>`);
  expect(await clippedText(page, /ë/)).toEqual(['Cutë shortë', 'Spillingë']);
  expect(await latinWords(page)).toContain('Close');
});
