<!-- @component On a member's page: their stars, puzzles and trophies, and their homework. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { LESSONS } from '#lib/learn/course/index.ts';
  import { starsOf } from '#lib/learn/progress.ts';
  import Star from '#lib/learn/Star.svelte';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { LearnerPage } from '@pawnhall/protocol/club';
  import { puzzlesSolved } from '@pawnhall/tournament/teaching';
  import OwnHomework from './OwnHomework.svelte';

  /** With `onopen` it is the member's own page, from which they can go and practise. */
  let { page, onopen }: { page: LearnerPage; onopen?: () => void } = $props();

  const { progress, homework } = $derived(page);
  const stars = $derived(LESSONS.flatMap((lesson) => starsOf(progress, lesson)));
  const trophies = $derived(progress.pawnTrophies.length + progress.chessTrophies.length);
</script>

<section class="card stack">
  <div class="row spread">
    <h2>{t(homework.length > 0 ? 'homework.andPractice' : 'homework.practice')}</h2>
    {#if onopen}
      <a class="button primary" href="/learn" onpointerdown={onopen} onclick={onopen}>{t('homework.practise')}</a>
    {/if}
  </div>
  <p class="row totals">
    <span class="badge">
      <Star />{t('homework.totals.stars', { count: stars.filter(Boolean).length, all: stars.length })}
    </span>
    <span class="badge"><Puzzle size="1.1em" />{t('homework.totals.puzzles', { count: puzzlesSolved(progress) })}</span>
    <span class="badge"><Trophy size="1.1em" />{t('homework.totals.trophies', { count: trophies })}</span>
  </p>
  <OwnHomework {homework} {progress} isForStaff={!onopen} {onopen} />
</section>

<style>
  .totals {
    font-size: 1.15rem;
  }
</style>
