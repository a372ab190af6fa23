import { newCommandId, newSecret, request } from '@pawnhall/protocol/client';
import { draftRound, openBoards } from '@pawnhall/tournament/tournament';
import { expect } from '../harness/index.ts';
import { entries, SETTINGS } from '../sheets/tournaments.ts';

/** A tournament that the test runs through the API, so that the browser is only ever a viewer. */
export async function liveTournament(origin: string, players: number, settings = {}) {
  const secret = newSecret();
  async function call(path: string, by: string, body?: object) {
    const answer = await request(`/api${path}`, { origin, secret: by, body });
    expect(answer).toMatchObject({ ok: true });
    return answer.value;
  }
  const clock = { initialMs: 900_000, incrementMs: 0 };
  const setup = {
    settings: { ...SETTINGS, clock, ...settings },
    sections: [{ totalRounds: 2 }],
    entries: entries(players),
  };
  const { id } = await call('/tournaments', secret, { setup });
  const view = async () => (await call(`/tournaments/${id}`, secret)).view;
  const send = (command: object, by = secret) =>
    call(`/tournaments/${id}/commands`, by, { id: newCommandId(), ...command });

  return {
    id,
    secret,
    view,
    send,
    async pair() {
      await send({ type: 'publish', drafts: draftRound(await view()).drafts });
      return openBoards(await view());
    },
    /** Puts a board online on one shared device, and returns the function that plays on it. */
    async sit(pairing) {
      const device = newSecret();
      await call('/join', device, { code: (await view()).links.joinCode });
      await send({ type: 'claim', player: pairing.white }, device);
      await send({ type: 'sit', pairing: pairing.id, isShared: true }, device);
      const { game } = (await view()).pairings.find((one) => one.id === pairing.id);
      let ply = 0;
      return async (line: string) => {
        for (const uci of line.split(' ')) {
          const move = { id: newCommandId(), type: 'move', uci, ply: ++ply };
          const path = `/api/games/${game.id}/commands`;
          // A board that this test has been silent on for a while pauses itself.
          while ((await request(path, { origin, secret: device, body: move })).error?.code === 'paused') {
            await send({ type: 'resume' });
          }
        }
      };
    },
    async finishRound() {
      for (const { id: pairing, attempt } of openBoards(await view())) {
        await send({ type: 'set-result', pairing, attempt, result: pairing % 3 ? '1-0' : '1/2-1/2' });
      }
    },
  };
}

export function pieceAt(board, piece: string, square: string) {
  const [row, column] = [9 - Number(square[1]), 1 + 'abcdefgh'.indexOf(square[0])];
  return board.locator(`piece.${piece.replace(' ', '.')}[style*="grid-area: ${row} / ${column}"]`);
}
