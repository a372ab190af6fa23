import { newSecret } from '@pawnhall/protocol/client';
import { LiveClient } from '@pawnhall/protocol/feed';
import { createOnlineTournament, joinByCode, TournamentClient } from '@pawnhall/protocol/tournament';
import { formatTrf, pointSystem, type RoundEntry } from '@pawnhall/tournament';
import { byId, draftRound, openBoards } from '@pawnhall/tournament/tournament';
import { setTimeout as sleep } from 'node:timers/promises';
import { must } from '../must.ts';
import { viewOnce } from './two-devices.ts';

const ROUNDS = 9;

export type LastRound = {
  /** Gives the next board a result, or another one, and waits until the tablet and the wall have it. */
  enterResult(): Promise<void>;
  close(): void;
};

/** All but the last round, in which the upper half of the field meets the lower. */
function earlierRounds(size: number): string {
  const half = size / 2;
  const entry = (index: number, round: number): RoundEntry => {
    const isUpper = index < half;
    const other = isUpper ? half + ((index + round) % half) : (index - round) % half;
    const luck = (index * other + round * (index + other)) % 7;
    const outcome = luck < 2 ? 'draw' : isUpper === luck < 5 ? 'win' : 'loss';
    const color = isUpper === (round % 2 === 0) ? 'white' : 'black';
    return { kind: 'game', opponent: other + 1, color, outcome, rated: true };
  };
  const players = Array.from({ length: size }, (_, index) => ({
    id: index + 1,
    name: `Player ${index + 1}`,
    rating: 2600 - Math.floor((1400 * index) / size),
    rounds: Array.from({ length: ROUNDS - 1 }, (_, round) => entry(index, round)),
  }));
  const rules = { totalRounds: ROUNDS, initialColor: 'white', accelerations: [], forbidden: [] } as const;
  return formatTrf({ system: 'swiss', players, points: pointSystem(), ...rules });
}

/** A Swiss on wooden boards whose ninth round has just been published, with the desk, a player's tablet and a wall. */
export async function openLastRound(origin: string, players: number): Promise<LastRound> {
  const [director, device] = [newSecret(), newSecret()];
  const { id } = must(await createOnlineTournament(director, { trf: earlierRounds(players) }, { origin }));
  const desk = new TournamentClient(id, { secret: director, origin });
  const before = await viewOnce(desk, 1);
  must(await joinByCode(device, before.links.joinCode!, { origin }));
  const tablet = new TournamentClient(id, { secret: device, origin });
  must(await tablet.send({ type: 'claim', player: players }));
  const published = must(await desk.send({ type: 'publish', drafts: draftRound(before).drafts }));
  const boards = openBoards(await viewOnce(desk, published.version));
  const wall = new LiveClient(id, { origin });
  let entered = 0;
  return {
    async enterResult() {
      const { id: pairing, attempt, ruling } = byId(desk.state.view!.pairings, boards[entered++ % boards.length]!.id)!;
      const result = ruling?.result === '1-0' ? '0-1' : '1-0';
      const { version, isChanged } = must(await desk.send({ type: 'set-result', pairing, attempt, result }));
      if (!isChanged) throw new Error('The result changed nothing.');
      await viewOnce(tablet, version);
      while (wall.state.tournament?.view.version !== version) await sleep(1);
    },
    close: () => [desk, tablet, wall].forEach((client) => client.close()),
  };
}
