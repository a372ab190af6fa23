import { showMoves } from '#lib/i18n/piece-letters.ts';
import { t } from '#lib/i18n/t.ts';
import { withStandardLetters } from '#lib/i18n/typed-moves.ts';
import type { LiveGame } from '#lib/play/session.svelte.ts';
import { localDay } from '#lib/ui/local-day.ts';
import { stored, type Stored } from '#lib/ui/stored.ts';
import type { Color, Position, Uci } from '@pawnhall/engine';
import type { PlayedMove } from '@pawnhall/engine/game';
import { writingSlip } from '@pawnhall/tournament/club';

/** After this many tries the answer is shown, to be copied. */
const TRIES = 2;

type Kept = { readonly game: string; readonly moves: readonly Uci[] };

/** What one player has written down of the game on this screen. It outlives a reload. */
export class WrittenSheet {
  text = $state('');
  readonly #live: () => LiveGame;
  readonly #store: Stored<Kept>;
  #kept: Kept;
  #miss = $state.raw<{ ply: number; tries: number; advice: string } | null>(null);

  constructor(live: () => LiveGame, color: Color) {
    this.#live = live;
    this.#store = stored<Kept>(`written-moves.${color}`, 1, { game: '', moves: [] });
    this.#kept = $state.raw(this.#store.read());
  }

  get played(): number {
    return this.#live().game.moves.length;
  }

  /** Moves that were taken back have to be written again. */
  get written(): number {
    const kept = this.#kept.game === this.#game ? this.#kept.moves : [];
    const next = this.#live().game.moves.findIndex(({ uci }, ply) => kept[ply] !== uci);
    return next < 0 ? this.played : next;
  }

  /** The move to write, unless the sheet is up to date. */
  get next(): (PlayedMove & { readonly before: Position }) | null {
    const { moves, start } = this.#live().game;
    const move = moves[this.written];
    return move ? { ...move, before: moves[this.written - 1]?.position ?? start } : null;
  }

  get advice(): string {
    return this.#miss?.ply === this.written ? this.#miss.advice : '';
  }

  check(): void {
    const { next, written, text } = this;
    if (!next || !text.trim()) return;
    const slip = writingSlip(next.before, next.uci, withStandardLetters(text));
    this.text = '';
    if (slip) {
      const tries = this.#miss?.ply === written ? this.#miss.tries + 1 : 1;
      const advice =
        tries < TRIES ? t(`recording.slip.${slip}`) : t('recording.answer', { ...next, san: showMoves(next.san) });
      this.#miss = { ply: written, tries, advice };
      return;
    }
    this.#miss = null;
    const moves = this.#live().game.moves.slice(0, written + 1);
    this.#kept = { game: this.#game, moves: moves.map(({ uci }) => uci) };
    this.#store.write(this.#kept);
  }

  /** Enough to tell this game from the device's last one, without keeping a name. */
  get #game(): string {
    const { occasion } = this.#live();
    return [localDay(), occasion?.round, occasion?.board].join(' ');
  }
}
