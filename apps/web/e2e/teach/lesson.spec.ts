import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../../../test/server.ts';
import { button, inTaps, link, nameOf, TestClub } from '../club/helpers.ts';
import {
  dragMove,
  expect,
  expectAccessible,
  expectPiece,
  PHONE,
  playMoves,
  PROJECTOR,
  TABLET,
  tapMove,
  tapSquare,
  test,
} from '../harness/index.ts';
import { headlessTablet, joinAs, today } from './helpers.ts';

const tool = (page, name: string) => page.getByRole('radio', { name }).check();
const arrowCounts = (page) => page.locator('.cg-wrap svg text');

test('a lesson for 24 tablets, driven from a phone, survives a restart', async ({ newDevice }) => {
  let laptop = await startServer({ data: mkdtempSync(join(tmpdir(), 'pawnhall-')) });
  const device = (options) => newDevice({ ...options, baseURL: laptop.url });
  const others = [];
  const everyOther = (read) => expect.poll(() => [...new Set(others.map(({ state }) => read(state.snapshot?.pupil)))]);
  try {
    const club = await TestClub.create(laptop.url);
    await club.send({ type: 'start-meeting', date: today() });
    const [ada, ben] = [await joinAs(await device(TABLET), club, 1), await joinAs(await device(PHONE), club, 2)];
    for (let member = 3; member <= 24; member++) others.push(await headlessTablet(club, member));
    const [phone, wall] = [await device(PHONE), await device(PROJECTOR)];
    await wall.goto(`/t/${(await club.meeting()).id}/wall#key=${club.secret}`);
    await phone.goto(club.href());
    await link(phone, 'Teach').click();
    await link(phone, 'Open the board').waitFor();
    await expectAccessible(phone);
    await link(phone, 'Open the board').click();

    await test.step('a lone knight, with an arrow, on every screen', async () => {
      await tool(phone, 'Freely');
      await button(phone, 'Clear').click();
      await button(phone, /white knight/i).click();
      await tapSquare(phone, 'b1');
      await expectAccessible(phone);
      await tool(phone, 'By the rules');
      await button(phone, 'Follow me').click();
      await phone.evaluate(() => scrollTo(0, 0));
      await tapMove(phone, 'b1b3');
      await tapMove(phone, 'b1c3');
      for (const screen of [phone, ada, ben, wall]) await expectPiece(screen, 'c3', 'white knight');
      await tool(phone, 'Draw');
      await dragMove(phone, 'c3e4');
      await tapSquare(phone, 'd5');
      await everyOther((pupil) => pupil?.shown?.shapes.length).toEqual([2]);
      await expect(wall.locator('.cg-shapes line')).toHaveCount(1);
      for (const screen of [phone, wall, ada]) await expectAccessible(screen);
    });

    await test.step('the class is asked, and the laptop loses power half way', async () => {
      await button(phone, 'Rub out').click();
      await button(phone, 'Ask the class').click();
      await ada.locator('[data-fen].movable').waitFor();
      await tapMove(ada, 'c3a4');
      await expect(ada.getByText('You played c3–a4')).toBeVisible();
      await tapMove(ada, 'c3d5');
      const { fen } = others[0].state.snapshot.pupil.shown;
      for (const tablet of others.slice(0, 10)) await tablet.send({ type: 'answer', fen, move: 'c3d5' });
      await expect(phone.getByText('11 of 24 have answered')).toBeVisible();
      await expect(
        phone
          .getByRole('listitem')
          .filter({ hasText: nameOf(1) })
          .getByRole('img'),
      ).toBeVisible();
      await expect(
        phone
          .getByRole('listitem')
          .filter({ hasText: nameOf(2) })
          .getByRole('img'),
      ).toHaveCount(0);
      await expect(wall.getByText('11 answers so far')).toBeVisible();
      await expect(arrowCounts(wall)).toHaveCount(0);
      for (const screen of [phone, wall, ada, ben]) await expectAccessible(screen);

      await laptop.kill();
      await expect(ben.getByText('No connection')).toBeVisible();
      await tapMove(ben, 'c3e4');
      const late = others
        .slice(10)
        .map((tablet, index) => tablet.send({ type: 'answer', fen, move: index < 3 ? 'c3a2' : 'c3e4' }));
      laptop = await startServer({ port: laptop.port, data: laptop.data });
      expect((await Promise.all(late)).every(({ ok }) => ok)).toBe(true);
      await expect(phone.getByText('24 of 24 have answered')).toBeVisible();
      await ada.reload();
      await expect(ada.getByText('You played c3–d5')).toBeVisible();
    });

    await test.step('the projector shows counts and no names', async () => {
      await button(phone, 'Show the answers').click();
      await expect(arrowCounts(wall)).toHaveText(['11', '10', '3']);
      await expect(wall.getByRole('listitem')).toHaveText([/c3–d5\s*11/, /c3–e4\s*10/, /c3–a2\s*3/]);
      expect(await wall.content()).not.toMatch(/Ada|Marsh/);
      expect(JSON.stringify(others[0].state.snapshot)).not.toMatch(/Ada|Ben/);
      for (const screen of [phone, wall, ben]) await expectAccessible(screen);
    });

    await test.step('pairs play it out, are called to the board, and go on', async () => {
      await button(phone, 'Play it out').click();
      await expect(phone.getByText('A game needs a legal position')).toBeVisible();
      await button(phone, 'Close').click();
      await tool(phone, 'Freely');
      await button(phone, 'Start position').click();
      await tool(phone, 'By the rules');
      await phone.evaluate(() => scrollTo(0, 0));
      await playMoves(phone, phone, 'e2e4 e7e5');
      await everyOther((pupil) => pupil?.stage).toEqual(['follow']);
      await expect.poll(() => [...new Set(others.map(({ state }) => state.status))]).toEqual(['live']);
      await button(phone, 'Play it out').click();
      await expectAccessible(phone);
      await button(phone, 'In pairs').click();
      await expect(phone.getByText('12 pairs are playing')).toBeVisible();
      await expect(ada.getByRole('heading', { name: /Play it out against Ben O/ })).toBeVisible();
      await playMoves(ada, ben, 'g1f3 b8c6');
      for (const screen of [ada, ben, wall]) await expectAccessible(screen);
      await button(phone, 'Follow me').click();
      await expectPiece(ada, 'g1', 'white knight');
      await button(phone, 'Back to their games').click();
      await expectPiece(ada, 'c6', 'black knight');
    });

    await test.step('then everybody plays the computer from there', async () => {
      await button(phone, 'Play it out').click();
      await button(phone, 'Everybody against the computer').click();
      await expectPiece(ada, 'g1', 'white knight');
      await playMoves(ada, ada, 'g1f3');
      await expect(ada.locator('[data-fen]')).toHaveAttribute('data-fen', / w .* 3$/);
      await ada.reload();
      await expectPiece(ada, 'f3', 'white knight');
      await expectAccessible(ada);
    });

    await test.step('a new round ends the lesson by itself', async () => {
      await club.pair();
      for (const screen of [ada, ben]) await expect(screen.getByRole('heading', { name: /Board \d/ })).toBeVisible();
      await expect(wall.getByText(/Ada O/).first()).toBeVisible();
      await expect(phone.getByText('do not show this board yet')).toBeVisible();
    });
  } finally {
    for (const tablet of others) tablet.close();
    await laptop.stop();
    rmSync(laptop.data, { recursive: true, force: true, maxRetries: 5 });
  }
});

test('the club keeps lessons, and puts up one of today’s games in two taps', async ({ page, newDevice, server }) => {
  const club = await TestClub.create(server.url);
  await club.playMeeting(today());
  await club.send({ type: 'save-scoresheet', meeting: 1, pairing: 2, moves: ['d2d4', 'f7f5'] });
  const projector = await newDevice(PROJECTOR);
  await projector.goto(club.href('/teach/projector'));
  await page.goto(club.href('/teach'));

  await button(page, 'Add PGN or FEN').click();
  await page
    .getByRole('textbox')
    .fill('[Event "<b>Italian</b>"]\n\n1. e4 {Ask why} e5 (1... c5) 2. Nf3 *\n\n[Event "Bad"]\n\n1. e5 *');
  await expect(page.getByText(/e5/).last()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add 1 lesson').click();
  await button(page, 'Delete <b>Italian</b>').click();
  await expect(button(page, '<b>Italian</b>')).toBeHidden();
  await button(page, 'Undo').click();
  await button(page, '<b>Italian</b>').waitFor();
  await expectAccessible(page);
  await button(page, '<b>Italian</b>').click();
  await page.locator('[data-fen].movable').waitFor();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Ask why')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'c5').click();
  await expectPiece(projector, 'c5', 'black pawn');

  await inTaps(
    2,
    page,
    button(page, 'Today’s games'),
    () => expectAccessible(page),
    page.getByRole('button', { name: /board 2/ }),
  );
  await expectPiece(projector, 'c7', 'black pawn');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('End');
  await expectPiece(projector, 'f5', 'black pawn');
  await button(page, 'Undo').click();
  await expectPiece(projector, 'c5', 'black pawn');

  await button(page, 'Save as a lesson').click();
  await page.getByLabel('Title').fill('Sicilian');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect
    .poll(async () => (await club.read('/lessons')).lessons.map(({ title }) => title))
    .toEqual(['<b>Italian</b>', 'Sicilian']);
});

test('children with no game play each other across groups, and are called back', async ({ newDevice, server }) => {
  const club = await TestClub.create(server.url);
  await club.send({ type: 'configure', settings: { boards: 'wooden' } });
  await club.send({ type: 'start-meeting', date: today() });
  const [ada, elif] = [await joinAs(await newDevice(PHONE), club, 1), await joinAs(await newDevice(TABLET), club, 17)];
  await club.pair();
  await club.enterResults();

  await inTaps(1, ada, link(ada, 'Play the computer'), () => ada.locator('[data-fen].movable').waitFor());
  await ada.goBack();
  await inTaps(1, ada, button(ada, 'Play a friendly game'));
  await button(ada, 'Waiting for a partner…').waitFor();
  await expectAccessible(ada);
  await inTaps(1, ada, link(ada, 'Solve puzzles'), () => ada.locator('[data-fen].movable').waitFor());
  await button(elif, /^Play a friendly game with Ada O/).waitFor();
  await expectAccessible(elif);
  await inTaps(1, elif, button(elif, /^Play a friendly game with Ada O/));

  await expect(ada.getByRole('heading', { name: /A friendly game against Elif N/ })).toBeVisible();
  await expectPiece(ada, 'e1', null);
  await playMoves(ada, elif, 'e2e4 e7e5');
  await expectAccessible(ada);
  await club.pair();
  for (const tablet of [ada, elif]) await expect(tablet.getByText(/Round 2/).first()).toBeVisible();
  await club.enterResults();
  for (const tablet of [ada, elif]) await button(tablet, 'Play a friendly game').waitFor();

  await link(ada, 'Solve puzzles').click();
  await ada.getByText('You will be taken back').waitFor();
  await club.send({ type: 'set-stage', stage: 'follow' });
  await expect(ada.getByRole('heading', { name: 'Watch the board' })).toBeVisible();
});
