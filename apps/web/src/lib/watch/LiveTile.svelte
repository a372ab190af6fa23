<!-- @component A live board that opens on a tap: an online game on its own page, and a wooden one in a dialog. -->
<script lang="ts">
  import { gameHref } from '#lib/play/online-host.ts';
  import { passingSecret } from '#lib/tournament/game-link.ts';
  import type { Color } from '@pawnhall/engine';
  import { isOnline, type Pairing, type TournamentView } from '@pawnhall/tournament/tournament';
  import BoardTile from './BoardTile.svelte';
  import type { FollowedTournament } from './followed-tournament.svelte.ts';

  type Props = { live: FollowedTournament; view: TournamentView; pairing: Pairing; bottom?: Color };

  let { live, view, pairing, bottom }: Props = $props();
  let isOpen = $state(false);
</script>

{#if isOnline(pairing)}
  <a href={gameHref(pairing.game.id)} {@attach passingSecret(pairing.game.id, live.secret())}>
    <BoardTile {live} {view} {pairing} {bottom} />
  </a>
{:else}
  <button onclick={() => (isOpen = true)}><BoardTile {live} {view} {pairing} {bottom} /></button>
  {#if isOpen}
    {#await import('./RelayedGame.svelte') then { default: RelayedGame }}
      <RelayedGame {live} {view} {pairing} onclose={() => (isOpen = false)} />
    {:catch}
      <!-- The tile still shows the game. -->
    {/await}
  {/if}
{/if}

<style>
  a,
  button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    text-decoration: none;
    /* Boards that are scrolled out of sight cost nothing to move. */
    content-visibility: auto;
    contain-intrinsic-height: auto 16rem;
  }
</style>
