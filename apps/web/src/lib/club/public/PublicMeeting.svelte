<!-- @component One meeting or season on the public page: its results and standings, or one of its games. -->
<script lang="ts">
  import { roundName } from '#lib/formats/describe.ts';
  import { formatDay } from '#lib/i18n/format.ts';
  import { resultSign } from '#lib/i18n/results.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import SectionStandings from '#lib/standings/SectionStandings.svelte';
  import { nameOf } from '#lib/tournament/names.ts';
  import Tabs from '#lib/ui/Tabs.svelte';
  import Back from '@lucide/svelte/icons/arrow-left';
  import type { PublicGame as Game, PublicMeeting } from '@pawnhall/protocol/club';
  import { boardResultOf, byId, isForfeit, isOpen, type Pairing } from '@pawnhall/tournament/tournament';
  import type { ClubAccess } from '../api.ts';
  import SampleMark from '../SampleMark.svelte';
  import { partHref, partInAddress } from './address.ts';
  import PublicData from './PublicData.svelte';
  import PublicGame from './PublicGame.svelte';

  let { club, id, view, withMoves }: PublicMeeting & { club: ClubAccess; id: number } = $props();

  const TABS = (['games', 'standings'] as const).map((value) => ({ value, label: t(`watch.tabs.${value}`) }));
  const GAME_MS = 8000;

  const { name, date, isSeason, isFinished } = $derived(view.settings);
  const title = $derived(isSeason ? name : formatDay(date));
  const shown = $derived(byId(view.pairings, partInAddress('board') ?? 0));
  const rounds = $derived(
    [...view.rounds].sort((one, other) => other.number - one.number || one.section - other.section),
  );
  let tab = $state<(typeof TABS)[number]['value']>('games');

  function signOf(pairing: Pairing): string {
    const result = isOpen(pairing) ? null : boardResultOf(pairing);
    return result ? resultSign(result) : '–';
  }
</script>

<svelte:head><title>{title}</title></svelte:head>

{#snippet line(pairing: Pairing)}
  <span>{nameOf(view, pairing.white)}</span><strong>{signOf(pairing)}</strong><span>{nameOf(view, pairing.black)}</span>
{/snippet}

<SampleMark id={club.id} expiresMs={view.links.sampleExpiresMs} />
<div>
  <a class="button quiet back" href={partHref(shown ? { meeting: id } : {})}>
    <Back />{shown ? title : t('club-page.back')}
  </a>
  {#if shown}
    <h1 class="line">{@render line(shown)}</h1>
  {:else}
    <h1>
      {title}
      {#if !isFinished}<span class="badge good">{t('club-page.goingOn')}</span>{/if}
    </h1>
  {/if}
</div>

{#if shown}
  <PublicData
    {club}
    path="/meetings/{id}/boards/{shown.id}"
    everyMs={() => (isOpen(shown) && !isFinished ? GAME_MS : null)}
  >
    {#snippet children(game: Game)}<PublicGame {game} isLive={isOpen(shown)} />{/snippet}
  </PublicData>
{:else}
  <Tabs label={t('watch.tabsLabel')} tabs={TABS} bind:value={tab}>
    {#if tab === 'standings'}
      {#each view.sections as section (section.id)}
        {#if view.sections.length > 1}<h2>{sectionName(section)}</h2>{/if}
        <SectionStandings {view} section={section.id} />
      {/each}
    {:else}
      {#each rounds as { id: key, section, number } (key)}
        <section class="card stack">
          <h2>
            {roundName(view, section, number)}
            {#if view.sections.length > 1}<span class="badge">{sectionName(byId(view.sections, section)!)}</span>{/if}
          </h2>
          <ul class="stack">
            {#each view.pairings.filter((one) => one.section === section && one.round === number) as pairing (pairing.id)}
              <li>
                {#if withMoves.includes(pairing.id) && !isForfeit(boardResultOf(pairing))}
                  <a class="line" href={partHref({ meeting: id, board: pairing.id })}>{@render line(pairing)}</a>
                {:else}
                  <p class="line">{@render line(pairing)}</p>
                {/if}
              </li>
            {/each}
          </ul>
        </section>
      {:else}
        <p class="muted">{t('club-page.noResults')}</p>
      {/each}
    {/if}
  </Tabs>
{/if}

<style>
  .back {
    margin-inline-start: calc(-1 * var(--space-3));
  }

  section {
    --gap: var(--space-2);
  }

  ul {
    --gap: 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .line {
    display: grid;
    direction: ltr;
    grid-template-columns: minmax(0, 1fr) 3.5em minmax(0, 1fr);
    align-items: center;
    min-height: var(--touch);
  }

  h1.line {
    font-size: 1.25rem;
  }

  .line > :global(:first-child) {
    text-align: end;
  }

  .line strong {
    text-align: center;
  }
</style>
