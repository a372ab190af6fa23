<script lang="ts">
  import { formatSeconds } from '#lib/board/format-clock.ts';
  import { arenaSecondsLeft } from '#lib/formats/arena-clock.ts';
  import { roundName } from '#lib/formats/describe.ts';
  import { t } from '#lib/i18n/t.ts';
  import { joinHref } from '#lib/tournament/links.ts';
  import { addressFor } from '#lib/ui/address.svelte.ts';
  import QrCode from '#lib/ui/QrCode.svelte';
  import { formatCode } from '@pawnhall/protocol/tournament';
  import { currentPairings, isOpen, type TournamentView } from '@pawnhall/tournament/tournament';
  import type { FollowedTournament } from '../followed-tournament.svelte.ts';

  type Props = {
    live: FollowedTournament;
    view: TournamentView;
    heading: string;
    code: string | null;
    address: string;
  };

  let { live, view, heading, code, address }: Props = $props();

  const round = $derived(view.rounds.at(-1));
  const startedAtMs = $derived(currentPairings(view).some(isOpen) ? (round?.startedAtMs ?? null) : null);
  const secondsLeft = $derived(arenaSecondsLeft(view, live));
  let elapsedS = $state(0);

  $effect(() => {
    if (startedAtMs === null) return;
    const update = (): void => void (elapsedS = Math.max(0, Math.floor((live.nowMs() - startedAtMs) / 1000)));
    const timer = setInterval(update, 250);
    update();
    return () => clearInterval(timer);
  });
</script>

<header>
  <div class="titles">
    <p>
      <bdi>{view.settings.name}</bdi>{round && !view.settings.isFinished && secondsLeft === null
        ? ` · ${roundName(view, round.section, round.number)}`
        : ''}
    </p>
    <h1>{heading}</h1>
  </div>
  {#if secondsLeft !== null}
    <b class="elapsed" role="timer" aria-label={t('wall.arena.timeLeft')}>
      {secondsLeft > 0 ? formatSeconds(secondsLeft) : t('formats.timeIsUp')}
    </b>
  {:else if startedAtMs !== null}
    <b class="elapsed" role="timer" aria-label={t('wall.elapsed')}>
      {formatSeconds(elapsedS)}
    </b>
  {/if}
  {#if code}
    <p class="join">{t('wall.joinAt', { address })}<b><bdi dir="ltr">{formatCode(code)}</bdi></b></p>
    <div class="qr"><QrCode text={addressFor(joinHref(code))} label={t('wall.join.qrCode')} /></div>
  {/if}
</header>

<style>
  header {
    display: flex;
    gap: 0.7em;
    align-items: center;
    height: 3.2em;
    white-space: nowrap;
  }

  .titles {
    flex: 1;
    min-width: 0;
  }

  h1,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h1 {
    font-size: 1.6em;
  }

  p {
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 750;
  }

  .elapsed {
    padding: 0.1em 0.45em;
    border-radius: 0.35em;
    background: var(--sunken);
    font-size: 1.5em;
    font-variant-numeric: tabular-nums;
  }

  .join {
    max-width: 36%;
    font-size: 0.6em;
    text-align: end;
  }

  .join b {
    display: block;
    color: var(--primary);
    font-size: 2.3em;
    line-height: 1.1;
  }

  .qr {
    flex: none;
    width: 3.2em;
  }

  @media (orientation: portrait) {
    .qr {
      display: none;
    }

    h1,
    .elapsed {
      font-size: 1em;
    }

    .join b {
      font-size: 1.6em;
    }
  }
</style>
