import { test, type Page } from '@playwright/test';
import { basename, join } from 'node:path';

let count = 0;

/** For a person to look through. Nothing is compared with them. */
export async function keepScreenshot(page: Page) {
  const folder = process.env.PAWNHALL_SCREENSHOTS;
  if (!folder) return;
  const { file, line, testId } = test.info();
  const name = `${basename(file, '.spec.ts')}-${line}-${testId.slice(-3)}-${String(++count).padStart(3, '0')}-${page.viewportSize().width}.png`;
  await page.screenshot({ path: join(folder, name) });
}
