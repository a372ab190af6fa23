<!-- @component Finds a player, and then shows wherever they are, from round to round and after a reload. -->
<script lang="ts">
  import { analysisHref } from '#lib/analysis/href.ts';
  import { describePostponement, stageOf } from '#lib/formats/describe.ts';
  import { t } from '#lib/i18n/t.ts';
  import { describeBoardResult } from '#lib/standings/describe.ts';
  import PlayerCard from '#lib/standings/PlayerCard.svelte';
  import { finishedGameOf, passingSecret } from '#lib/tournament/game-link.ts';
  import { matchesName, nameOf } from '#lib/tournament/names.ts';
  import { stored } from '#lib/ui/stored.ts';
  import { liveBoardId } from '@pawnhall/protocol/feed';
  import { byId, placeOf, type TournamentView } from '@pawnhall/tournament/tournament';
  import type { FollowedTournament } from './followed-tournament.svelte.ts';
  import LiveTile from './LiveTile.svelte';

  const MOST_MATCHES = 8;

  type Props = { id: string; watchSecret: string | null; live: FollowedTournament; view: TournamentView };

  let { id, watchSecret, live, view }: Props = $props();

  const kept = $derived(stored<number | null>(`followed-player.${id}`, 1, null));
  let followed = $derived(kept.read());
  let search = $state('');
  const player = $derived(followed === null ? undefined : byId(view.players, followed));
  const matches = $derived(
    view.players.filter((one) => !one.isErased && matchesName(one.name, search)).slice(0, MOST_MATCHES),
  );

  function follow(chosen: number | null): void {
    kept.write((followed = chosen));
    search = '';
  }
</script>

{#if player}
  {const place = $derived(placeOf(view, player.id))}
  <section class="card followed" aria-label={nameOf(view, player.id)}>
    <div class="stack">
      <h2><bdi>{nameOf(view, player.id)}</bdi></h2>
      <div aria-live="polite">
        {#if place.kind === 'board'}
          {const { pairing, color, opponent } = $derived(place)}
          {const result = $derived(describeBoardResult(view, pairing) ?? describePostponement(pairing))}
          <p class="muted">{stageOf(view, pairing)}</p>
          <p>{t(`watch.follow.plays.${color}`, { board: pairing.board, opponent: nameOf(view, opponent) })}</p>
          {#if result}<b>{result}</b>{/if}
        {:else if place.kind === 'sitting-out'}
          <p class="muted">{t('watch.round', { round: place.round })}</p>
          <p>{t(`watch.sittingOut.${place.why}`)}</p>
        {:else}
          <p>{t('watch.follow.waiting')}</p>
        {/if}
      </div>
      {#if place.kind === 'board'}
        {const finished = $derived(finishedGameOf(place.pairing))}
        {#if finished}<a
            class="button"
            href={analysisHref({ game: finished, color: place.color })}
            {@attach passingSecret(finished, watchSecret)}
          >
            {t('watch.review')}
          </a>{/if}
      {/if}
      <details><summary>{t('watch.follow.games')}</summary><PlayerCard {view} player={player.id} /></details>
      <button class="button" onclick={() => follow(null)}>{t('watch.follow.stop')}</button>
    </div>
    {#if place.kind === 'board' && liveBoardId(place.pairing)}
      <LiveTile {live} {view} pairing={place.pairing} bottom={place.color} />
    {/if}
  </section>
{:else}
  <div class="row">
    <input type="search" aria-label={t('watch.follow.find')} placeholder={t('watch.follow.find')} bind:value={search} />
    {#if search.trim()}
      {#each matches as { id: match, name } (match)}
        <button class="button" onclick={() => follow(match)}>{t('watch.follow.start', { name })}</button>
      {:else}
        <p class="muted">{t('watch.follow.nobody')}</p>
      {/each}
    {/if}
  </div>
{/if}

<style>
  input {
    width: 20rem;
  }

  .followed {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: var(--space-4) var(--space-5);
    max-width: 44rem;
  }

  .stack {
    --gap: var(--space-2);
  }

  .followed .button {
    align-self: start;
  }
</style>
