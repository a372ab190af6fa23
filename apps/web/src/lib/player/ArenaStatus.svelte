<!-- @component An arena's clock, the player's place in it, and the way to take a break or come back. -->
<script lang="ts">
  import { arenaSecondsLeft, describeTimeLeft } from '#lib/formats/arena-clock.ts';
  import { pointsText } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import type { TournamentClient } from '@pawnhall/protocol/tournament';
  import { byId, standingsOf, type PlayerView, type TournamentView } from '@pawnhall/tournament/tournament';
  import { ask } from './seat.ts';

  let { view, client, player }: { view: TournamentView; client: TournamentClient; player: PlayerView } = $props();

  const seconds = $derived(arenaSecondsLeft(view, client, [byId(view.sections, player.section)!]) ?? 0);
  const row = $derived(standingsOf(view, player.section).rows.find(({ id }) => id === player.id));
</script>

<section class="card row spread" aria-label={t('formats.arena')}>
  <div>
    <b role="timer">{describeTimeLeft(seconds)}</b>
    {#if row}<p class="muted">{t('player.arena.place', { rank: row.rank, points: pointsText(row.points) })}</p>{/if}
  </div>
  {#if seconds > 0 && player.attendance === 'present'}
    <button class="button" onclick={() => ask(client, { type: 'take-break' })}>{t('player.arena.break')}</button>
  {:else if seconds > 0 && player.attendance === 'expected'}
    <button class="button primary" onclick={() => ask(client, { type: 'check-in' })}>{t('player.arena.join')}</button>
  {/if}
</section>

<style>
  section {
    padding-block: var(--space-3);
  }
</style>
