import { t } from '#lib/i18n/t.ts';
import { opposite, type Color, type Position, type Uci } from '@pawnhall/engine';
import { isOver, type PlayerAction } from '@pawnhall/engine/game';
import { explainRefusal } from './explain-refusal.ts';
import type { LiveGame } from './session.svelte.ts';

const REMARK_MS = 5000;

/** A `reply` answers something that this player tried. `news` can wait behind whatever needs an answer. */
type Remark = { readonly text: string; readonly kind: 'reply' | 'news' };

/** One screen's view of a game: which move it shows, which way up, and what it has just been told. */
export class Table {
  readonly #read: () => LiveGame;
  /** The earlier position being looked at, and how many moves the game had when it was chosen. */
  #lookingAt = $state.raw<{ ply: number; movesThen: number } | null>(null);
  #remarkTimer: ReturnType<typeof setTimeout> | undefined;
  #isFlipped = $state(false);

  /** Whether two who share this device sit on opposite sides of it, as they would at a tablet. */
  isFaceToFace = $state(matchMedia('(pointer: coarse), (orientation: portrait)').matches);
  remark = $state.raw<Remark | null>(null);

  constructor(read: () => LiveGame) {
    this.#read = read;
  }

  get live(): LiveGame {
    return this.#read();
  }

  get isShared(): boolean {
    return this.live.seats.length === 2;
  }

  /** The one seat that this device holds. */
  get seat(): Color | null {
    return this.isShared ? null : (this.live.seats[0] ?? null);
  }

  get bottom(): Color {
    const own = this.seat ?? 'white';
    return this.#isFlipped ? opposite(own) : own;
  }

  /** A viewer who looks back is left there. A player is brought forward by a move, since their clock runs. */
  get ply(): number {
    const { game, seats } = this.live;
    const looking = this.#lookingAt;
    if (!looking || (seats.length > 0 && looking.movesThen !== game.moves.length)) return game.moves.length;
    return Math.min(looking.ply, game.moves.length);
  }

  get isLookingBack(): boolean {
    return this.ply < this.live.game.moves.length;
  }

  get position(): Position {
    const { moves, start } = this.live.game;
    return moves[this.ply - 1]?.position ?? start;
  }

  get movable(): Color | 'both' | null {
    const { game } = this.live;
    const isHeld = game.pause !== null && game.setup.kind !== 'friendly';
    if (isOver(game) || isHeld || this.isLookingBack) return null;
    return this.isShared ? 'both' : this.seat;
  }

  facesAway(color: Color): boolean {
    return this.isShared && this.isFaceToFace && color !== this.bottom;
  }

  flip(): void {
    this.#isFlipped = !this.#isFlipped;
  }

  toggleFaceToFace(): void {
    this.isFaceToFace = !this.isFaceToFace;
  }

  lookAt(ply: number): void {
    const movesThen = this.live.game.moves.length;
    this.#lookingAt = ply < movesThen ? { ply, movesThen } : null;
  }

  say(text: string, kind: Remark['kind'] = 'reply', forMs = REMARK_MS): void {
    this.remark = { text, kind };
    clearTimeout(this.#remarkTimer);
    this.#remarkTimer = setTimeout(() => (this.remark = null), forMs);
  }

  async move(uci: Uci, claimsDraw = false): Promise<void> {
    this.remark = null;
    this.#lookingAt = null;
    const answer = await this.live.session.move(uci, { claimsDraw });
    if (!answer.ok) this.say(`${t('play.moveRefused')} ${await explainRefusal(answer.error)}`);
  }

  async act(action: PlayerAction, color: Color): Promise<void> {
    const answer = await this.live.session.act(action, color);
    if (!answer.ok) this.say(await explainRefusal(answer.error));
  }
}
