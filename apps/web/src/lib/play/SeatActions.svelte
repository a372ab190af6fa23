<!-- @component What one player can do besides moving. A button that does not apply is dimmed, and keeps its place. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Confirm from '#lib/ui/Confirm.svelte';
  import AddTime from '@lucide/svelte/icons/clock-plus';
  import Flag from '@lucide/svelte/icons/flag';
  import Equal from '@lucide/svelte/icons/equal';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { opposite, type Color } from '@pawnhall/engine';
  import { canAgreeDraw } from '@pawnhall/engine/game';
  import type { Snippet } from 'svelte';
  import type { Table } from './table.svelte.ts';

  /** Against the computer, `hintButton` takes the place of the gift of time. */
  let { table, color, hintButton }: { table: Table; color: Color; hintButton?: Snippet } = $props();

  const { game, names } = $derived(table.live);
  const isFriendly = $derived(game.setup.kind === 'friendly');
  const canAbort = $derived(isFriendly && !game.hasStarted);
  const resignTitle = $derived(
    table.isShared ? t('play.confirmResignAs', { name: names[color] }) : t('play.confirmResign'),
  );
  let confirming = $state<'resign' | 'abort' | null>(null);

  function giveUp(type: 'resign' | 'abort'): void {
    confirming = null;
    void table.act({ type }, color);
  }
</script>

<fieldset aria-label={t('play.buttonsOf', { name: names[color] })}>
  {@render hintButton?.()}
  {#if isFriendly}
    <button
      class="button"
      disabled={game.offers.takeback === color || !game.moves.some((move) => move.color === color)}
      onclick={() => table.act({ type: 'offer', offer: 'takeback' }, color)}
    >
      <Undo />{t('play.takeback')}
    </button>
    {#if game.clock && !table.isShared && !hintButton}
      <button class="button" onclick={() => table.act({ type: 'give-time' }, color)}>
        <AddTime />{t('play.giveTime')}
      </button>
    {/if}
  {/if}
  <button
    class="button"
    disabled={game.offers.draw === color || !canAgreeDraw(game)}
    onclick={() => table.act({ type: 'offer', offer: 'draw' }, color)}
  >
    <Equal />{t('play.offerDraw')}
  </button>
  <button class="button" onclick={() => (confirming = canAbort ? 'abort' : 'resign')}>
    <Flag />{canAbort ? t('play.abort') : t('play.resign')}
  </button>
</fieldset>

{#if confirming}
  {const isAborting = $derived(confirming === 'abort')}
  <Confirm
    title={isAborting ? t('play.confirmAbort') : resignTitle}
    confirmLabel={isAborting ? t('play.yesAbort') : t('play.yesResign')}
    cancelLabel={t('play.keepPlaying')}
    upsideDown={table.facesAway(color)}
    onconfirm={() => giveUp(isAborting ? 'abort' : 'resign')}
    oncancel={() => (confirming = null)}
  >
    <p>{isAborting ? t('play.abortMeans') : t('play.resignMeans', { opponent: names[opposite(color)] })}</p>
  </Confirm>
{/if}

<style>
  fieldset {
    display: flex;
    flex: var(--actions-flex, 1 1 14rem);
    gap: var(--space-1);
  }

  fieldset > :global(button) {
    flex: 1 1 0;
    flex-direction: column;
    gap: 1px;
    height: 3rem;
    min-width: min-content;
    padding: 0 2px;
    font-size: var(--actions-size, 0.82rem);
    line-height: 1;
    white-space: normal;
  }
</style>
