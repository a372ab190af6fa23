<!-- @component What a player between games must know or do. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { computerHref } from '#lib/learn/coach/href.ts';
  import type { TournamentClient } from '@pawnhall/protocol/tournament';
  import {
    byId,
    canCheckIn,
    formatOf,
    isInOpenSession,
    type PlayerView,
    type TournamentView,
  } from '@pawnhall/tournament/tournament';
  import { outlookOf } from './outlook.ts';
  import PauseCountdown from './PauseCountdown.svelte';
  import { ask } from './seat.ts';

  type Props = { view: TournamentView; client: TournamentClient; player: PlayerView };

  let { view, client, player }: Props = $props();

  const section = $derived(byId(view.sections, player.section)!);
  const outlook = $derived(outlookOf(view, player, client));
</script>

{#if outlook && (isInOpenSession(view, section.id) || player.attendance === 'present')}
  <p role="status"><b>{outlook}</b></p>
{:else if canCheckIn(view, player.id)}
  <p>{t('player.checkIn.text')}</p>
  <button class="button primary" onclick={() => ask(client, { type: 'check-in' })}>
    {t('player.checkIn.yes')}
  </button>
{:else if player.attendance !== 'present'}
  <p><b>{t('player.notCheckedIn')}</b></p>
{:else if formatOf(section).outsiders(view, section).includes(player.id)}
  <p><b>{t('player.outsider')}</b></p>
{:else}
  <PauseCountdown {view} {client} {section}>
    <p class="muted">{t('player.after.next')}</p>
    <div class="row">
      <!-- In a tab of its own, so that this one still moves on to the next round. -->
      <a class="button" href="/" target="_blank">{t('player.after.friendly')}</a>
      <a class="button" href="/learn/puzzles?variant={section.variant === 'pawns' ? 'pawns' : 'standard'}">
        {t('player.after.puzzles')}
      </a>
      <a class="button" href={computerHref({ variant: section.variant })}>{t('player.after.computer')}</a>
    </div>
  </PauseCountdown>
{/if}

<style>
  .row {
    --gap: var(--space-1);

    align-items: stretch;
  }

  .row .button {
    flex: 1 1 0;
    padding-inline: var(--space-1);
    font-size: 0.875rem;
  }
</style>
