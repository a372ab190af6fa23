import { runDurableObjectAlarm } from 'cloudflare:test';
import { afterEach, expect, test, vi } from 'vitest';
import { passTime, soon } from '../../test/api.ts';
import { BLACK, gameAt, seatedGame, WHITE } from '../../test/game-api.ts';
import { entries, TestTournament } from '../../test/tournaments.ts';

afterEach(() => vi.useRealTimers());

test('viewers of a delayed game do not wait out the hour by which the server’s clock was set back', async () => {
  const settings = { clock: null, broadcastDelayMs: 60_000 };
  const tournament = await TestTournament.create({ setup: { settings, entries: entries(2) } });
  const seats = await tournament.seat((await tournament.pair())[0].id);
  const game = gameAt(seats.game);
  const viewer = await game.socket();
  passTime(3_600_000);
  await game.send(seats.white, { type: 'move', ply: 1, uci: 'e2e4' });
  passTime(-3_600_000);
  await game.send(seats.black, { type: 'move', ply: 2, uci: 'e7e5' });

  passTime(60_000);
  await runDurableObjectAlarm(game.stub());
  await soon(() => expect(JSON.stringify(viewer.messages)).toContain('"e7e5"'));
});

test('moves are numbered on from a takeback, also for a viewer who is the first to come', async () => {
  const game = await seatedGame();
  const player = await game.socket(BLACK);
  await game.play('e2e4 e7e5 g1f3');
  await game.send(WHITE, { type: 'offer', offer: 'takeback' });
  await game.send(BLACK, { type: 'accept', offer: 'takeback' });
  const viewer = await game.socket();
  await game.play('f1c4');
  expect(await viewer.next('move')).toMatchObject({ ply: 3, uci: 'f1c4' });
  await soon(() => expect(player.messages.flatMap(({ ply }) => ply ?? [])).toEqual([1, 2, 3, 3]));
});
