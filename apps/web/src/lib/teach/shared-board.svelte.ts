import type { ClubSession } from '#lib/club/session.svelte.ts';
import type { ClassroomCommand, TeachingBoard } from '@pawnhall/tournament/teaching';

/** The teaching board, which a phone and a laptop may both drive. A change shows here at once, and is sent after. */
export class SharedBoard {
  readonly #club: ClubSession;
  #unsent = $state.raw<TeachingBoard | null>(null);
  #sending: Promise<void> | null = null;

  constructor(club: ClubSession) {
    this.#club = club;
  }

  get value(): TeachingBoard {
    return this.#unsent ?? this.#club.teacher.board;
  }

  set value(board: TeachingBoard) {
    if (board === this.value) return;
    this.#unsent = board;
    this.#sending ??= this.#send();
  }

  /** For a command about the position, which must not overtake the position itself. */
  async thenSend(command: ClassroomCommand): Promise<boolean> {
    await this.#sending;
    return (await this.#club.send(command)) !== null;
  }

  /** Only the latest board goes next, so a held arrow key or an outage leaves no queue to play back. */
  async #send(): Promise<void> {
    for (let board: TeachingBoard | undefined; board !== this.#unsent;) {
      board = this.#unsent!;
      await this.#club.send({ type: 'show-board', board });
    }
    this.#unsent = this.#sending = null;
  }
}
