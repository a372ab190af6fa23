<!-- @component What a player between games must know or do. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type { TournamentClient } from '@pawnhall/protocol/tournament';
  import {
    byId,
    canCheckIn,
    formatOf,
    isInOpenSession,
    type PlayerView,
    type TournamentView,
  } from '@pawnhall/tournament/tournament';
  import FreeTime from './FreeTime.svelte';
  import { outlookOf } from './outlook.ts';
  import PauseCountdown from './PauseCountdown.svelte';
  import { ask } from './seat.ts';

  type Props = { view: TournamentView; client: TournamentClient; player: PlayerView; offersReview?: boolean };

  let { view, client, player, offersReview = true }: Props = $props();

  const section = $derived(byId(view.sections, player.section)!);
  const outlook = $derived(outlookOf(view, player, client));
</script>

{#if outlook && (isInOpenSession(view, section.id) || player.attendance === 'present')}
  <p role="status"><b>{outlook}</b></p>
  <!-- In an arena, the next game is seconds away. -->
  {#if !isInOpenSession(view, section.id) || player.attendance !== 'present'}<FreeTime
      {view}
      {player}
      {offersReview}
    />{/if}
{:else if canCheckIn(view, player.id)}
  <p>{t('player.checkIn.text')}</p>
  <button class="button primary" onclick={() => ask(client, { type: 'check-in' })}>
    {t('player.checkIn.yes')}
  </button>
{:else if player.attendance !== 'present'}
  <p><b>{t('player.notCheckedIn')}</b></p>
{:else if formatOf(section).outsiders(view, section).includes(player.id)}
  <p><b>{t('player.outsider')}</b></p>
  <FreeTime {view} {player} {offersReview} />
{:else}
  <PauseCountdown {view} {client} {section}>
    <p class="muted">{t('player.after.next')}</p>
    <FreeTime {view} {player} {offersReview} />
  </PauseCountdown>
{/if}
