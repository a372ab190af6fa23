<!-- @component The links from the home page to the rest of the app. -->
<script lang="ts">
  import SampleButton from '#lib/club/SampleButton.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { computerHref } from '#lib/learn/coach/href.ts';
  import Computer from '@lucide/svelte/icons/bot';
  import Learn from '@lucide/svelte/icons/graduation-cap';
  import Join from '@lucide/svelte/icons/hash';
  import Puzzles from '@lucide/svelte/icons/puzzle';
  import Club from '@lucide/svelte/icons/school';
  import Analysis from '@lucide/svelte/icons/search';
  import Tournament from '@lucide/svelte/icons/trophy';

  const ways = [
    { href: '/learn', Icon: Learn, way: 'learn' },
    { href: '/join', Icon: Join, way: 'join' },
    { href: '/t/new', Icon: Tournament, way: 'tournament' },
    { href: '/c/new', Icon: Club, way: 'club' },
  ] as const;
  const alone = [
    { href: computerHref({ variant: 'standard' }), Icon: Computer, way: 'computer' },
    { href: '/learn/puzzles?variant=standard', Icon: Puzzles, way: 'puzzles' },
    { href: '/replay', Icon: Analysis, way: 'analysis' },
  ] as const;
</script>

<nav class="stack" aria-label={t('home.ways.label')}>
  <div class="alone" data-sveltekit-preload-code="tap">
    {#each alone as { href, Icon, way } (href)}
      <a class="card" {href}><Icon />{t(`home.ways.${way}`)}</a>
    {/each}
  </div>
  {#each ways as { href, Icon, way } (href)}
    <a class="card" {href}>
      <span class="icon"><Icon /></span>
      <span>
        <strong>{t(`home.ways.${way}.title`)}</strong><span class="muted small">{t(`home.ways.${way}.text`)}</span>
      </span>
    </a>
  {/each}
  <SampleButton />
</nav>

<style>
  nav {
    --gap: var(--space-3);

    min-height: 28rem;
  }

  a {
    display: flex;
    gap: var(--space-4);
    flex: 1;
    align-items: center;
    padding: var(--space-3) var(--space-4);
  }

  .alone {
    display: flex;
    gap: var(--space-2);

    & a {
      flex-direction: column;
      gap: var(--space-1);
      padding-inline: var(--space-2);
      font-weight: 750;
      line-height: 1.15;
      text-align: center;
    }

    & :global(svg) {
      color: var(--primary);
    }
  }

  strong {
    display: block;
    font-size: 1.1rem;
    line-height: 1.2;
  }

  .icon {
    display: grid;
    flex: none;
    place-items: end center;
    width: 2.75rem;
    height: 3rem;
    padding-bottom: 0.6rem;
    border-radius: 1.4rem 1.4rem 0.4rem 0.4rem;
    background: var(--primary-soft);
    color: var(--primary);
  }

  a:nth-of-type(even) .icon {
    background: var(--warning-soft);
    color: var(--warning);
  }
</style>
