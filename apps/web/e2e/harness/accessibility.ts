import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { keepScreenshot } from './screenshots.ts';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Once for each document, since loading axe costs about as much as running it. */
async function loadAxe(page: Page) {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => !window.axe)) await frame.evaluate(`${AXE};0`);
  }
}

/** No axe violations in light or dark, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page: Page) {
  // The document can finish loading before the app has drawn anything.
  await page.locator('main').first().waitFor({ state: 'attached' });
  await loadAxe(page);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Only colours differ in the dark.
    const options = { resultTypes: ['violations'], ...(colorScheme === 'dark' && { runOnly: ['color-contrast'] }) };
    const violations = await page.evaluate(async (chosen) => (await window.axe.run(chosen)).violations, options);
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `axe, ${colorScheme}`).toEqual([]);
  }
  await keepScreenshot(page);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, 'sideways overflow').toBe(0);
}
