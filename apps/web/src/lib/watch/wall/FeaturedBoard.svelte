<!-- @component The wall's top board, with its opening and, if the director allows, its evaluation. -->
<script lang="ts">
  import { byId, type Pairing, type TournamentView } from '@pawnhall/tournament/tournament';
  import ViewerBar from '../aids/ViewerBar.svelte';
  import BoardTile from '../BoardTile.svelte';
  import type { FollowedTournament } from '../followed-tournament.svelte.ts';

  let { live, view, pairing }: { live: FollowedTournament; view: TournamentView; pairing: Pairing } = $props();

  const board = $derived(live.boardOf(pairing));
  const variant = $derived(byId(view.sections, pairing.section)!.variant);
  const hasOpening = $derived(variant === 'standard' && (board?.ply ?? 0) > 0);
</script>

<BoardTile {live} {view} {pairing}>
  {#if board && view.settings.showsEvaluation}
    <ViewerBar id={board.gameId} {variant} fen={board.fen} orientation="white" />
  {/if}
</BoardTile>
<div class="opening">
  {#if hasOpening}
    {#await import('./FeaturedOpening.svelte') then { default: FeaturedOpening }}
      {#if board}<FeaturedOpening {board} secret={live.secret()} />{/if}
    {:catch}
      <!-- The game can be watched without it. -->
    {/await}
  {/if}
</div>

<style>
  .opening {
    height: 2.5em;
    overflow: hidden;
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
  }
</style>
