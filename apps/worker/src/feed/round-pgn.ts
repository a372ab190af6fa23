import { err, ok } from '@pawnhall/engine';
import { formatPgn } from '@pawnhall/engine/pgn';
import type { LiveTournament } from '@pawnhall/protocol/feed';
import { errorFrom } from '@pawnhall/protocol/refusals';
import { boardResultOf, isRelayed, type Pairing } from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import { call, callEach } from '../objects/call.ts';
import type { Reply } from '../reply.ts';
import { boardTags, pgnResultOf } from '../tournament/board-pgn.ts';

const DATE_TAG = /^\[Date ".*"]$/m;
const FIRST_MOVE = /^1\. /m;

/** A board with no moves has only the tournament's date, so it takes the day on which the round's first game was played. */
function datedAlike(games: readonly string[]): readonly string[] {
  const date = games.find((pgn) => FIRST_MOVE.test(pgn))?.match(DATE_TAG)?.[0];
  return date ? games.map((pgn) => (FIRST_MOVE.test(pgn) ? pgn : pgn.replace(DATE_TAG, date))) : games;
}

/** A round as one PGN file, for broadcast tools. They poll, so a game is asked again only when it has changed. */
export class RoundPgn {
  readonly #env: Env;
  readonly #tournamentId: string;
  readonly #games = new Map<string, { stamp: string; pgn: string }>();

  constructor(env: Env, tournamentId: string) {
    this.#tournamentId = tournamentId;
    this.#env = env;
  }

  /** Every board is there from the pairing on, in board order. The tags by which tools match games stay fixed. */
  async of(live: LiveTournament, round: number, section?: number): Promise<Reply<string>> {
    const pairings = live.view.pairings
      .filter((pairing) => pairing.round === round && pairing.section === (section ?? pairing.section))
      .sort((a, b) => a.board - b.board);
    if (pairings.length === 0) return err(errorFrom('broadcast', 'no-such-round'));
    const relayed: Reply<Record<number, string>> = pairings.some(isRelayed)
      ? await call(async () => this.#env.TOURNAMENT.getByName(this.#tournamentId).relayedPgns(round))
      : ok({});
    if (!relayed.ok) return relayed;
    const games = await callEach(pairings, async (pairing) => relayed.value[pairing.id] ?? this.#game(live, pairing));
    return ok(
      datedAlike(games)
        .map((pgn) => `${pgn.trimEnd()}\n`)
        .join('\n'),
    );
  }

  async #game({ view, boards }: LiveTournament, pairing: Pairing): Promise<string> {
    const tags = boardTags(view, pairing);
    const withoutMoves = (): string => formatPgn({ tags, moves: [], result: pgnResultOf(pairing) });
    if (!pairing.game) return withoutMoves();

    const { id, status } = pairing.game;
    const stamp = JSON.stringify([tags, boardResultOf(pairing), status, boards[id]?.sentMs, boards[id]?.eventCount]);
    const known = this.#games.get(id);
    if (known?.stamp === stamp) return known.pgn;
    const pgn = await this.#env.GAME.getByName(id).pgn('viewer', tags);
    if (!pgn.ok) return withoutMoves();
    // A game of an earlier round sends no boards, so under a delay its last moves may still be to come unannounced.
    if (boards[id] || !pgn.value.trimEnd().endsWith('*')) this.#games.set(id, { stamp, pgn: pgn.value });
    return pgn.value;
  }
}
