import type { ApiError } from '@pawnhall/protocol';
import { liveBoardId, LiveClient, type LiveBoard, type LiveState } from '@pawnhall/protocol/feed';
import type { Pairing, TournamentView } from '@pawnhall/tournament/tournament';
import { SvelteMap } from 'svelte/reactivity';

const RETRY_REFUSED_MS = 20_000;

/** A tournament and its live boards. The connection closes when the component that created this is destroyed. */
export class FollowedTournament {
  #client: LiveClient | null = null;
  #attempts = $state(0);
  /** If so, a tournament that is not found has been deleted, and the link is not at fault. */
  wasSeen = $state(false);
  readonly secret: () => string | null;

  // Each is a state of its own. Derived from one, a move would make Svelte check everything on the page.
  view = $state.raw<TournamentView | null>(null);
  isOffline = $state(false);
  refusal = $state.raw<ApiError | null>(null);
  readonly #boards = new SvelteMap<string, LiveBoard>();

  /** After a refusal it retries and reads `secret` again, because nobody is at a projector to reload the page. */
  constructor(id: string, secret: () => string | null) {
    this.secret = secret;
    $effect.pre(() => {
      void this.#attempts;
      const client = (this.#client = new LiveClient(id, { secret: secret() }));
      let retry: ReturnType<typeof setTimeout> | undefined;
      const unsubscribe = client.subscribe((state) => {
        if (state.status === 'connecting' && !state.tournament) return;
        this.#show(state);
        if (state.status === 'refused') retry = setTimeout(() => this.#attempts++, RETRY_REFUSED_MS);
      });
      return () => {
        clearTimeout(retry);
        unsubscribe();
        client.close();
      };
    });
  }

  boardOf(pairing: Pairing): LiveBoard | undefined {
    return this.#boards.get(liveBoardId(pairing) ?? '');
  }

  nowMs(): number {
    return this.#client?.nowMs() ?? Date.now();
  }

  #show({ tournament, status, refusal }: LiveState): void {
    this.view = tournament?.view ?? null;
    this.isOffline = status === 'offline';
    this.refusal = refusal;
    if (tournament) this.wasSeen = true;
    const boards = tournament?.boards ?? {};
    for (const id of this.#boards.keys()) if (!boards[id]) this.#boards.delete(id);
    for (const [id, board] of Object.entries(boards)) this.#boards.set(id, board);
  }
}
