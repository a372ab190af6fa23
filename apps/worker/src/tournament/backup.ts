import { backupHead, MOST_BACKED_UP_LINES, type BackedUpLine, type LeftOut } from '@pawnhall/protocol/tournament';
import type { RelayedGame } from '@pawnhall/tournament/relay';
import type { TournamentData } from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import { inBatches } from './batch.ts';
import type { StoredTournament } from './stored.ts';

/** A backup's text up to its first game, and the games that are to follow. As bytes, the longest fits in one call. */
export type BackupStart = {
  readonly text: Uint8Array;
  readonly games: readonly { readonly id: string; readonly round: number; readonly board: number }[];
};

export function backupStartOf(
  data: TournamentData,
  newestFirst: readonly BackedUpLine[],
  relayed?: readonly RelayedGame[],
): BackupStart {
  const text = new TextEncoder().encode(
    `${JSON.stringify(backupHead(data, newestFirst, relayed)).slice(0, -1)},"games":[`,
  );
  return {
    text,
    games: data.state.pairings.flatMap(({ game, round, board }) => (game ? { id: game.id, round, board } : [])),
  };
}

export function backupStart(stored: StoredTournament): BackupStart {
  const { current, relayed } = stored;
  return backupStartOf(current, stored.entriesBefore(Infinity, MOST_BACKED_UP_LINES), relayed.all(current.state));
}

/** The field that ends a file which lacks something. It has a line of its own, which a page finds without parsing. */
export function leftOutField(leftOut: readonly LeftOut[]): string {
  return leftOut.length > 0 ? `,\n"leftOut":${JSON.stringify(leftOut)}` : '';
}

/** The whole tournament and its games as JSON, with no secret hash, code or device. It returns what it had to leave out. */
export async function* backUp(
  env: Env,
  tournamentId: string,
  { text, games }: BackupStart,
): AsyncGenerator<string | Uint8Array, LeftOut[]> {
  yield text;
  const leftOut: LeftOut[] = [];
  let comma = '';
  const batches = inBatches(env, tournamentId, games, async (batch, some) => {
    const texts = await batch.backUp(some.map(({ id }) => id));
    leftOut.push(
      ...some.filter((_, index) => texts[index] === null).map((game) => ({ what: 'game' as const, ...game })),
    );
    return texts.filter((one) => one !== null);
  });
  for await (const texts of batches) {
    if (texts.length === 0) continue;
    yield comma + texts.join(',');
    comma = ',';
  }
  yield `]${leftOutField(leftOut)}}`;
  return leftOut;
}
