<!-- @component A device that has joined: first a list of names, and then that player's board, round after round. -->
<script lang="ts">
  import LazyPupilScreen from '#lib/classroom/LazyPupilScreen.svelte';
  import { classGamesOf, takesScreen } from '#lib/classroom/takes-screen.ts';
  import SampleMark from '#lib/club/SampleMark.svelte';
  import ClubStrip from '#lib/club/ClubStrip.svelte';
  import { ClubDevice } from '#lib/club/device.svelte.ts';
  import MatchScore from '#lib/formats/MatchScore.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { keepProgressInStep } from '#lib/learn/sync.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import ConnectionNotice from '#lib/ui/ConnectionNotice.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import Page from '#lib/ui/Page.svelte';
  import { useScreenAwake } from '#lib/ui/screen-awake.svelte.ts';
  import type { TournamentClient, TournamentState } from '@pawnhall/protocol/tournament';
  import { byId, currentRound, isInOpenSession, isOnline } from '@pawnhall/tournament/tournament';
  import { onMount, untrack } from 'svelte';
  import ArenaStatus from './ArenaStatus.svelte';
  import BoardNotes from './BoardNotes.svelte';
  import { callOf } from './call.ts';
  import { enterTournament, leaveTournament } from './current-tournament.ts';
  import { provideFreeTime } from './free-time.ts';
  import NamePicker from './NamePicker.svelte';
  import NotMe from './NotMe.svelte';
  import OnlineBoard from './OnlineBoard.svelte';
  import OwnGames from './OwnGames.svelte';
  import PlaceCard from './PlaceCard.svelte';
  import PlayerStandings from './PlayerStandings.svelte';
  import { showRefusal } from './seat.ts';
  import { ShownPlace } from './shown-place.svelte.ts';
  import WhatNext from './WhatNext.svelte';

  type Props = { id: string; secret: string; client: TournamentClient; latest: TournamentState };

  let { id, secret, client, latest }: Props = $props();

  const view = $derived(latest.view!);
  const club = $derived(view.links.club);
  const isFinished = $derived(view.settings.isFinished);
  const isOver = $derived(isFinished || (view.links.hasLaterMeeting ?? false));
  const player = $derived(byId(view.players, view.me?.player ?? 0));
  const shown = new ShownPlace(() => view);
  const { place } = $derived(shown);
  const board = $derived(
    place?.kind === 'board' && isOnline(place.pairing) && !place.pairing.game.links && !isFinished ? place : null,
  );
  const match = $derived(place?.kind === 'board' ? byId(view.matches, place.pairing.inMatch?.match ?? 0) : undefined);
  let aboveHeight = $state(0);
  /** The id of the game on the screen, once that has loaded and has a move. */
  let movedIn = $state<string>();
  const hasMoves = $derived(movedIn !== undefined && movedIn === board?.pairing.game?.id);
  /** The player whose game this device was refused. */
  let needsCodeFor = $state<number | null>(null);

  async function claim(chosen: number): Promise<void> {
    const answer = await client.send({ type: 'claim', player: chosen });
    if (answer.ok) return;
    if (answer.error.code === 'needs-seat-code') needsCodeFor = chosen;
    else showRefusal(answer.error);
  }

  const call = $derived(callOf(view));

  // A game that is being played keeps its screen. So does a season's page, which may be open at home.
  const joinsIn = $derived(!view.settings.isSeason && board?.pairing.game?.status !== 'playing');
  const device = new ClubDevice(() => ({ club, meeting: id, staysConnected: joinsIn || isOver }));
  const pupil = $derived.by(() => {
    const own = joinsIn ? device.snapshot?.pupil : undefined;
    return own && call !== null ? { ...own, friendly: null } : own;
  });
  const hasFriendly = $derived(Boolean(device.snapshot?.pupil?.friendly ?? device.snapshot?.pupil?.isSeeking));

  $effect(() => {
    if (hasFriendly && call !== null) untrack(() => void device.send({ type: 'leave-friendly' }));
  });

  provideFreeTime({ device, secret: untrack(() => secret) });
  onMount(keepProgressInStep);

  $effect(() => {
    if (!player || isOver) return leaveTournament(id);
    const { name, isSeason } = view.settings;
    enterTournament({ id, name, call, club: isSeason ? null : club, classGames: classGamesOf(pupil) });
  });

  // From the tap on a name, since a round begins with no tap. Beside a wooden board, the screen may sleep.
  useScreenAwake(() => !isFinished && (place?.kind !== 'board' || board !== null));
</script>

<ConnectionNotice offline={latest.status === 'offline'} />

{#snippet actions()}
  {#if player && place}<NotMe {client} name={player.name} {place} {hasMoves} />{/if}
{/snippet}

{#if takesScreen(pupil, !player && !isOver)}
  <LazyPupilScreen {device} {pupil} {actions} />
{:else}
  <Page title={view.settings.name} width="full" {actions}>
    <div style:--page-above="calc(3.5rem + {aboveHeight}px)">
      <div class="column" role="status" bind:clientHeight={aboveHeight}>
        {#if view.announcement}<p class="note warning announcement">{view.announcement.text}</p>{/if}
        {#if place?.kind === 'board' && !board}<BoardNotes {view} {place} />{/if}
      </div>
      {#each board ? [board] : [] as seat (`${seat.pairing.game?.id} ${seat.color}`)}
        <OnlineBoard
          {view}
          {client}
          {secret}
          place={seat}
          {ending}
          onchange={({ game }) => (movedIn = game.moves.length > 0 ? seat.pairing.game?.id : undefined)}
        />
      {/each}
      <div class="stack column below">
        {#if !player || !place}
          <NamePicker {view} onpick={claim} />
        {:else}
          {#if !board}<PlaceCard {view} {client} {player} {place} />{/if}
          {#if isInOpenSession(view, player.section)}<ArenaStatus {view} {client} {player} />{/if}
          {#if match?.lineups}<p class="card"><MatchScore {view} {match} /></p>{/if}
          {#if call === null}<OwnGames {view} {secret} player={player.id} except={board?.pairing.game?.id} />{/if}
          <PlayerStandings {view} {player} />
        {/if}
        <SampleMark {id} expiresMs={view.links.sampleExpiresMs} />
        {#if club}<ClubStrip {club} {id} {device} />{/if}
      </div>
    </div>
  </Page>
{/if}

{#snippet ending()}
  {#if player && shown.isLingering}
    <button class="button primary" onclick={shown.goOn}>
      {t('player.earlier.goOn', { round: currentRound(view, player.section)?.number ?? 0 })}
    </button>
  {:else if player}
    <WhatNext {view} {client} {player} offersReview={false} />
  {/if}
{/snippet}

{#if needsCodeFor !== null}
  <Dialog title={t('player.seatCode.title')} onclose={() => (needsCodeFor = null)}>
    <p>{t('player.seatCode.text', { name: nameOf(view, needsCodeFor) })}</p>
    <a class="button" href="/join">{t('player.seatCode.enter')}</a>
  </Dialog>
{/if}

<style>
  .column {
    display: flex;
    flex-direction: column;
    max-width: 44rem;
    margin-inline: auto;
    padding-inline: var(--space-3);
  }

  .below {
    padding-block: var(--space-2) var(--space-6);
  }

  .announcement {
    margin-bottom: var(--space-2);
    font-weight: 800;
    text-align: center;
  }
</style>
