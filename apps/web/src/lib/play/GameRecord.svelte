<!-- @component The moves so far, the buttons that change how they are seen, and a line about the game. -->
<script lang="ts">
  import MoveList from '#lib/board/MoveList.svelte';
  import { isSoundOn, toggleSound } from '#lib/board/sounds.svelte.ts';
  import Stepper from '#lib/board/Stepper.svelte';
  import { describeGame, formatDuration } from '#lib/i18n/clock.ts';
  import { t } from '#lib/i18n/t.ts';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import Flip from '@lucide/svelte/icons/arrow-down-up';
  import More from '@lucide/svelte/icons/ellipsis';
  import Pause from '@lucide/svelte/icons/pause';
  import SoundOn from '@lucide/svelte/icons/volume-2';
  import SoundOff from '@lucide/svelte/icons/volume-x';
  import { clockChangeText } from './clock-change.ts';
  import type GameMenu from './GameMenu.svelte';
  import type { Host } from './host.ts';
  import type { Table } from './table.svelte.ts';

  type Props = { table: Table; host: Host; hideMoves: boolean; strip: boolean };

  let { table, host, hideMoves, strip }: Props = $props();

  const { game, names, occasion, watching, delayMs } = $derived(table.live);
  const facts = $derived([
    occasion && t('play.occasion', occasion),
    describeGame(game.setup.variant, game.setup.clock),
    delayMs > 0 && t('play.delayed', { duration: formatDuration(delayMs) }),
  ]);
  const directorsChange = $derived(game.clockChanges.findLast(({ reason }) => reason !== 'gift'));
  let Menu = $state.raw<typeof GameMenu | null>(null);

  async function openMenu(): Promise<void> {
    try {
      Menu = (await import('./GameMenu.svelte')).default;
    } catch {
      toast(t('ui.pageFailed.text'));
    }
  }
</script>

<div class="record">
  <div class="tools">
    <button class="button quiet icon" aria-label={t('play.flip')} onclick={() => table.flip()}><Flip /></button>
    <div class="stepper">
      {#if !hideMoves}<Stepper ply={table.ply} lastPly={game.moves.length} onselect={(ply) => table.lookAt(ply)} />{/if}
    </div>
    <button
      class="button quiet icon"
      role="switch"
      aria-label={t('board.sound')}
      aria-checked={isSoundOn()}
      onclick={toggleSound}
    >
      {#if isSoundOn()}<SoundOn />{:else}<SoundOff />{/if}
    </button>
    <button class="button quiet icon" aria-label={t('play.more')} onclick={openMenu}><More /></button>
  </div>
  {#if !hideMoves}
    <MoveList
      moves={game.moves.map(({ san }) => san)}
      start={game.start}
      ply={table.ply}
      {strip}
      onselect={(ply) => table.lookAt(ply)}
    />
  {/if}
  <div class="facts muted small">
    <div>
      <p>{facts.filter(Boolean).join(' · ')}</p>
      {#if directorsChange}<p>{clockChangeText(directorsChange, names)}</p>{/if}
    </div>
    {#if watching > 0}<span class="badge">{t('play.watching', { count: watching })}</span>{/if}
    {#if host.clocks && game.clock}
      <button
        class="button quiet icon"
        aria-label={t('play.pause')}
        disabled={!game.clock.running}
        onclick={host.clocks.pause}
      >
        <Pause />
      </button>
    {/if}
  </div>
</div>

{#if Menu}<Menu {table} {host} {hideMoves} onclose={() => (Menu = null)} />{/if}

<style>
  .record {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding-inline: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .tools {
    display: flex;
    margin-bottom: 2px;
    border-bottom: 1px solid var(--line);
  }

  .stepper {
    flex: 1;
  }

  .facts {
    display: flex;
    flex: none;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    min-height: 2rem;
    margin-top: auto;
    padding: var(--space-1);
    padding-inline-start: var(--space-2);
    line-height: 1.2;
  }
</style>
