<!-- @component What can be done for one player of a board. Only what applies now is shown. -->
<script lang="ts" module>
  import ColorDot from '#lib/ui/ColorDot.svelte';
  import type { Color } from '@pawnhall/engine';

  export type Panel = { readonly kind: 'seat' | 'clock' | 'penalty' | 'leaving'; readonly color: Color };
</script>

<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import {
    boardClock,
    byId,
    hasForfeited,
    isLive,
    isOpen,
    toggledForfeit,
    type BoardResult,
    type Pairing,
  } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';

  type Props = {
    pairing: Pairing;
    color: Color;
    isCurrent: boolean;
    onchoose: (result: BoardResult | null) => void;
    onpanel: (panel: Panel) => void;
  };

  let { pairing, color, isCurrent, onchoose, onpanel }: Props = $props();

  const desk = useDesk();
  const player = $derived(byId(desk.players, pairing[color])!);
  const offers = $derived([
    { kind: 'seat', label: t('desk-boards.dialog.seatCode'), applies: isLive(pairing) },
    {
      kind: 'clock',
      label: t('desk-boards.clock.open'),
      applies: isLive(pairing) && boardClock(desk.view, pairing) !== null,
    },
    {
      kind: 'penalty',
      label: t('desk-boards.penalty.open'),
      applies: isOpen(pairing) && player.mustRecord && !(color in pairing.penalties),
    },
    { kind: 'leaving', label: t('desk-boards.dialog.leaving'), applies: isCurrent && player.attendance === 'present' },
  ] as const);

  function freeName(): void {
    void desk.send(
      { type: 'free-name', player: player.id },
      { done: t('desk-boards.dialog.freed', { name: player.name }) },
    );
    desk.close();
  }
</script>

<fieldset class="stack small">
  <legend><ColorDot {color} /> {player.name}</legend>
  <button
    class="button"
    aria-pressed={hasForfeited(pairing, color)}
    onclick={() => onchoose(toggledForfeit(pairing, color))}
  >
    {t('desk-boards.dialog.noShow')}
  </button>
  {#each offers as { kind, label, applies } (kind)}
    {#if applies && desk.isDirector}<button class="button" onclick={() => onpanel({ kind, color })}>
        {label}
      </button>{/if}
  {/each}
  {#if player.isClaimed && isCurrent}<button class="button" onclick={freeName}>
      {t('desk-boards.dialog.freeName')}
    </button>{/if}
</fieldset>

<style>
  fieldset {
    --gap: var(--space-1);
  }

  legend {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .button {
    padding-inline: var(--space-2);
  }

  .button:not([aria-pressed='true']) {
    border-color: transparent;
    background: var(--sunken);
    font-weight: 650;
  }
</style>
