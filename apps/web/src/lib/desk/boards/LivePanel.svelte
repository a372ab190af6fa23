<!-- @component An online game as it stands, with the arbiter's controls. -->
<script lang="ts">
  import Clock from '#lib/board/Clock.svelte';
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import type { LiveGame } from '#lib/play/session.svelte.ts';
  import { gameHref } from '#lib/play/online-host.ts';
  import { passingSecret } from '#lib/tournament/game-link.ts';
  import ColorDot from '#lib/ui/ColorDot.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import { COLORS, formatFen } from '@pawnhall/engine';
  import { boardClock, isLive, type Pairing } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import { timeLeftMs } from './time-left.ts';

  const EMPTY_BOARD = '8/8/8/8/8/8/8/8';
  const CONTROLS = {
    waiting: { type: 'start-clocks', label: 'desk-boards.live.start' },
    playing: { type: 'pause', label: 'desk-boards.live.pause' },
    paused: { type: 'resume', label: 'desk-boards.live.resume' },
    over: null,
  } as const;

  let { pairing, live }: { pairing: Pairing; live: LiveGame | null } = $props();

  const desk = useDesk();
  const game = $derived(live?.game);
  const control = $derived(isLive(pairing) ? CONTROLS[pairing.game.status] : null);

  async function reopen(): Promise<void> {
    if (await desk.send({ type: 'reopen-game', pairing: pairing.id })) toast(t('desk-boards.live.reopened'));
  }
</script>

<div class="live">
  <a
    href={gameHref(pairing.game!.id)}
    {@attach passingSecret(pairing.game!.id, desk.view.links.watchKey)}
    target="_blank"
    aria-label={t('desk-boards.live.watch')}
  >
    <MiniBoard
      fen={game ? formatFen(game.position) : EMPTY_BOARD}
      lastMove={game?.moves.at(-1)?.uci}
      label={t('desk-boards.live.position')}
    />
  </a>
  <div class="stack small controls">
    {#if boardClock(desk.view, pairing)}
      <div class="row spread clocks">
        {#each COLORS as color (color)}
          <span>
            <ColorDot {color} />
            {#if live?.game.clock}
              <Clock
                read={() => timeLeftMs(live, color)}
                running={game?.clock?.running?.color === color}
                label={t('desk-boards.live.clockOf', { name: desk.nameOf(pairing[color]) })}
              />
            {/if}
          </span>
        {/each}
      </div>
    {/if}
    {#if isLive(pairing)}
      {#if control}
        <button class="button primary" onclick={() => desk.send({ type: control.type, pairings: [pairing.id] })}>
          {t(control.label)}
        </button>
      {/if}
      <button
        class="button"
        disabled={!game?.moves.length}
        onclick={() => desk.send({ type: 'take-back', pairing: pairing.id, plies: 1 })}
      >
        {t('desk-boards.live.takeBack')}
      </button>
      <button class="button" onclick={() => desk.send({ type: 'finish-on-wood', pairing: pairing.id })}>
        {t('desk-boards.live.wood')}
      </button>
    {:else}
      {#if pairing.game?.isOnWood}<p>{t('desk-boards.live.onWood')}</p>{/if}
      <button class="button" onclick={reopen}>{t('desk-boards.live.reopen')}</button>
    {/if}
  </div>
</div>

<style>
  .live {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    align-items: start;
  }

  .controls,
  .clocks {
    --gap: var(--space-1);
  }

  .clocks {
    min-height: 1.75rem;
  }

  .button {
    padding-inline: var(--space-2);
  }
</style>
