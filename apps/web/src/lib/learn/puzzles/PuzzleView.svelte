<!-- @component The board, the words and the buttons of a topic's puzzles, on a `Stage`. -->
<script lang="ts">
  import { analysisHref } from '#lib/analysis/href.ts';
  import Board from '#lib/board/Board.svelte';
  import { squaresOf } from '#lib/board/gestures.ts';
  import { t } from '#lib/i18n/t.ts';
  import { useStockfish } from '#lib/stockfish/stockfish.svelte.ts';
  import StockfishNotice from '#lib/stockfish/StockfishNotice.svelte';
  import Confirm from '#lib/ui/Confirm.svelte';
  import Segmented from '#lib/ui/Segmented.svelte';
  import Forward from '@lucide/svelte/icons/arrow-right';
  import Flame from '@lucide/svelte/icons/flame';
  import Bulb from '@lucide/svelte/icons/lightbulb';
  import Again from '@lucide/svelte/icons/rotate-ccw';
  import { SearchError } from '@pawnhall/analysis';
  import { gradeAt, THEMES, TOP_GRADE } from '@pawnhall/analysis/puzzles';
  import { formatFen } from '@pawnhall/engine';
  import type { PuzzleGrade } from '@pawnhall/engine/solver';
  import { puzzlesSolved } from '@pawnhall/tournament/teaching';
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { arrowOf } from '../arrows.ts';
  import { CoachClient } from '../coach/coach-client.ts';
  import { computerHref } from '../coach/href.ts';
  import Feedback from '../Feedback.svelte';
  import { takeFocus } from '../focus.ts';
  import { watched } from '../learner.ts';
  import Pip from '../Pip.svelte';
  import { puzzleLevelOf, readProgress, recordPawnGrade } from '../progress.ts';
  import { moodOf } from '../remark.ts';
  import Speech from '../Speech.svelte';
  import { puzzlesHref, type PuzzleRun } from './href.ts';
  import { mistakePuzzles } from './mistake-puzzles.ts';
  import { forgetMistakes, openMistakes } from './own-mistakes.ts';
  import { pawnPuzzles } from './pawn-puzzles.ts';
  import { Solving } from './solving.svelte.ts';
  import type { Source } from './source.ts';

  type Props = {
    topic: PuzzleRun;
    /** For homework, which brings its own puzzles. */
    source?: Source;
    /** The choice of a theme in chess. */
    children?: Snippet;
  };

  const GRADES: readonly PuzzleGrade[] = ['easy', 'medium', 'hard'];

  let { topic, source, children }: Props = $props();
  let grade = $state(readProgress().puzzles.pawnGrade);
  let isForgetting = $state(false);

  const grades = GRADES.map((value) => ({ value, label: t(`puzzles.grades.${value}`) }));
  // Neither downloads anything until it is asked a question.
  const stockfish = useStockfish();
  const coach = new CoachClient();
  onDestroy(() => coach.stop());

  async function loadSource(of: PuzzleRun): Promise<Source> {
    if (source) return source;
    if (of === 'pawns') return pawnPuzzles(coach, () => grade);
    if (of === 'mine') return mistakePuzzles(stockfish, coach);
    const { chessPuzzles } = await import('./chess-puzzles.ts');
    return chessPuzzles(THEMES.find((theme) => theme === of) ?? null);
  }

  const solving = $derived(new Solving(topic, loadSource.bind(null, topic)));
  const { phase, challenge, wording, moves, positions, hint, remark, refutation, error } = $derived(solving);
  const progress = $derived(watched(readProgress));
  const solver = $derived(positions[0]?.turn);
  const position = $derived(positions.at(-1));
  const arrows = $derived(refutation ? [arrowOf(refutation, 'red')] : hint && solving.hints > 1 ? [arrowOf(hint)] : []);
  /** Counted again whenever the phase changes. */
  const mistakes = $derived(phase && !source ? openMistakes().length : 0);

  $effect(() => {
    const current = solving;
    untrack(() => void current.start());
    return () => current.stop();
  });

  function changeGrade(chosen: PuzzleGrade): void {
    recordPawnGrade(chosen);
    void solving.next();
  }

  function forget(): void {
    forgetMistakes();
    isForgetting = false;
    void solving.next();
  }
</script>

{#if phase === 'empty' && source}
  <Speech say={t('puzzles.homeworkDone')} mood="happy" />
{:else if phase === 'empty'}
  <Speech tell={t('puzzles.mine.none')} say={t('puzzles.mine.howToGet')} />
{:else}
  <Speech
    tell={wording?.tell}
    say={wording?.ask ?? t('puzzles.loading')}
    mood={moodOf(remark)}
    alsoRead={remark ? [remark.text] : []}
  />
{/if}

{#if position}
  <div class="scene">
    <Board
      {position}
      orientation={solver}
      movable={phase === 'open' ? solver : null}
      lastMove={moves.at(-1) ?? challenge?.lastMove}
      {arrows}
      marks={hint ? [{ square: squaresOf(hint)[0] }] : []}
      onmove={(move) => solving.move(move)}
      onillegal={(text) => (solving.remark = { tone: 'warning', text })}
    />
  </div>
{:else}
  <div class="scene vacant">
    <Pip mood={phase === 'empty' && source ? 'happy' : 'calm'} --size="min(22vh, 14rem)" />
  </div>
{/if}

<div class="controls stack">
  <div class="row">
    {#if phase === 'empty' && source}
      <a class="button primary large" href="/learn" {@attach takeFocus}>{t('puzzles.toHomework')}<Forward /></a>
    {:else if phase === 'empty'}
      <a class="button" href={puzzlesHref('mixed')}>{t('puzzles.mine.others')}</a>
      <a class="button primary" href={computerHref({ variant: 'standard' })}>{t('puzzles.mine.play')}<Forward /></a>
    {:else if phase === 'finished' && challenge}
      {const { variant, fen } = $derived(challenge)}
      <a class="button" href={analysisHref({ variant, fen, moves, color: solver })}>{t('puzzles.analyse')}</a>
      {#if variant === 'pawns'}
        <a class="button" href={computerHref({ variant, fen: formatFen(position!), color: solver })}>
          {t('puzzles.playOut')}
        </a>
      {/if}
      <button class="button primary" onclick={() => solving.next()} {@attach takeFocus}>
        {t('puzzles.next')}<Forward />
      </button>
    {:else if phase === 'wrong'}
      <button class="button" onclick={() => solving.showSolution()}>{t('puzzles.solution')}</button>
      <button class="button primary" onclick={() => solving.takeBack()} {@attach takeFocus}>
        <Again />{t('puzzles.again')}
      </button>
    {:else}
      <button class="button" disabled={phase !== 'open'} onclick={() => solving.giveHint()}>
        <Bulb />{t('puzzles.hint')}
      </button>
      <button class="button" disabled={phase !== 'open'} onclick={() => solving.showSolution()}>
        {t('puzzles.solution')}
      </button>
      <button class="button" disabled={phase === 'loading'} onclick={() => solving.next()}>{t('puzzles.skip')}</button>
    {/if}
  </div>

  <Feedback {remark} />
  {#if error instanceof SearchError}
    <StockfishNotice {stockfish} failure={error.code} />
  {:else if error}
    <div class="note warning small row spread" role="alert">
      <p>{t('puzzles.broken')}</p>
      <!-- A browser remembers a failed import until the page is loaded again. -->
      <button class="button" onclick={() => location.reload()}>{t('ui.retry')}</button>
    </div>
  {:else if phase === 'waiting' && stockfish.status === 'loading'}
    <p class="muted" role="status">{t('puzzles.judging')}</p>
  {/if}

  {#if topic === 'pawns'}
    <Segmented label={t('puzzles.grade')} hideLabel options={grades} bind:value={grade} onchange={changeGrade} />
  {:else}
    {@render children?.()}
  {/if}

  <p class="row spread muted">
    {#if topic !== 'pawns' && topic !== 'mine' && !source}
      <span class="badge">{t('puzzles.level', { grade: gradeAt(puzzleLevelOf(progress)), top: TOP_GRADE })}</span>
    {/if}
    {#if puzzlesSolved(progress) > 0}
      {t('puzzles.solved', { count: puzzlesSolved(progress), best: progress.bestStreak })}
    {/if}
    {#if progress.puzzles.streak > 1}
      <span class="badge warning"><Flame size="1.1em" />{t('puzzles.streak', { count: progress.puzzles.streak })}</span>
    {/if}
  </p>

  {#if mistakes > 0 && topic === 'mine'}
    <p class="row spread muted small">
      {t('puzzles.mine.left', { count: mistakes })}
      <span>
        <button class="button quiet" onclick={() => (isForgetting = true)}>{t('puzzles.mine.forget')}</button>
      </span>
    </p>
  {:else if mistakes > 0}
    <a class="button" href={puzzlesHref('mine')}>{t('puzzles.mine.waiting', { count: mistakes })}</a>
  {/if}
</div>

{#if isForgetting}
  <Confirm
    title={t('puzzles.mine.forgetTitle')}
    confirmLabel={t('puzzles.mine.forget')}
    onconfirm={forget}
    oncancel={() => (isForgetting = false)}
  />
{/if}

<style>
  .scene {
    aspect-ratio: 1;
  }

  .vacant {
    display: grid;
    place-content: center;
    border-radius: var(--radius-large);
    background: var(--primary-soft);
  }
</style>
