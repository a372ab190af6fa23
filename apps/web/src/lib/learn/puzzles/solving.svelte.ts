import { playSound } from '#lib/board/sounds.svelte.ts';
import { showMoves } from '#lib/i18n/piece-letters.ts';
import { t } from '#lib/i18n/t.ts';
import { endingOf, formatSan, parseFen, type Position, type Uci } from '@pawnhall/engine';
import { replay } from '../positions.ts';
import { breakStreak, readProgress, recordPuzzle } from '../progress.ts';
import type { Remark } from '../remark.ts';
import type { PuzzleRun } from './href.ts';
import { readSaved, writeSaved, type Saved } from './saved-puzzles.ts';
import type { Challenge, Objection, Source, Wording } from './source.ts';

const REPLY_MS = 600;
const SHOWN_MOVE_MS = 1000;

/** `waiting` is for a judgement, a reply or the solution. `empty` means that the source has no puzzle. */
type Phase = 'loading' | 'empty' | 'open' | 'waiting' | 'wrong' | 'finished';

function positionsOf({ fen, variant }: Challenge, moves: readonly Uci[]): Position[] {
  const start = parseFen(fen, variant);
  const positions = start.ok ? replay(start.value, moves) : null;
  if (!positions) throw new Error(`${moves.join(' ')} cannot be played from ${fen}.`);
  return positions;
}

/** A run of puzzles on one topic: what is on the board, and what has been said about the child's moves. */
export class Solving {
  phase = $state<Phase>('loading');
  challenge = $state.raw<Challenge | null>(null);
  wording = $state.raw<Wording | null>(null);
  /** What the board shows: the right moves so far, and perhaps a wrong one. */
  moves = $state.raw<readonly Uci[]>([]);
  /** The first hint shows the piece, and the second the move. */
  hints = $state(0);
  remark = $state.raw<Remark | null>(null);
  refutation = $state<Uci | null>(null);
  /** What went wrong in fetching a puzzle or in judging a move. */
  error = $state.raw<unknown>(null);

  readonly positions = $derived(this.challenge ? positionsOf(this.challenge, this.moves) : []);
  readonly hint = $derived(this.phase === 'open' && this.hints > 0 ? this.#solution : null);

  readonly #topic: PuzzleRun;
  readonly #load: () => Promise<Source>;
  #source: Source | null = null;
  #help: Saved['help'] = 'none';
  /** Counts the steps that wait for something, so that one which has been overtaken can tell. */
  #step = 0;

  constructor(topic: PuzzleRun, load: () => Promise<Source>) {
    this.#topic = topic;
    this.#load = load;
  }

  get #solution(): Uci {
    return this.challenge!.moves[this.moves.length]!;
  }

  /** Goes on with the puzzle that was last open, if there is one. */
  start(): Promise<void> {
    return this.#fetch(readSaved(this.#topic));
  }

  next(): Promise<void> {
    return this.#fetch(null);
  }

  stop(): void {
    this.#step++;
  }

  async move(move: Uci): Promise<void> {
    if (this.phase !== 'open') return;
    const step = ++this.#step;
    const { moves: earlier } = this;
    const judgement = this.#source!.judge(this.challenge!, this.positions.at(-1)!, move, this.#solution);
    this.#show('waiting', [...earlier, move]);
    let objection: Objection | null;
    try {
      objection = await judgement;
    } catch (error) {
      if (step !== this.#step) return;
      this.#show('open', earlier);
      return void (this.error = error);
    }
    if (step !== this.#step) return;
    if (objection) return this.#refuse(objection, earlier);
    if (this.moves.length === this.challenge!.moves.length || endingOf(this.positions.at(-1)!)) return this.#solve();
    await this.#reply();
  }

  takeBack(): void {
    if (this.phase === 'wrong') this.#show('open', this.moves.slice(0, -1));
  }

  giveHint(): void {
    if (this.phase !== 'open') return;
    this.hints++;
    this.remark = { text: this.moves.length === 0 ? this.wording!.idea : t('puzzles.idea.marked') };
    this.#needHelp(this.hints > 1 ? 'shown' : 'some');
    this.#save(this.moves, null);
  }

  async showSolution(): Promise<void> {
    this.takeBack();
    if (this.phase !== 'open') return;
    const { moves } = this.challenge!;
    this.#needHelp('shown');
    this.#save(moves, 'shown');
    this.#show('waiting', this.moves);
    let pauseMs = REPLY_MS;
    while (this.moves.length < moves.length) {
      if (!(await this.#pause(pauseMs))) return;
      this.moves = moves.slice(0, this.moves.length + 1);
      pauseMs = SHOWN_MOVE_MS;
    }
    this.#finish('shown');
  }

  async #fetch(saved: Saved | null): Promise<void> {
    const step = ++this.#step;
    this.#show('loading', this.moves);
    try {
      const source = (this.#source ??= await this.#load());
      const resumed = saved && (await source.resume(saved.challenge));
      if (step !== this.#step) return;
      const challenge = resumed ?? (await source.next(this.challenge));
      if (step === this.#step) this.#open(challenge, resumed && saved);
    } catch (error) {
      if (step === this.#step) this.error = error;
    }
  }

  #open(challenge: Challenge | null, saved: Saved | null): void {
    this.challenge = challenge;
    this.wording = challenge && this.#source!.wording(challenge);
    this.hints = 0;
    this.#help = saved?.help ?? 'none';
    this.#show(challenge ? 'open' : 'empty', saved?.played ?? []);
    if (saved?.ending) this.#finish(saved.ending);
    else this.#save(this.moves, null);
  }

  #show(phase: Phase, moves: readonly Uci[]): void {
    this.phase = phase;
    this.moves = moves;
    this.remark = this.refutation = this.error = null;
  }

  #save(played: readonly Uci[], ending: Saved['ending']): void {
    const { challenge } = this;
    writeSaved(this.#topic, challenge && { challenge, played, help: this.#help, ending });
  }

  /** Returns whether nothing else has begun meanwhile. */
  async #pause(ms: number): Promise<boolean> {
    const step = ++this.#step;
    await new Promise((resolve) => setTimeout(resolve, ms));
    return step === this.#step;
  }

  #needHelp(help: 'some' | 'shown'): void {
    if (this.#help === 'none') {
      breakStreak();
      this.#source!.onrated?.(this.challenge!, false);
    }
    if (this.#help !== 'shown') this.#help = help;
  }

  #refuse({ remark, reply }: Objection, earlier: readonly Uci[]): void {
    this.#needHelp('some');
    this.#save(earlier, null);
    this.phase = 'wrong';
    this.remark = remark;
    this.refutation = reply ?? null;
  }

  async #reply(): Promise<void> {
    const moves = [...this.moves, this.#solution];
    this.#save(moves, null);
    if (!(await this.#pause(REPLY_MS))) return;
    this.hints = 0;
    this.#show('open', moves);
    this.remark = { tone: 'good', text: t('puzzles.goOn') };
  }

  #solve(): void {
    const isFirstTry = this.#help === 'none';
    recordPuzzle(isFirstTry ? readProgress().puzzles.streak + 1 : 0);
    if (isFirstTry) this.#source!.onrated?.(this.challenge!, true);
    if (this.#help !== 'shown') this.#source!.onsolved?.(this.challenge!);
    this.#save(this.moves, 'solved');
    this.#finish('solved');
    playSound('success');
  }

  #finish(ending: 'solved' | 'shown'): void {
    const sans = this.moves.map((move, ply) => formatSan(this.positions[ply]!, move));
    this.phase = 'finished';
    this.remark =
      ending === 'solved'
        ? this.#source!.praise(this.challenge!, showMoves(sans.at(-1)!))
        : { text: t('puzzles.solutionIs', { moves: showMoves(sans.join(' ')) }) };
  }
}
