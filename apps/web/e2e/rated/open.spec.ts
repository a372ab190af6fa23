import { readFile } from 'node:fs/promises';
import { listedPlayer, ratingListLines } from '../../../../test/rating-list.ts';
import { board, button, expectStep, tab, test } from '../desk/fixtures.ts';
import { expect, expectAccessible, keepScreenshot, PHONE, PROJECTOR } from '../harness/index.ts';

const LAPTOP = { viewport: { width: 1366, height: 800 } };
const nameOf = (index) => `${listedPlayer(index).firstName} ${listedPlayer(index).lastName}`;
const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function setUp(desk) {
  await desk.goto('/t/new');
  await desk.getByRole('textbox').first().fill('Riverside Open');
  await desk.getByLabel('Rated tournament').check();
  await desk.getByLabel('Sections, with commas between').fill('Open, Major, Minor');
  const [open, minor] = ['Open', 'Minor'].map((name) => desk.getByRole('group', { name: new RegExp(`^${name}`) }));
  await open.getByLabel('Accelerate the first rounds').check();
  await open.getByLabel('This section has its own clock').check();
  await open.getByText('90+30').click();
  await minor.getByLabel('Rounds', { exact: true }).fill('3');
  await keepScreenshot(desk);
  await desk.locator('form button.primary.large').click();
  await tab(desk, 'Arbiter').click();
}

test('a three-section open, from sign-up to prizes and the report', async ({ newDevice, tournamentOf }) => {
  test.slow();
  const [desk, phone, wall] = [await newDevice(LAPTOP), await newDevice(PHONE), await newDevice(PROJECTOR)];
  await setUp(desk);
  const tournament = await tournamentOf(desk);

  await test.step('players sign up, and are approved', async () => {
    await button(desk, 'Make a sign-up link').click();
    await desk.getByLabel('Show who has entered').check();
    await phone.goto(await desk.getByLabel('Sign-up link', { exact: true }).inputValue());
    for (const index of [0, 1, 1]) {
      const { firstName, lastName, fideId } = listedPlayer(index);
      await phone.getByLabel('Given name').fill(firstName);
      await phone.getByLabel('Family name').fill(lastName);
      await phone.reload();
      await phone.getByLabel('FIDE id').fill(fideId);
      await phone.getByLabel('Section').selectOption('Open');
      if (index === 1) await phone.getByLabel('Round 3').check();
      if (index === 0) await expectAccessible(phone);
      await button(phone, 'Sign up').dblclick();
      await expect(phone.getByText(`${nameOf(index)} is signed up.`)).toBeVisible();
      await button(phone, 'Sign up somebody else').click();
    }
    await expect(desk.getByText('3 wait for approval')).toBeVisible();
    await expectAccessible(desk);
    await button(desk, 'Approve the 2 new ones').click();
    await button(desk, `Decline ${nameOf(1)}`).click();
    await phone.reload();
    await expect(phone.getByRole('heading', { name: 'Open (2)' })).toBeVisible();
  });

  await test.step('the rating list fills in 120 players', async () => {
    const entries = Array.from({ length: 117 }, (_, at) => ({
      name: nameOf(at + 2),
      fideId: listedPlayer(at + 2).fideId,
      section: 1 + Math.floor((at + 3) / 40),
    }));
    await tournament.send({ type: 'add-players', entries });
    await button(desk, 'Rating list').click();
    await desk.getByLabel('Open a rating list').setInputFiles(fileOf('notes.txt', 'Bring the clocks'));
    await expect(desk.getByText('This file has no line of headings')).toBeVisible();
    await desk
      .getByLabel('Open a rating list')
      .setInputFiles(fileOf('players.txt', [...ratingListLines(3000)].join('')));
    await desk.getByLabel('Name or FIDE id').fill(nameOf(130));
    await button(desk, /^Enter \w+, /).click();
    await expectAccessible(desk);
    await button(desk, 'Update 119 players').click();
    await expect(desk.getByText('The list has nothing new')).toBeVisible();
    await expect
      .poll(() => tournament.player(1))
      .toMatchObject({ rating: 2390, kFactor: 20, title: 'FM', details: { sex: 'w' } });
  });

  await test.step('the desk shows 25 boards, and the wall and the paper 120 names on two pages', async () => {
    await tournament.send({
      type: 'set-attendance',
      players: tournament.view.players.map(({ id }) => id),
      attendance: 'present',
    });
    await tournament.play(1);
    await button(desk, 'Pair round 2').click();
    await button(desk, 'Publish round 2').click();
    await expect(board(desk, 60)).toBeAttached();
    await expectAccessible(desk);
    const inSight = await desk
      .locator('[data-board]')
      .evaluateAll((rows) => rows.filter((row) => row.getBoundingClientRect().bottom + scrollY <= innerHeight).length);
    expect(inSight).toBeGreaterThanOrEqual(25);
    await expect(board(desk, 1)).toContainText(/2\d{3}\s+1/);
    await wall.goto(`/t/${tournament.id}/wall`);
    await expect(wall.locator('.stage li')).toHaveCount(60);
    await expect(wall.locator('.stage li').first()).toContainText(/\d{4}\s+[01]/);
    await keepScreenshot(wall);
    const paper = await desk.context().newPage();
    await paper.goto(`/t/${tournament.id}/print?sheet=names`);
    await expect(paper.locator('.paper tbody tr')).toHaveCount(120);
    for (const format of ['A4', 'Letter'])
      expect(String(await paper.pdf({ format })).match(/\/Type\s*\/Page\b/g), format).toHaveLength(2);
    await paper.close();
  });

  await test.step('a wooden board is live, and its result is offered', async () => {
    await tab(desk, 'Arbiter').click();
    await button(desk, 'Live boards').click();
    await button(desk, 'Make a relay link').click();
    await phone.goto(await desk.getByLabel('Relay link', { exact: true }).inputValue());
    const moves = '1. e4 {[%clk 1:30:20]} c5 {[%clk 1:29:00]} 2. Nf3 {[%clk 1:30:40]} 1-0';
    await phone
      .getByLabel('Send a PGN file once')
      .setInputFiles(fileOf('games.pgn', `[Board "1"]\n\n${moves}\n\n[Board "2"]\n\n1. e5 *`));
    await expect(phone.getByText('Board 2: It breaks off or has an illegal move')).toBeVisible();
    await expect(wall.getByText('Sicilian Defense')).toBeVisible();
    await keepScreenshot(wall);
    await phone.goto(`/t/${tournament.id}`);
    await keepScreenshot(phone);
    await phone.getByRole('button', { name: /Board 1/ }).click();
    await expect(phone.getByRole('dialog')).toContainText('Nf3');
    await expectAccessible(phone);
    await expectAccessible(desk);
    expect(tournament.pairing(2, 1).ruling).toBeNull();
    await button(desk, 'Enter this result').click();
    await expect.poll(() => tournament.pairing(2, 1).ruling?.result).toBe('1-0');
    await tournament.enterResults();
    await tournament.play(1);
    expect(tournament.view.pairings.some(({ round, white, black }) => round === 3 && [white, black].includes(2))).toBe(
      false,
    );
  });

  await test.step('prizes are shared, printed and shown', async () => {
    await button(desk, 'Prizes').click();
    await desk.getByLabel('Players level on points').selectOption('Hort system');
    await desk.getByLabel('Currency').fill('€');
    for (const [amounts, sex] of [
      ['300, 200, 100', 'Any'],
      ['50', 'Women'],
    ]) {
      await button(desk.getByRole('region', { name: 'Open' }), 'Add prizes').click();
      await desk.getByLabel('Amounts').fill(amounts);
      await desk.getByRole('dialog').getByLabel('Sex').selectOption(sex);
      await keepScreenshot(desk);
      await button(desk.getByRole('dialog'), 'Save').click();
    }
    await expect(desk.getByRole('rowheader', { name: 'Women' })).toBeVisible();
    await expectAccessible(desk);
    await button(desk, /^Finish/).click();
    await expectStep(desk, 'The tournament is finished');
    await expect(desk.getByTitle('Change of FIDE rating')).toBeVisible();
    await keepScreenshot(desk);
    await expect(wall.locator('.place-1')).toBeVisible();
    await wall.keyboard.press('ArrowRight');
    await expect(wall.getByRole('heading')).toHaveText(/Open.*Prizes/);
    await keepScreenshot(wall);
    await phone.goto(`/t/${tournament.id}/print?sheet=prizes`);
    await expect(phone.getByText('Total: €650')).toBeVisible();
    await keepScreenshot(phone);
  });

  await test.step('the report says what it lacks, and then has it', async () => {
    await tab(desk, 'Arbiter').click();
    await button(desk, 'Rating report').click();
    const open = desk.getByRole('region', { name: 'Open' });
    await expect(open).toContainText('The chief arbiter.');
    await expectAccessible(desk);
    const day = tournament.view.settings.date;
    for (const [label, text] of Object.entries({
      Town: 'Riverside',
      'Federation,': 'eng',
      'Chief arbiter': 'Nowak, Ewa',
      'Last day': day,
    }))
      await desk.getByLabel(label).fill(text);
    await expect(open).toContainText('Nothing is missing.');
    const [saved] = await Promise.all([desk.waitForEvent('download'), button(open, 'Save the report (TRF)').click()]);
    const lines = (await readFile(await saved.path(), 'utf8')).split('\r\n');
    expect(lines).toEqual(
      expect.arrayContaining([
        '022 Riverside',
        '032 ENG',
        '102 Nowak, Ewa',
        '192 FIDE_DUTCH_BAKU',
        '222 40/5400+30:1800+30',
      ]),
    );
    expect(
      lines.filter((line) => /^001.{10}\w+, \w+ +\d{4} [A-Z]{3} +\d{8} /.test(line.replace(/^(.{13}) /, '$1'))),
    ).toHaveLength(40);
  });
});
