<!-- @component The review of a game of chess: its key moments in sentences, another try at each, a graph and numbers. -->
<script lang="ts">
  import type { Analysis } from '#lib/analysis/analysis.svelte.ts';
  import { formatLine } from '#lib/analysis/move-text.ts';
  import type { Arrow } from '#lib/board/ground.ts';
  import { showMoves } from '#lib/i18n/piece-letters.ts';
  import { t } from '#lib/i18n/t.ts';
  import { arrowOf } from '#lib/learn/arrows.ts';
  import { computerHref } from '#lib/learn/coach/href.ts';
  import type { Mood } from '#lib/learn/remark.ts';
  import type { Stockfish } from '#lib/stockfish/stockfish.svelte.ts';
  import Next from '@lucide/svelte/icons/arrow-right';
  import Again from '@lucide/svelte/icons/rotate-ccw';
  import Star from '@lucide/svelte/icons/star';
  import { explainMove, keyMoments, type Moment, type Review } from '@pawnhall/analysis/review';
  import type { TreeNode } from '@pawnhall/analysis/tree';
  import { endingOf, formatFen, formatSan } from '@pawnhall/engine';
  import { untrack, type Snippet } from 'svelte';
  import Advice from './Advice.svelte';
  import type { GameReview } from './game-review.svelte.ts';
  import { judgeTry, type Judgement } from './judge-try.ts';
  import { momentText } from './moment-text.ts';
  import ReviewGraph from './ReviewGraph.svelte';
  import ReviewNumbers from './ReviewNumbers.svelte';
  import VerdictBadge from './VerdictBadge.svelte';

  type Props = {
    analysis: Analysis;
    review: GameReview<Review>;
    /** The positions of the reviewed game. */
    game: readonly TreeNode[];
    stockfish: Stockfish;
    children: Snippet;
  };
  type Words = { tell?: string; say: string; mood?: Mood; arrows?: readonly Arrow[] };

  let { analysis, review, game, stockfish, children }: Props = $props();

  /** Strong enough to take what it is given, and weak enough to be beaten from a good position. */
  const PLAY_ON_LEVEL = 3;

  const { node, ply } = $derived(analysis);
  const { color } = $derived(analysis.view);
  const moves = $derived(review.report?.moves ?? review.moves.map(() => null));
  const moments = $derived(review.isDone ? keyMoments(analysis.start, review.report!, color ?? undefined) : []);
  /** How many of the moves on the board are the game's. */
  const gamePly = $derived(analysis.pliesAlong(review.moves));
  const isOnGame = $derived(gamePly === ply);

  let chosen = $state.raw<Moment | null>(null);
  /** The index of the move that the child is trying to improve on. */
  let retried = $state<number | null>(null);
  let showsAnswer = $state(false);
  let judgement = $state.raw<Judgement | 'failed' | null>(null);

  const isChoosing = $derived(isOnGame && ply === retried);
  /** Any move that leaves the game counts as a try. */
  const isTry = $derived(
    review.isDone && Boolean(moves[ply - 1]) && (isOnGame ? retried === ply - 1 : gamePly === ply - 1),
  );
  const isGoodTry = $derived(judgement !== 'failed' && (judgement?.kind === 'best' || judgement?.kind === 'good'));

  /** Two moments can show the same position. */
  const moment = $derived.by(() => {
    const here = isOnGame && retried === null ? moments.filter((one) => shownPly(one) === ply) : [];
    return here.find((one) => one === chosen) ?? here[0];
  });
  /** The index of the move that is talked about. */
  const subject = $derived(moment?.ply ?? (isChoosing ? ply : ply - 1));
  const next = $derived(moments.find((one) => one.ply > Math.min(subject, gamePly)));
  const explanation = $derived.by(() => {
    const move = isOnGame && review.isDone ? moves[subject] : null;
    return moment ?? (move && explainMove(game[subject]!.position, move));
  });

  const words = $derived.by((): Words => {
    if (review.failure) return { say: t('review.stopped'), mood: 'puzzled' };
    if (!review.isDone) return { say: t('review.thinking') };
    if (isChoosing) {
      const { best, color } = moves[ply]!;
      if (!showsAnswer)
        return { tell: t('review.try.played', { move: nameOf(ply) }), say: t('review.try.ask', { color }) };
      return {
        say: t('review.try.answer', { move: showMoves(formatSan(node.position, best)) }),
        arrows: [arrowOf(best)],
      };
    }
    if (isTry) return wordsForTry();
    if (!isOnGame) return { say: t('review.offGame') };
    const move = moves[subject];
    if (!move) return { say: moments.length > 0 ? t('review.begin') : t('review.noMoments') };

    const tell = t('review.moveBy', { color: move.color, move: nameOf(subject), verdict: move.verdict ?? 'none' });
    if (explanation && (color ?? move.color) === move.color) {
      const mood = explanation.isPraise ? 'happy' : 'puzzled';
      const unplayed = subject === ply ? [arrowOf(move.uci, 'red')] : [];
      return { tell, say: momentText(explanation), mood, arrows: [...unplayed, ...explanation.arrows] };
    }
    if (!move.verdict) return { tell, say: t('review.fine') };
    return { tell, say: t('review.theirFault'), arrows: move.reply.slice(0, 1).map((uci) => arrowOf(uci)) };
  });

  export function arrows(): readonly Arrow[] {
    return words.arrows ?? [];
  }

  /** A move that was missed is shown in the position where it could be played. */
  function shownPly(one: Moment): number {
    return one.kind === 'missed' ? one.ply : one.ply + 1;
  }

  function nameOf(index: number): string {
    return formatLine(game[index]!.position, [game[index + 1]!.san]);
  }

  function wordsForTry(): Words {
    if (!judgement) return { say: t('review.try.thinking') };
    if (judgement === 'failed') return { say: t('review.try.failed'), mood: 'puzzled' };
    const { kind, refutation } = judgement;
    const verdict = t(`review.try.${kind}`, { move: showMoves(node.san) });
    if (refutation) return { tell: verdict, say: momentText(refutation), mood: 'puzzled', arrows: refutation.arrows };
    return { say: verdict, mood: isGoodTry ? 'happy' : 'puzzled' };
  }

  function goTo(target: number): void {
    retried = null;
    analysis.reach(review.moves.slice(0, target));
  }

  function show(one: Moment): void {
    chosen = one;
    goTo(shownPly(one));
  }

  function retry(index: number, withAnswer = false): void {
    goTo(index);
    retried = index;
    showsAnswer = withAnswer;
  }

  $effect(() => {
    if (retried !== null && !isChoosing && !isTry) retried = null;
  });

  $effect(() => {
    judgement = null;
    if (!isTry) return undefined;
    const stop = new AbortController();
    judgeTry(stockfish, game[ply - 1]!.position, moves[ply - 1]!, node.uci, stop.signal).then(
      (found) => stop.signal.aborted || (judgement = found),
      () => stop.signal.aborted || (judgement = 'failed'),
    );
    return () => stop.abort();
  });

  // The review leads to its first fault when it is done, unless the user has begun to look around. It does so again
  // when they say which side they were.
  let ledColor = untrack(() => color);
  $effect(() => {
    const first = moments.find(({ isPraise }) => !isPraise) ?? moments[0];
    if (first && (!analysis.hasMoved || color !== ledColor)) untrack(() => show(first));
    if (review.isDone) ledColor = color;
  });
</script>

{#snippet nextMoment(isPrimary: boolean)}
  {#if next || (moments.length > 0 && moments[0]!.ply !== subject)}
    <button class={['button', { primary: isPrimary }]} onclick={() => show(next ?? moments[0]!)}>
      {next ? t('review.next') : t('review.first')}<Next />
    </button>
  {/if}
{/snippet}

<Advice tell={words.tell} say={words.say} mood={words.mood}>
  {#if review.isRunning}
    <progress value={review.report?.progress ?? 0} aria-label={t('review.progress')}></progress>
  {:else if isChoosing}
    <button class="button" aria-pressed={showsAnswer} onclick={() => (showsAnswer = !showsAnswer)}>
      {t('review.try.show')}
    </button>
    {@render nextMoment(false)}
  {:else if isTry && isGoodTry}
    {#if !endingOf(node.position)}
      {const { variant } = $derived(node.position)}
      {const side = $derived(moves[ply - 1]!.color)}
      <a
        class="button primary"
        href={computerHref({ variant, fen: formatFen(node.position), color: side, level: PLAY_ON_LEVEL })}
      >
        {t('review.try.playOn')}
      </a>
    {/if}
    {@render nextMoment(false)}
  {:else if isTry}
    <button class="button primary" onclick={() => retry(ply - 1)}><Again />{t('review.try.another')}</button>
    <button class="button" onclick={() => retry(ply - 1, true)}>{t('review.try.show')}</button>
  {:else if review.isDone}
    {const isFault = $derived(explanation?.isPraise === false && (color ?? explanation.color) === explanation.color)}
    {#if isFault}
      <button class="button primary" onclick={() => retry(subject)}><Again />{t('review.tryAgain')}</button>
    {/if}
    {@render nextMoment(!isFault)}
  {/if}
</Advice>

{#if moments.length > 0}
  <ul class="row moments" aria-label={t('review.keyMoments')}>
    {#each moments as one (one.ply)}
      <li>
        <button class="button" aria-pressed={one === moment || one.ply === retried} onclick={() => show(one)}>
          {#if one.isPraise}<Star class="star" />{:else}<VerdictBadge
              verdict={moves[one.ply]!.verdict ?? 'inaccuracy'}
            />{/if}
          {nameOf(one.ply)}
        </button>
      </li>
    {/each}
  </ul>
{/if}

{#if moves.length > 0}<ReviewGraph {moves} ply={gamePly} onselect={goTo} />{/if}
{@render children()}
<details>
  <summary>{t('review.numbers')}</summary>
  <ReviewNumbers review={review.report ?? { moves, progress: 0 }} ply={gamePly} onselect={goTo} />
</details>

<style>
  progress {
    align-self: center;
    height: 0.75rem;
    accent-color: var(--primary);
  }

  .moments {
    --gap: var(--space-1);

    & li {
      display: grid;
      flex: 1 1 auto;
    }

    & .button {
      gap: var(--space-1);
      min-height: 2.5rem;
      padding-inline: var(--space-2);
      font-size: 0.9375rem;
      white-space: nowrap;
    }

    & :global(.star) {
      color: var(--warning);
      fill: var(--accent);
    }
  }

  summary {
    padding-block: var(--space-1);
  }
</style>
