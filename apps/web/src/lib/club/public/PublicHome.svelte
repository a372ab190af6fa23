<script lang="ts">
  import { goto } from '$app/navigation';
  import { formatDay } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { addressFor } from '#lib/ui/address.svelte.ts';
  import Calendar from '@lucide/svelte/icons/calendar-plus';
  import Live from '@lucide/svelte/icons/radio';
  import type { PublicPage } from '@pawnhall/tournament/club';
  import { clubPath, type ClubAccess } from '../api.ts';
  import SampleMark from '../SampleMark.svelte';
  import { describeScoring } from '../table/describe-scoring.ts';
  import GroupTable from '../table/GroupTable.svelte';
  import { partHref } from './address.ts';
  import { comingDates, describeDate } from './dates.ts';

  let { club, page }: { club: ClubAccess; page: PublicPage } = $props();

  const MOST_DATES = 6;

  const { name, notices, terms, term, groups, meetings, seasons, live } = $derived(page);
  const dates = $derived(comingDates(page.dates));
  const feed = $derived(addressFor(clubPath(club.id, `/public/calendar.ics?key=${club.secret}`)));
</script>

<svelte:head><title>{name}</title></svelte:head>

<div class="row spread">
  <h1>{name}</h1>
  {#if live}<a class="button primary" href={partHref({ meeting: live.id })}><Live />{t('club-page.live')}</a>{/if}
</div>
<SampleMark id={club.id} expiresMs={page.sampleExpiresMs} />

{#if notices.length + dates.length > 0}
  <div class="top">
    {#if notices.length > 0}
      <section class="card stack">
        <h2>{t('club-page.notices')}</h2>
        {#each notices as notice, index (index)}<p class="note notice">{notice}</p>{/each}
      </section>
    {/if}
    {#if dates.length > 0}
      <section class="card stack">
        <h2>{t('club-page.dates')}</h2>
        <ul class="stack dates">
          {#each dates.slice(0, MOST_DATES) as date, index (index)}
            <li><strong>{describeDate(date)}</strong><br /><span class="muted">{date.title}</span></li>
          {/each}
        </ul>
        <div class="row">
          <a class="button" href={feed.replace(/^https?:/, 'webcal:')}><Calendar />{t('club-page.subscribe')}</a>
          <a class="button quiet" href={feed} target="_blank" rel="external" download="{name}.ics">
            {t('club-page.download')}
          </a>
        </div>
      </section>
    {/if}
  </div>
{/if}

{#if seasons.length > 0}
  <section class="stack">
    <h2>{t('club-page.seasons')}</h2>
    <ul class="grid">
      {#each seasons as season (season.id)}
        <li>
          <a class="card row spread" href={partHref({ meeting: season.id })}>
            <strong>{season.name}</strong>
            <span class="badge">{t(season.isFinished ? 'club-page.finished' : 'club-page.goingOn')}</span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<section class="stack">
  <div class="row spread">
    <h2>{term.name}</h2>
    {#if terms.length > 1}
      <select
        aria-label={t('club-page.term')}
        value={term.id}
        onchange={({ currentTarget }) => goto(partHref({ term: Number(currentTarget.value) }))}
      >
        {#each terms as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
  </div>
  {#each groups as group, index (index)}<GroupTable {group} />{/each}
  <p class="muted small">{groups.length > 0 ? describeScoring(term.scoring) : t('club-page.noResults')}</p>
</section>

{#if meetings.length > 0}
  <section class="stack">
    <h2>{t('club-page.results')}</h2>
    <ul class="grid">
      {#each [...meetings].reverse() as { id, date, games } (id)}
        <li>
          <a class="card row spread" href={partHref({ meeting: id })}>
            <strong>{formatDay(date)}</strong>
            <span class="muted small">{t('club-page.games', { count: games })}</span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .top {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
    align-items: start;
  }

  .notice {
    white-space: pre-line;
  }

  .dates,
  .grid {
    --gap: var(--space-2);
  }

  a.card {
    height: 100%;
    padding: var(--space-3) var(--space-4);
  }
</style>
