<!-- @component A player's game on this device, alone or shared with the opponent. -->
<script lang="ts">
  import { stageOf } from '#lib/formats/describe.ts';
  import { t } from '#lib/i18n/t.ts';
  import GameScreen from '#lib/play/GameScreen.svelte';
  import type { LiveGame } from '#lib/play/session.svelte.ts';
  import RecordingAid from '#lib/record/RecordingAid.svelte';
  import { nameOf } from '#lib/tournament/names.ts';
  import type { TournamentClient } from '@pawnhall/protocol/tournament';
  import {
    canChooseWood,
    canShareDevice,
    earlierGameOf,
    heldBoards,
    isLive,
    recordingAidOf,
    type TournamentView,
  } from '@pawnhall/tournament/tournament';
  import { onMount, type Snippet } from 'svelte';
  import BoardNotes from './BoardNotes.svelte';
  import { ask, type BoardPlace } from './seat.ts';

  type Props = {
    view: TournamentView;
    client: TournamentClient;
    secret: string;
    place: BoardPlace;
    ending: Snippet;
    onchange: (live: LiveGame) => void;
  };

  let { view, client, secret, place, ending, onchange }: Props = $props();

  const { pairing, color, opponent } = $derived(place);
  const game = $derived(pairing.game!);
  const opponentName = $derived(nameOf(view, opponent));
  const { hidesMoves, writers } = $derived(recordingAidOf(view, pairing));
  const canShare = $derived(canShareDevice(view, opponent));
  let seatingHeight = $state(0);

  /** In place of the colour and not on a line of its own, which would move the board under a finger. */
  function describeSeat(): string {
    if (earlierGameOf(view, pairing[color])?.isOnScreen) return t('player.earlier.finishFirst');
    if (heldBoards(view).get(pairing.id)?.isOnScreen) return t('player.earlier.waitingFor', { name: opponentName });
    return game.host ? t('player.seat.shared') : t(`player.youPlay.${color}`);
  }

  function share(isShared: boolean): void {
    void ask(client, { type: 'sit', pairing: pairing.id, isShared });
  }

  // `sit` tells the tournament that this player uses a screen, so their next board is online too.
  onMount(() => {
    if (isLive(pairing)) void client.send({ type: 'sit', pairing: pairing.id });
  });
</script>

<div class="row seating" bind:clientHeight={seatingHeight}>
  <h1>
    {stageOf(view, pairing)} · {t('player.board', { board: pairing.board })} · {describeSeat()}
  </h1>
  {#if isLive(pairing) && canShare}
    <button class="button" onclick={() => share(true)}>{t('player.seat.share', { name: opponentName })}</button>
    {@render toWood()}
  {/if}
</div>

{#snippet toWood()}
  {#if canChooseWood(view.settings, pairing)}
    <button class="button" onclick={() => ask(client, { type: 'finish-on-wood', pairing: pairing.id })}>
      {t('player.seat.wood')}
    </button>
  {/if}
{/snippet}

<div
  class={{ writing: writers.length > 0 }}
  style:--above="calc(var(--page-above) + {seatingHeight}px + var(--aid, 0px))"
>
  <GameScreen id={game.id} {secret} hideMoves={hidesMoves} showsConnection={false} {ending} {onchange}>
    {#snippet aside(live: LiveGame)}
      <BoardNotes {view} {place} />
      {#if isLive(pairing) && writers.length > 0}
        <RecordingAid
          {live}
          colors={writers}
          onprogress={(side, progress) =>
            client.send({ type: 'note-recording', player: pairing[side], pairing: pairing.id, ...progress })}
        />
      {/if}
      {#if isLive(pairing) && !canShare && live.game.moves.length < 2}
        {#if game.host === color}<button class="button" onclick={() => share(false)}>
            {t('player.seat.unshare', { name: opponentName })}
          </button>{/if}
        {@render toWood()}
      {/if}
    {/snippet}
  </GameScreen>
</div>

<style>
  /* On an upright screen the recording aid is below the board, which must leave room for it. */
  @media (orientation: portrait) {
    .writing {
      --aid: 9rem;
    }
  }

  .seating {
    --gap: var(--space-1) var(--space-2);

    justify-content: center;
    padding: 0 var(--space-2) var(--space-1);
  }

  h1 {
    flex-basis: 100%;
    color: var(--primary);
    font-size: 1.05rem;
    letter-spacing: 0;
    text-align: center;
  }

  .seating .button {
    flex: 1 1 0;
    max-width: 20rem;
    padding-inline: var(--space-2);
    font-size: 0.9rem;
  }
</style>
