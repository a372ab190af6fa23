import { newCommandId, newSecret, request } from '@pawnhall/protocol/client';
import { formatCode } from '@pawnhall/protocol/tournament';
import { field, nameOf } from '../desk/fixtures.ts';
import { expect } from '../harness/index.ts';
import { createGame } from '../play/games.ts';
import { liveTournament } from '../watch/live-tournament.ts';
import { test } from './fixtures.ts';

test('an invited player opens a dialog, and plays a game to mate', async ({ screen, server }) => {
  const { id, invite } = await createGame(server, { clock: { initialMs: 600_000, incrementMs: 0 } });
  const network = { origin: server.url, secret: newSecret() };
  async function asWhite(command: object) {
    const body = { id: newCommandId(), ...command };
    expect(await request(`/api/games/${id}/commands`, { ...network, body })).toMatchObject({ ok: true });
  }
  await asWhite({ type: 'join', invite, color: 'white' });

  await screen.open(`/g/${id}#invite=${invite}`);
  await screen.tapButton('Play as Black');
  await screen.expectPiece('e7', 'black pawn');
  await asWhite({ type: 'move', uci: 'f2f3', ply: 1 });
  await screen.expectPiece('f3', 'white pawn');
  await screen.move('e7e5');
  await screen.expectPiece('e5', 'black pawn');

  // It has no wake lock.
  if (test.info().project.name === 'Firefox 91') {
    const playedSeconds = () => screen.run(() => document.querySelector('video').played.end(0));
    await screen.until(async () => expect(await playedSeconds()).toBeGreaterThan(0));
  }

  await screen.tapButton('Resign');
  await screen.expectText('Yes, resign');
  await screen.keepScreenshot('dialog');
  await screen.tapButton('Close');
  await screen.until(async () => expect(await screen.run(() => document.querySelector('dialog'))).toBeNull());

  await screen.until(() => asWhite({ type: 'move', uci: 'g2g4', ply: 3 }));
  await screen.expectPiece('g4', 'white pawn');
  await screen.move('d8h4');
  await screen.expectText('Black wins');
  await screen.keepScreenshot('game');
});

test('a player joins a tournament by its code, and moves at their board', async ({ screen, createTournament }) => {
  const tournament = await createTournament({ entries: field(2) });
  await tournament.publish();
  const { white } = tournament.pairing(1, 1);

  await screen.open('/join');
  await screen.type('main input', `${formatCode(tournament.view.links.joinCode)}\uE007`);
  await screen.tapButton(nameOf(white).split(' ')[0]);
  await screen.tapButton('Play on this screen');
  await expect.poll(() => tournament.pairing(1, 1).game).toBeTruthy();
  await tournament.send({ type: 'start-clocks' });
  await screen.move('e2e4');

  const { id } = tournament.pairing(1, 1).game;
  const game = () => request(`/api/games/${id}`, { origin: tournament.origin, secret: tournament.secret });
  await expect.poll(async () => JSON.stringify(await game())).toContain('e2e4');
  await screen.keepScreenshot('player');
});

test('the wall shows the code, and then a live move', async ({ screen, server }) => {
  const tournament = await liveTournament(server.url, 8);
  await screen.open(`/t/${tournament.id}/wall#key=${tournament.secret}`);
  await screen.expectText(formatCode((await tournament.view()).links.joinCode));
  // The QR code is sized in container units.
  await screen.until(async () => {
    const { share, isInside } = await screen.run(() => {
      const { width, bottom } = document.querySelector('main [role=img]').getBoundingClientRect();
      return { share: width / innerWidth, isInside: bottom <= innerHeight };
    });
    expect({ share, isInside }).toEqual({ share: expect.closeTo(0.38, 1), isInside: true });
  });
  await screen.keepScreenshot('wall-code');

  const [board] = await tournament.pair();
  await screen.expectText('Find your board');
  await screen.keepScreenshot('wall-boards');
  const play = await tournament.sit(board);
  await tournament.send({ type: 'start-clocks' });
  await play('e2e4 c7c5');
  await screen.until(async () => {
    const pawns = await screen.run(() =>
      [...document.querySelectorAll('piece.black.pawn')].map(({ style }) => style.gridRowStart),
    );
    expect(pawns).toContain('4');
  });
  await screen.keepScreenshot('wall-live');
});

test('the desk pairs a round in its worker', async ({ screen, createTournament }) => {
  const tournament = await createTournament({ entries: field(12), sections: [{ system: 'swiss', totalRounds: 3 }] });
  await tournament.play(1);
  await screen.open(tournament.href);
  await screen.tapButton('Pair round 2');
  await screen.expectText('Publish round 2');
  await screen.keepScreenshot('desk');
  await screen.tapButton('Publish round 2');
  await expect.poll(() => tournament.view.rounds.length).toBe(2);
});
