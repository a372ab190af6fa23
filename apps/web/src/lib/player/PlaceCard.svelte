<!-- @component The player's board, bye or result in this round, in few and large words. -->
<script lang="ts">
  import PieceIcon from '#lib/board/PieceIcon.svelte';
  import { describePostponement, stageOf } from '#lib/formats/describe.ts';
  import { pointsText, resultText } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import type { TournamentClient } from '@pawnhall/protocol/tournament';
  import { pointsFor } from '@pawnhall/tournament';
  import {
    boardResultOf,
    byId,
    currentRound,
    isForfeit,
    isOpen,
    isPostponed,
    standingsOf,
    teamOf,
    teamPlayOf,
    teamStandingsOf,
    type Place,
    type PlayerView,
    type SittingOut,
    type TournamentView,
  } from '@pawnhall/tournament/tournament';
  import WhatNext from './WhatNext.svelte';
  import WoodenBoard from './WoodenBoard.svelte';

  type Props = { view: TournamentView; client: TournamentClient; player: PlayerView; place: Place };

  let { view, client, player, place }: Props = $props();

  const section = $derived(byId(view.sections, player.section)!);
  const team = $derived(teamPlayOf(section) && teamOf(view, player.id));

  function describeSittingOut(why: SittingOut['why']): string {
    if (why === 'absent' || why === 'zero') return t('player.noGame');
    return t('player.bye', { points: pointsText(pointsFor({ kind: 'bye', bye: why }, view.settings.points)) });
  }
</script>

<section class="card stack">
  <div class="stack lines" aria-live="polite">
    {#if view.settings.isFinished}
      {const row = $derived(
        team
          ? teamStandingsOf(view, section).rows.find(({ id }) => id === team.id)
          : standingsOf(view, section.id).rows.find(({ id }) => id === player.id),
      )}
      <h1>{t('player.finished')}</h1>
      {#if team}<p class="muted">{team.name}</p>{/if}
      {#if row}<p class="big">
          {t(row.isShared ? 'player.sharedPlace' : 'player.place', { rank: row.rank, points: pointsText(row.points) })}
        </p>{/if}
    {:else if place.kind === 'board'}
      {const { pairing, color, opponent } = $derived(place)}
      {const result = $derived(isOpen(pairing) ? null : boardResultOf(pairing))}
      <p class="muted">{player.name} · {stageOf(view, pairing)}</p>
      {#if result}
        <h1>{resultText(result, nameOf(view, pairing.white), nameOf(view, pairing.black))}</h1>
        {#if !isForfeit(result)}<p class="big">{t('player.after.manners')}</p>{/if}
      {:else if isPostponed(pairing)}
        <h1>{describePostponement(pairing)}</h1>
        <p class="big">{t(`player.youPlay.${color}`)}<br />{t('player.against', { name: nameOf(view, opponent) })}</p>
      {:else}
        <h1 class="board">{t('player.board', { board: pairing.board })}</h1>
        <span class="piece"><PieceIcon {color} role="pawn" /></span>
        <p class="big">
          <b>{t(`player.youPlay.${color}`)}</b><br />{t('player.against', { name: nameOf(view, opponent) })}
        </p>
      {/if}
    {:else}
      <h1>{t('player.hello', { name: player.name })}</h1>
      {#if place.kind === 'sitting-out'}
        {#if !currentRound(view, player.section)?.isRolling}<p class="big">{describeSittingOut(place.why)}</p>{/if}
      {:else}
        <p class="big">{player.attendance === 'present' ? t('player.waiting') : t('player.notCheckedIn')}</p>
      {/if}
    {/if}
  </div>
  {#if place.kind === 'board' && isOpen(place.pairing) && !isPostponed(place.pairing)}
    <WoodenBoard {view} {client} {place} />
  {:else if place.kind !== 'not-started' && !view.settings.isFinished}
    <WhatNext {view} {client} {player} />
  {/if}
</section>

<style>
  section {
    padding-block: var(--space-5);
    text-align: center;
  }

  .lines {
    --gap: var(--space-3);
  }

  .board {
    color: var(--primary);
    font-size: clamp(3rem, 14vw, 5rem);
    font-weight: 900;
    line-height: 1;
  }

  .piece {
    --size: 4.5rem;

    align-self: center;
    padding: var(--space-2);
    border-radius: var(--radius-large);
    background: var(--square-dark);
  }

  .big {
    font-size: clamp(1.25rem, 5vw, 1.6rem);
    line-height: 1.3;
  }
</style>
