<!-- @component On a sample club's first page: the way to the wall, the table and a review. -->
<script lang="ts">
  import { readClub } from '#lib/club/api.ts';
  import { withErasedNamed } from '#lib/club/history/names.ts';
  import { loaded } from '#lib/club/loaded.svelte.ts';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import { sheetHref } from '#lib/record/movetext.ts';
  import { tournamentHref } from '#lib/tournament/links.ts';
  import Wall from '@lucide/svelte/icons/presentation';
  import Review from '@lucide/svelte/icons/search';
  import Table from '@lucide/svelte/icons/trophy';
  import type { BoardPage, SampleNote } from '@pawnhall/protocol/club';

  let { game }: { game: SampleNote['game'] } = $props();

  const club = useClub();
  const meeting = $derived(club.view.meetings.at(-1)?.tournament);
  const path = $derived(`/meetings/${game.meeting}/boards/${game.pairing}`);
  // Asked again when the connection is back.
  const answer = loaded(() => (void club.status, readClub<BoardPage>(club, path)));
  let board = $state.raw<BoardPage>();

  $effect(() => {
    const latest = answer();
    if (latest?.ok) board = latest.value;
    else if (latest?.error.code === 'unknown-board') board = undefined;
  });

  // With no colour, the review keeps none of the game's mistakes as the visitor's own puzzles.
  const ways = $derived([
    { way: 'wall', Icon: Wall, href: meeting && tournamentHref(meeting, club.secret, '/wall') },
    { way: 'table', Icon: Table, href: club.href('/table') },
    { way: 'review', Icon: Review, href: board?.scoresheet && sheetHref(withErasedNamed(board)) },
  ] as const);
  const titles = $derived({ wall: t('wall.title'), table: t('club.sections.table'), review: t('club-history.review') });
</script>

<section class="stack no-print" aria-labelledby="sample-guide" style:--gap="var(--space-3)">
  <h2 id="sample-guide">{t('sample.guide.title')}</h2>
  <div class="ways">
    {#each ways as { way, Icon, href } (way)}
      {#if href}
        <a class="card" {href}>
          <Icon size={28} />
          <span><strong>{titles[way]}</strong><span class="muted small">{t(`sample.guide.${way}`)}</span></span>
        </a>
      {/if}
    {/each}
  </div>
</section>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: var(--space-3);
  }

  a {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-3) var(--space-4);

    & :global(svg) {
      flex: none;
      color: var(--primary);
    }
  }

  strong {
    display: block;
    font-size: 1.1rem;
  }
</style>
