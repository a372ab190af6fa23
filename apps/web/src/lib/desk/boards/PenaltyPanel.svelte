<!-- @component The penalty for not recording. With too little time left, the director chooses what remains. -->
<script lang="ts">
  import { formatClock } from '#lib/board/format-clock.ts';
  import type { LiveGame } from '#lib/play/session.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import { opposite, type Color } from '@pawnhall/engine';
  import { boardClock, isOnline, type Pairing } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import { timeLeftMs } from './time-left.ts';

  const REMAINDERS_MS = [60_000, 120_000, 300_000];

  let { pairing, color, live }: { pairing: Pairing; color: Color; live: LiveGame | null } = $props();

  const desk = useDesk();
  const { penaltyMs, givesTimeToOpponent } = $derived(
    desk.settings.recording ?? { penaltyMs: 0, givesTimeToOpponent: false },
  );
  const name = $derived(desk.nameOf(pairing[color]));
  const opponent = $derived(desk.nameOf(pairing[opposite(color)]));
  const penalty = $derived(formatClock(penaltyMs));
  const hasClock = $derived(isOnline(pairing) && boardClock(desk.view, pairing) !== null);
  let leftMs = $state<number | null>(null);

  $effect(() => {
    const read = (): unknown => (leftMs = live && timeLeftMs(live, color));
    const timer = setInterval(read, 250);
    read();
    return () => clearInterval(timer);
  });

  async function apply(remainingMs?: number): Promise<void> {
    const done = t('desk-boards.penalty.applied', { name });
    if (await desk.send({ type: 'penalize', pairing: pairing.id, color, remainingMs }, { done })) desk.close();
  }
</script>

<h3>{t('desk-boards.penalty.title', { name })}</h3>
{#if !hasClock}
  <p class="note">
    {givesTimeToOpponent
      ? t('desk-boards.penalty.woodenGift', { name: opponent, time: penalty })
      : t('desk-boards.penalty.wooden', { name, time: penalty })}
  </p>
  <button class="button primary" onclick={() => apply()}>{t('desk-boards.penalty.log')}</button>
{:else if leftMs !== null && (givesTimeToOpponent || leftMs > penaltyMs)}
  <p>
    {givesTimeToOpponent
      ? t('desk-boards.penalty.gift', { name: opponent, time: penalty })
      : t('desk-boards.penalty.change', { from: formatClock(leftMs), to: formatClock(leftMs - penaltyMs) })}
  </p>
  <button class="button primary" onclick={() => apply()}>{t('desk-boards.penalty.apply')}</button>
{:else if leftMs !== null}
  <p class="note warning">{t('desk-boards.penalty.tooLittle', { left: formatClock(leftMs), time: penalty })}</p>
  <div class="row">
    {#each REMAINDERS_MS.filter((ms) => ms < leftMs!) as ms (ms)}
      <button class="button" onclick={() => apply(ms)}>
        {t('desk-boards.penalty.leave', { time: formatClock(ms) })}
      </button>
    {/each}
    <button class="button" onclick={() => apply(penaltyMs)}>{t('desk-boards.penalty.leaveAll')}</button>
  </div>
{/if}
