<!-- @component One exercise, on a `Stage`. It is made anew for each, so its props never change. -->
<script lang="ts">
  import Board from '#lib/board/Board.svelte';
  import type { Mark } from '#lib/board/ground.ts';
  import { t } from '#lib/i18n/t.ts';
  import Forward from '@lucide/svelte/icons/arrow-right';
  import Bulb from '@lucide/svelte/icons/lightbulb';
  import Again from '@lucide/svelte/icons/rotate-ccw';
  import { onMount, untrack } from 'svelte';
  import type { Exercise } from '../course/exercise.ts';
  import Feedback from '../Feedback.svelte';
  import { takeFocus } from '../focus.ts';
  import Pip from '../Pip.svelte';
  import { moodOf } from '../remark.ts';
  import Speech from '../Speech.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import LessonClocks from './LessonClocks.svelte';

  type Props = { exercise: Exercise; onsolved: () => void; onmissed: () => void; onnext: () => void };

  let { exercise, onsolved, onmissed, onnext }: Props = $props();
  let written = $state('');

  const attempt = untrack(() => new Attempt(exercise, onsolved, onmissed));
  const isOpen = $derived(attempt.phase === 'open');
  const isPlayed = $derived(exercise.kind === 'move' || exercise.kind === 'stars');
  const options = $derived(exercise.kind === 'question' ? Object.entries(exercise.options) : []);
  const spoken = $derived(attempt.remark ? [attempt.remark.text] : options.map(([, label]) => t(label)));

  const marks: Mark[] = $derived(
    attempt.tapped
      ? [{ square: attempt.tapped, tone: attempt.phase === 'solved' ? 'green' : 'red' }]
      : attempt.stars.map((square) => ({ square, tone: 'star' })),
  );

  onMount(() => {
    attempt.start();
    return () => attempt.stop();
  });

  /** The button appears where the answer was, so the second half of a double tap must not skip the praise. */
  function goOn({ detail: taps }: MouseEvent): void {
    if (taps < 2) onnext();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    attempt.write(written);
  }
</script>

<Speech
  tell={exercise.tell && t(exercise.tell)}
  say={t(exercise.ask)}
  mood={moodOf(attempt.remark)}
  alsoRead={spoken}
/>

{#if exercise.fen}
  <div class="scene">
    <Board
      position={attempt.position}
      lastMove={attempt.lastMove}
      movable={isPlayed && isOpen ? 'white' : null}
      arrows={attempt.arrows}
      {marks}
      onmove={(move) => attempt.move(move)}
      onillegal={(text) => (attempt.remark = { tone: 'warning', text })}
      onsquare={(square) => attempt.tap(square)}
    />
  </div>
{:else}
  <div class="scene portrait"><Pip mood={moodOf(attempt.remark)} --size="min(22vh, 14rem)" /></div>
{/if}

<div class="controls stack">
  {#if exercise.clocksMs}<LessonClocks startMs={exercise.clocksMs} turn={attempt.position.turn} />{/if}

  {#if attempt.phase === 'solved'}
    <button class="button primary large" onclick={goOn} {@attach takeFocus}>{t('learn.lesson.next')}<Forward /></button>
  {:else if exercise.kind === 'write'}
    <form class="row" onsubmit={submit}>
      <input
        bind:value={written}
        aria-label={t('learn.lesson.yourMove')}
        placeholder={t('learn.lesson.yourMove')}
        maxlength="12"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
      />
      <button class="button primary" disabled={written.trim() === ''}>{t('learn.lesson.checkIt')}</button>
    </form>
  {:else if options.length > 0}
    <div class={['options', { wordy: !exercise.fen, three: options.length === 3 }]}>
      {#each options as [option, label] (option)}
        <button class="button" disabled={!isOpen} onclick={() => attempt.choose(option)}>{t(label)}</button>
      {/each}
    </div>
  {:else if isPlayed}
    <div class="row">
      <button class="button" disabled={!isOpen} onclick={() => attempt.showHint()}>
        <Bulb />{t('learn.lesson.hint')}
      </button>
      <button class="button" onclick={() => attempt.start()}><Again />{t('learn.lesson.again')}</button>
    </div>
  {/if}

  <Feedback remark={attempt.remark} />

  {#if exercise.kind === 'question' && exercise.before?.length && attempt.phase !== 'solved'}
    <button class="button quiet" onclick={() => attempt.start()}><Again />{t('learn.lesson.watchAgain')}</button>
  {/if}
</div>

<style>
  .portrait {
    display: grid;
    place-items: center;
    padding: var(--space-5);
    border-radius: var(--radius-large);
    background: var(--primary-soft);
  }

  .options {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);

    & .button {
      min-height: clamp(3rem, 7.5vmin, 4rem);
      padding-inline: var(--space-1);
      border: 2px solid var(--primary);
      font-size: clamp(1.05rem, 2.6vmin, 1.25rem);
    }

    &.three {
      grid-template-columns: repeat(3, 1fr);
    }

    &.wordy {
      grid-template-columns: 1fr;
    }
  }

  input {
    flex: 1 1 6rem;
    width: 6rem;
    font-size: 1.25rem;
    font-weight: 750;
  }
</style>
