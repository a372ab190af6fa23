<!-- @component The moves of a game, to pick from. It scrolls within the height that its container gives it. -->
<script lang="ts">
  import { withOwnLetters } from '#lib/i18n/piece-letters.ts';
  import { t } from '#lib/i18n/t.ts';
  import type { Position } from '@pawnhall/engine';

  type Props = {
    /** In SAN. */
    moves: readonly string[];
    start: Pick<Position, 'turn' | 'fullmoves'>;
    /** How many of the moves are on the board. */
    ply: number;
    /** One line that scrolls sideways, for a phone. */
    strip?: boolean;
    onselect: (ply: number) => void;
  };

  let { moves, start, ply, strip = false, onselect }: Props = $props();

  const skipped = $derived(start.turn === 'black' ? 1 : 0);

  /** Not `scrollIntoView`, which would also scroll the page under the player's finger. */
  function follow(list: HTMLElement): () => void {
    const index = ply - 1;
    const frame = requestAnimationFrame(() => {
      const move = list.querySelectorAll('button')[index];
      if (!move) return list.scrollTo(0, 0);
      list.scrollTo(
        move.offsetLeft - (list.clientWidth - move.offsetWidth) / 2,
        move.offsetTop - (list.clientHeight - move.offsetHeight) / 2,
      );
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

<div class={{ strip }} dir="ltr" role="group" aria-label={t('board.moves')} {@attach follow}>
  {#each moves as san, index (index)}
    {const isWhite = $derived((index + skipped) % 2 === 0)}
    {#if isWhite || index === 0}<span>
        {start.fullmoves + Math.floor((index + skipped) / 2)}{isWhite ? '.' : '…'}
      </span>{/if}
    <button
      type="button"
      class={{ black: !isWhite }}
      aria-current={index + 1 === ply}
      tabindex={index + 1 === Math.max(ply, 1) ? 0 : -1}
      onclick={() => onselect(index + 1)}
    >
      {withOwnLetters(san)}
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: 2.75rem 1fr 1fr;
    align-content: start;
    align-items: center;
    min-height: 0;
    max-height: 100%;
    overflow: auto;
    scrollbar-width: thin;
  }

  .strip {
    display: flex;
    flex: none;
    height: 2.5rem;
    overflow-y: hidden;
    scrollbar-width: none;
  }

  span {
    padding-inline: var(--space-2) var(--space-1);
    color: var(--muted);
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }

  button {
    flex: none;
    min-height: 2.25rem;
    padding: 0 var(--space-2);
    border: 0;
    border-radius: var(--radius-small);
    background: none;
    font-weight: 700;
    text-align: start;
    white-space: nowrap;
    outline-offset: -3px;
  }

  .black {
    grid-column: 3;
  }

  [aria-current='true'] {
    background: var(--primary-soft);
    color: var(--primary);
  }
</style>
