<!-- @component A lesson from its first unsolved exercise to its last star. It is made anew for each lesson. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Forward from '@lucide/svelte/icons/arrow-right';
  import { untrack } from 'svelte';
  import Confetti from '../Confetti.svelte';
  import type { Lesson } from '../course/exercise.ts';
  import { LESSONS } from '../course/index.ts';
  import { PAWN_LESSONS } from '../course/pawns.ts';
  import { takeFocus } from '../focus.ts';
  import { watched } from '../learner.ts';
  import Pip from '../Pip.svelte';
  import { readProgress, exerciseKey, recordMissed, recordSolved, starsOf } from '../progress.ts';
  import { puzzlesHref } from '../puzzles/href.ts';
  import Speech from '../Speech.svelte';
  import Stage from '../Stage.svelte';
  import Star from '../Star.svelte';
  import ExerciseView from './ExerciseView.svelte';

  let { lesson }: { lesson: Lesson } = $props();

  const title = $derived(t(lesson.title));
  const ids = $derived(Object.keys(lesson.exercises));
  const following = $derived(LESSONS[LESSONS.indexOf(lesson) + 1]);
  const opensPawnGame = $derived(lesson === PAWN_LESSONS.at(-1));

  const stars = $derived(starsOf(watched(readProgress), lesson));
  let index = $state(untrack(() => Math.max(0, stars.indexOf(false))));
  const id = $derived(ids[index]);

  const onsolved = (): void => recordSolved(exerciseKey(lesson, id!));
  const onmissed = (): void => recordMissed(exerciseKey(lesson, id!));

  function goOn(): void {
    const skipped = stars.indexOf(false);
    index = index === ids.length - 1 && skipped >= 0 ? skipped : index + 1;
  }
</script>

<Stage {title}>
  <div class="head">
    <h1>{title}</h1>
    <nav aria-label={t('learn.lesson.steps')}>
      {#each stars as isEarned, step (step)}
        <button
          aria-label={t(isEarned ? 'learn.lesson.solvedStep' : 'learn.lesson.step', { number: step + 1 })}
          aria-current={step === index}
          onclick={() => (index = step)}
        >
          <Star {isEarned} />
        </button>
      {/each}
    </nav>
  </div>

  {#if id}
    {#key id}
      {const exercise = $derived(lesson.exercises[id]!)}
      {#if exercise.kind === 'mate'}
        {#await import('./MateView.svelte') then { default: MateView }}
          <MateView {exercise} {onsolved} {onmissed} onnext={goOn} />
        {:catch}
          <Speech say={t('ui.pageFailed.text')} mood="puzzled" />
        {/await}
      {:else}
        <ExerciseView {exercise} {onsolved} {onmissed} onnext={goOn} />
      {/if}
    {/key}
  {:else}
    <Speech
      tell={t('learn.lesson.finished')}
      say={opensPawnGame ? t('learn.lesson.readyForPawnGame') : t('learn.lesson.finishedText', { title })}
      mood="happy"
    />
    <div class="scene prize">
      <Pip mood="happy" --size="min(18vh, 12rem)" />
      <p>
        {#each ids as earned (earned)}<Star />{/each}
      </p>
      <Confetti />
    </div>
    <div class="controls stack">
      {#if opensPawnGame}
        <a class="button primary large" href="/learn/coach" {@attach takeFocus}>
          {t('learn.lesson.playPawnGame')}<Forward />
        </a>
        <a class="button" href="/learn/lesson/{following!.id}">{t('learn.carryOn', { lesson: t(following!.title) })}</a>
      {:else if lesson.puzzleTheme}
        <a class="button primary large" href={puzzlesHref(lesson.puzzleTheme)} {@attach takeFocus}>
          {t('learn.lesson.practise')}<Forward />
        </a>
        {#if following}
          <a class="button" href="/learn/lesson/{following.id}">{t('learn.carryOn', { lesson: t(following.title) })}</a>
        {/if}
      {:else if following}
        <a class="button primary large" href="/learn/lesson/{following.id}" {@attach takeFocus}>
          {t('learn.carryOn', { lesson: t(following.title) })}<Forward />
        </a>
      {:else}
        <a class="button primary large" href="/" {@attach takeFocus}>{t('learn.playFriend')}<Forward /></a>
      {/if}
    </div>
  {/if}
</Stage>

<style>
  nav {
    display: flex;
  }

  nav button {
    display: grid;
    place-items: center;
    width: clamp(2rem, 6vmin, 2.75rem);
    height: clamp(2.25rem, 6vmin, 2.75rem);
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: clamp(1.3rem, 3.6vmin, 1.7rem);

    &[aria-current='true'] {
      background: var(--primary-soft);
      box-shadow: inset 0 0 0 2px var(--primary);
    }
  }

  .prize {
    display: grid;
    gap: var(--space-4);
    place-content: center;
    justify-items: center;
    aspect-ratio: 1;
    border-radius: var(--radius-large);
    background: var(--primary-soft);

    & p {
      display: flex;
      gap: var(--space-1);
      font-size: clamp(2.25rem, 8vmin, 4rem);
    }
  }
</style>
