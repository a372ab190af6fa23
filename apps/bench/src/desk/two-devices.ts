import { newSecret } from '@pawnhall/protocol/client';
import { createOnlineTournament, TournamentClient, type NewTournament } from '@pawnhall/protocol/tournament';
import type { Pairing, TournamentView } from '@pawnhall/tournament/tournament';
import { setTimeout as sleep } from 'node:timers/promises';
import { must } from '../must.ts';

/** Far quicker than anybody types, and within what one secret may send. */
const PAUSE_MS = 15;

/** Two devices with the director's link: one enters results, and the other shows them. */
export type Desk = { readonly entering: TournamentClient; readonly showing: TournamentClient };

export function viewOnce(client: TournamentClient, leastVersion: number): Promise<TournamentView> {
  return new Promise((resolve) => {
    const stop = client.subscribe(({ view }) => {
      if (!view || view.version < leastVersion) return;
      queueMicrotask(() => stop());
      resolve(view);
    });
  });
}

export async function openDesk(origin: string, source: NewTournament): Promise<Desk> {
  const secret = newSecret();
  const { id } = must(await createOnlineTournament(secret, source, { origin }));
  const connect = (): TournamentClient => new TournamentClient(id, { secret, origin });
  const desk = { entering: connect(), showing: connect() };
  await Promise.all([viewOnce(desk.entering, 1), viewOnce(desk.showing, 1)]);
  return desk;
}

/** From sending a result to the other device having it in its view. */
export async function timeResult(
  { entering, showing }: Desk,
  { id, attempt }: Pairing,
  result: '1-0' | '0-1' | '1/2-1/2',
): Promise<number> {
  await sleep(PAUSE_MS);
  const { version } = await viewOnce(entering, 1);
  const startMs = performance.now();
  const shown = viewOnce(showing, version + 1).then(() => performance.now() - startMs);
  if (!must(await entering.send({ type: 'set-result', pairing: id, attempt, result })).isChanged) {
    throw new Error('The result changed nothing.');
  }
  return shown;
}
