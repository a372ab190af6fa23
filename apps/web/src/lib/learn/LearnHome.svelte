<script lang="ts">
  import { isForAdults } from '#lib/club/adults.ts';
  import LearnerCard from '#lib/homework/LearnerCard.svelte';
  import { t } from '#lib/i18n/t.ts';
  import Confirm from '#lib/ui/Confirm.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Forward from '@lucide/svelte/icons/arrow-right';
  import Bot from '@lucide/svelte/icons/bot';
  import Printer from '@lucide/svelte/icons/printer';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Search from '@lucide/svelte/icons/search';
  import Swords from '@lucide/svelte/icons/swords';
  import { computerHref } from './coach/href.ts';
  import { CHAPTERS, LESSONS } from './course/index.ts';
  import Emblem from './Emblem.svelte';
  import { currentLearner, watched } from './learner.ts';
  import { forgetProgress, readProgress, starsOf } from './progress.ts';
  import Speech from './Speech.svelte';
  import Star from './Star.svelte';

  const CHESS_PRACTICE = [
    {
      href: computerHref({ variant: 'standard' }),
      Icon: Bot,
      title: t('learn.computerCard.title'),
      text: t('learn.computerCard.text'),
    },
    {
      href: '/learn/puzzles?variant=standard',
      Icon: Puzzle,
      title: t('learn.chessPuzzlesCard.title'),
      text: t('learn.chessPuzzlesCard.text'),
    },
    { href: '/replay', Icon: Search, title: t('learn.analysisCard.title'), text: t('learn.analysisCard.text') },
  ];
  const PAWN_PRACTICE = [
    { href: '/learn/coach', Icon: Swords, title: t('learn.coachCard.title'), text: t('learn.coachCard.text') },
    { href: '/learn/puzzles', Icon: Puzzle, title: t('learn.puzzlesCard.title'), text: t('learn.puzzlesCard.text') },
    { href: '/learn/rules', Icon: Printer, title: t('learn.rulesCard.title'), text: t('learn.rulesCard.text') },
  ];

  const progress = $derived(watched(readProgress));
  const learner = $derived(watched(currentLearner));
  let isForgetting = $state(false);

  const countOf = (stars: boolean[]): number => stars.filter(Boolean).length;
  const allStars = $derived(LESSONS.flatMap((lesson) => starsOf(progress, lesson)));
  const earned = $derived(countOf(allStars));
  const next = $derived(LESSONS.find((lesson) => starsOf(progress, lesson).includes(false)));

  function forget(): void {
    forgetProgress();
    isForgetting = false;
  }
</script>

{#snippet cards(links: typeof PAWN_PRACTICE)}
  <ul class="grid practice">
    {#each links as { href, Icon, title, text } (href)}
      <li>
        <a class="card" {href} data-sveltekit-preload-code="tap">
          <span class="emblem"><Icon size="55%" /></span>
          <strong>{title}</strong>
          <span class="muted small">{text}</span>
        </a>
      </li>
    {/each}
  </ul>
{/snippet}

<Page title={t('learn.title')}>
  <div class="row spread">
    <h1>{t('learn.title')}</h1>
    {#if earned > 0}<p class="badge total"><Star />{t('learn.stars', { solved: earned, all: allStars.length })}</p>{/if}
  </div>

  {#if learner}<LearnerCard {learner} {progress} />{/if}

  <div class="welcome">
    <Speech
      say={!next
        ? t('learn.allDone')
        : earned > 0
          ? t('learn.welcomeBack')
          : t('learn.welcome', { isForAdults: isForAdults() })}
      mood={next ? 'calm' : 'happy'}
    />
    {#if next}
      <a class="button primary large" href="/learn/lesson/{next.id}">
        {earned > 0 ? t('learn.carryOn', { lesson: t(next.title) }) : t('learn.begin')}<Forward />
      </a>
    {:else}
      <a class="button primary large" href="/">{t('learn.playFriend')}<Forward /></a>
    {/if}
  </div>

  {@render cards(CHESS_PRACTICE)}

  {#each CHAPTERS as chapter (chapter.id)}
    <section class="stack">
      <h2>{t(`learn.chapter.${chapter.id}`)}</h2>
      <ol class="grid lessons">
        {#each chapter.lessons as lesson (lesson.id)}
          {const stars = $derived(starsOf(progress, lesson))}
          <li>
            <a
              class={['card', { next: lesson === next, done: !stars.includes(false) }]}
              href="/learn/lesson/{lesson.id}"
            >
              <span class="emblem"><Emblem lessonId={lesson.id} /></span>
              <strong>{t(lesson.title)}</strong>
              <span
                class="stars"
                role="img"
                aria-label={t('learn.stars', { solved: countOf(stars), all: stars.length })}
              >
                {#each stars as isEarned, index (index)}<Star {isEarned} />{/each}
              </span>
            </a>
          </li>
        {/each}
      </ol>
    </section>

    {#if chapter.id === 'pawns'}
      <section class="stack">
        <h2>{t('learn.practice')}</h2>
        {@render cards(PAWN_PRACTICE)}
      </section>
    {/if}
  {/each}

  <div class="row spread muted small">
    <p>{t(learner ? 'learn.keptByClub' : 'learn.keptHere')}</p>
    {#if earned > 0 && !learner}<button class="button" onclick={() => (isForgetting = true)}>
        {t('learn.forget.button')}
      </button>{/if}
  </div>
</Page>

{#if isForgetting}
  <Confirm
    title={t('learn.forget.title')}
    confirmLabel={t('learn.forget.confirm')}
    onconfirm={forget}
    oncancel={() => (isForgetting = false)}
  />
{/if}

<style>
  .total {
    font-size: 1rem;
  }

  .welcome {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3) var(--space-5);
    align-items: center;
  }

  section,
  .grid {
    --gap: var(--space-3);
    --column: 14rem;
  }

  .practice {
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
  }

  .card {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15rem var(--space-3);
    align-content: center;
    height: 100%;
    padding: var(--space-3);
    line-height: 1.2;

    & strong {
      align-self: end;
    }

    &.next {
      border-color: var(--primary);
      box-shadow: 0 0 0 2px var(--primary);
    }
  }

  .emblem {
    display: grid;
    grid-row: span 2;
    place-items: center;
    align-self: center;
    width: 3.25rem;
    height: 3.25rem;
    border-radius: var(--radius);
    background: var(--primary-soft);
    color: var(--primary);
  }

  .done .emblem {
    background: var(--accent);
    color: var(--on-accent);
  }

  .practice .emblem {
    background: var(--primary);
    color: var(--on-primary);
  }

  .stars {
    display: flex;
    gap: 2px;
    align-self: start;
    font-size: 1.1rem;
  }
</style>
