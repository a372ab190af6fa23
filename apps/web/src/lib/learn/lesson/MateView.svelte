<!-- @component A mate that is played out against the computer, on a `Stage`. It is made anew for each exercise. -->
<script lang="ts">
  import Board from '#lib/board/Board.svelte';
  import { playSound } from '#lib/board/sounds.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import { useStockfish } from '#lib/stockfish/stockfish.svelte.ts';
  import StockfishNotice from '#lib/stockfish/StockfishNotice.svelte';
  import Forward from '@lucide/svelte/icons/arrow-right';
  import Bulb from '@lucide/svelte/icons/lightbulb';
  import Again from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { SearchError } from '@pawnhall/analysis';
  import { bestMove } from '@pawnhall/analysis/computer';
  import { describeMove, type Uci } from '@pawnhall/engine';
  import { untrack } from 'svelte';
  import { arrowOf } from '../arrows.ts';
  import type { Exercise, PlayToMate } from '../course/exercise.ts';
  import Feedback from '../Feedback.svelte';
  import { takeFocus } from '../focus.ts';
  import { positionFrom, replay } from '../positions.ts';
  import { moodOf, type Remark } from '../remark.ts';
  import Speech from '../Speech.svelte';
  import { outcomeOf } from './play-to-mate.ts';
  import { abortOnCleanup } from '#lib/ui/abort-on-cleanup.svelte.ts';

  /** Also the least time before a reply, so that a child sees what moved. */
  const THINK_MS = 450;

  type Props = { exercise: Exercise & PlayToMate; onsolved: () => void; onmissed: () => void; onnext: () => void };

  let { exercise, onsolved, onmissed, onnext }: Props = $props();

  const stockfish = useStockfish();
  const start = untrack(() => positionFrom(exercise.fen));

  let moves = $state.raw<readonly Uci[]>([]);
  let wantsHint = $state(false);
  let hint = $state<Uci | null>(null);
  let refusal = $state<string | null>(null);
  let failure = $state<SearchError['code'] | null>(null);

  const positions = $derived(replay(start, moves)!);
  const position = $derived(positions.at(-1)!);
  const outcome = $derived(outcomeOf(start, position));
  const isOurTurn = $derived(!outcome && position.turn === 'white');

  const remark: Remark | null = $derived.by(() => {
    switch (outcome) {
      case null:
        return refusal ? { tone: 'warning', text: refusal } : null;
      case 'mate':
        return { tone: 'good', text: t(exercise.praise ?? 'learn.lesson.right') };
      case 'stalemate':
        return { tone: 'warning', text: t('learn.lesson.stalemate') };
      case 'too-slow':
        return { tone: 'warning', text: t('learn.lesson.tooSlow') };
      case 'piece-lost': {
        const role = describeMove(positions.at(-2)!, moves.at(-1)!)!.captured!;
        return { tone: 'warning', text: t('learn.lesson.pieceLost', { role }) };
      }
    }
  });

  function show(played: readonly Uci[]): void {
    moves = played;
    wantsHint = false;
    hint = refusal = failure = null;
    if (outcome && outcome !== 'mate') onmissed();
    if (outcome !== 'mate') return;
    playSound('success');
    onsolved();
  }

  /** Moves alternate from White's, so this goes back to before White's last. */
  function takeBack(): void {
    show(moves.slice(0, moves.length % 2 === 0 ? -2 : -1));
  }

  async function think(signal: AbortSignal): Promise<void> {
    const wait = new Promise((resolve) => setTimeout(resolve, THINK_MS));
    const thinking = { searcher: stockfish, random: Math.random, timeMs: THINK_MS, signal };
    const [uci] = await Promise.all([bestMove({ start, moves }, thinking), wait]);
    if (signal.aborted) return;
    if (isOurTurn) hint = uci;
    else show([...moves, uci]);
  }

  $effect(() => {
    if (outcome || failure || (isOurTurn && !wantsHint)) return;
    const signal = abortOnCleanup();
    think(signal).catch((error) => {
      if (!(error instanceof SearchError)) throw error;
      if (!signal.aborted) failure = error.code;
    });
  });
</script>

<Speech
  tell={exercise.tell && t(exercise.tell)}
  say={t(exercise.ask)}
  mood={moodOf(remark)}
  alsoRead={remark ? [remark.text] : []}
/>

<div class="scene">
  <Board
    {position}
    lastMove={moves.at(-1)}
    movable={isOurTurn ? 'white' : null}
    arrows={hint ? [arrowOf(hint)] : []}
    onmove={(uci) => show([...moves, uci])}
    onillegal={(text) => (refusal = text)}
  />
</div>

<div class="controls stack">
  {#if outcome === 'mate'}
    <button class="button primary large" onclick={onnext} {@attach takeFocus}>
      {t('learn.lesson.next')}<Forward />
    </button>
  {:else}
    <div class="row">
      <button class="button" disabled={!isOurTurn} onclick={() => (wantsHint = true)}>
        <Bulb />{t('learn.lesson.hint')}
      </button>
      <button
        class={['button', { primary: outcome && outcome !== 'too-slow' }]}
        disabled={moves.length === 0}
        onclick={takeBack}
      >
        <Undo />{t('learn.lesson.takeBack')}
      </button>
      <button class={['button', { primary: outcome === 'too-slow' }]} onclick={() => show([])}>
        <Again />{t('learn.lesson.again')}
      </button>
    </div>
  {/if}
  <Feedback {remark} />
  <StockfishNotice {stockfish} {failure} onretry={() => (failure = null)} />
  {#if stockfish.status === 'unavailable'}<p class="muted small">{t('learn.lesson.simpleDefence')}</p>{/if}
</div>

<style>
  /* Three buttons in one row on a phone. */
  .row {
    --gap: var(--space-1);

    flex-wrap: nowrap;

    & .button {
      flex-direction: column;
      gap: 1px;
      padding: var(--space-1);
      font-size: 0.9rem;
    }
  }
</style>
