import type { Page } from '@playwright/test';
import { countTaps, expect, expectAccessible, PHONE, test } from '../harness/index.ts';
import { clubMeeting, entries, playedTournament } from './tournaments.ts';

const SHEETS = ['Pairings by board', 'Pairings by name', 'Result slips', 'Standings', 'Crosstable', 'Scoresheet'];

const show = (page: Page, sheet: string) => page.getByRole('button', { name: sheet, exact: true }).click();
const paper = (page: Page) => page.getByRole('region', { name: 'Preview' });
const cells = (page: Page) =>
  paper(page)
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent.trim())));

/** The width and height of each page, in points. Chromium leaves the page objects of a PDF uncompressed. */
async function printed(page: Page, format: 'A4' | 'Letter') {
  const pdf = (await page.pdf({ format, preferCSSPageSize: true })).toString('latin1');
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, width, height]) => [+width, +height]);
}

test('for 24 children each sheet fits one page of A4 or Letter, with club, date and round', async ({
  page,
  server,
}) => {
  const meeting = await clubMeeting(server.url, 3, true);
  await page.goto(meeting.href('/print'));
  for (const sheet of SHEETS) {
    await show(page, sheet);
    await expect(paper(page)).toContainText('Oakfield Chess Club');
    if (sheet !== 'Scoresheet') await expect(paper(page)).toContainText('6 October 2026');
    if (sheet !== 'Scoresheet') await expect(paper(page)).toContainText('Round 3');
    expect(await printed(page, 'A4'), sheet).toHaveLength(1);
    expect(await printed(page, 'Letter'), sheet).toHaveLength(1);
  }

  await show(page, 'Pairings by name');
  // Without the columns of ratings and points.
  const lines = (await cells(page)).map((line) => [line[0], ...line.slice(line.includes('–') ? -2 : -3)]);
  const names = lines.map(([name]) => name);
  expect(new Set(names).size).toBe(24);
  expect(names).toEqual(names.toSorted((a, b) => a.localeCompare(b)));
  expect(
    lines
      .filter((line) => line[1] === '–')
      .map((line) => line[2])
      .sort(),
  ).toEqual(['Absent', 'Bye']);
  for (const [name, board, color, opponent] of lines.filter((line) => line[1] !== '–')) {
    expect(lines).toContainEqual([opponent, board, color === 'White' ? 'Black' : 'White', name]);
  }

  await show(page, 'Standings');
  await expect(paper(page)).toContainText('7 games still open');
  await page.getByLabel('Round').selectOption('2');
  await expect(paper(page)).toContainText('After round 2');
});

test('on a phone a sheet prints in one tap, and the page is accessible', async ({ newDevice, server }) => {
  const meeting = await clubMeeting(server.url, 1, true);
  const phone = await newDevice(PHONE);
  await phone.addInitScript(() => {
    window.print = () => (document.body.dataset.printed = document.querySelector('article').textContent);
  });
  await phone.goto(meeting.href('/print'));
  await expect(paper(phone)).toContainText('Bye:');
  await expectAccessible(phone);
  expect(await countTaps(phone, () => phone.getByRole('button', { name: 'Print result slips' }).tap())).toBe(1);
  await expect(phone.locator('body')).toHaveAttribute('data-printed', /Board 11/);
  expect(await printed(phone, 'A4')).toHaveLength(1);
});

test("a printed crosstable's opposite cells agree", async ({ page, server }) => {
  const swiss = await playedTournament(server.url, { sections: [{ totalRounds: 3 }], entries: entries(13) }, 3);
  await page.goto(swiss.href('/print?sheet=crosstable'));
  await expect(paper(page)).toContainText('After round 3');
  const rows = await cells(page);
  const opposite = { w: 'b', b: 'w', 1: '0', 0: '1', '½': '½', '+': '−', '−': '+' };
  let games = 0;
  for (const [number, , ...rounds] of rows) {
    rounds.slice(0, 3).forEach((cell, round) => {
      const [, opponent, color, score] = /^(\d+)([wb])(.)$/.exec(cell) ?? [];
      if (!opponent) return expect(cell).toBe('bye1');
      games++;
      expect(rows[opponent - 1][round + 2]).toBe(number + opposite[color] + opposite[score]);
    });
  }
  expect(games).toBe(36);
});

test('a wide crosstable turns the page', async ({ page, server }) => {
  const tournament = await playedTournament(
    server.url,
    { sections: [{ system: 'round-robin' }], entries: entries(12) },
    1,
  );
  await page.goto(tournament.href('/print?sheet=crosstable'));
  await expect(paper(page).getByRole('columnheader', { name: '12' })).toBeVisible();
  const pages = await printed(page, 'A4');
  expect(pages.map(([width, height]) => width > height)).toEqual([true]);
});

test('before round 1, and for a wrong link, the page says so', async ({ page, server }) => {
  await page.goto((await clubMeeting(server.url, 0)).href('/print'));
  await expect(page.getByText('No round has been published yet')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Print pairings by board' })).toBeDisabled();
  await page.goto('/t/nothing/print');
  await expect(page.getByRole('heading', { name: 'This tournament cannot be opened' })).toBeVisible();
});
