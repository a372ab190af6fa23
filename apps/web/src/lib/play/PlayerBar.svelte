<!-- @component One player: name, whether they are there, what they have captured, and their clock. -->
<script lang="ts">
  import Clock from '#lib/board/Clock.svelte';
  import PieceIcon from '#lib/board/PieceIcon.svelte';
  import { roleName } from '#lib/i18n/board.ts';
  import { t } from '#lib/i18n/t.ts';
  import { opposite, type Color } from '@pawnhall/engine';
  import { isOver, remainingMs } from '@pawnhall/engine/game';
  import type { Snippet } from 'svelte';
  import { materialOf } from './material.ts';
  import type { Table } from './table.svelte.ts';

  /** Only the computer has a `picture`. */
  let { table, color, picture }: { table: Table; color: Color; picture?: Snippet } = $props();

  const { game, names, players, present, seats, session, unsent } = $derived(table.live);
  const toMove = $derived(unsent === 'move' ? opposite(game.position.turn) : game.position.turn);
  const { captured, lead } = $derived(materialOf(game, color, table.ply));
  const presence = $derived(!players[color].isSeated ? 'unseated' : present[color] ? 'here' : 'away');

  /** A finished game is a replay, with the clocks as they stood at each move. */
  function readClock(): number {
    const { clock, moves } = game;
    if (!clock) return 0;
    if (!isOver(game) || !table.isLookingBack) return remainingMs(clock, color, session.nowMs());
    const { initialMs, blackInitialMs = initialMs } = clock.settings;
    const lastMove = moves.slice(0, table.ply).findLast((move) => move.color === color);
    return lastMove?.clockMs ?? (color === 'white' ? initialMs : blackInitialMs);
  }
</script>

<div class="player" data-player={color}>
  <span class={['disc', { toMove: !isOver(game) && toMove === color }]}>
    {#if picture}{@render picture()}{:else}<PieceIcon
        {color}
        role={game.setup.variant === 'pawns' ? 'pawn' : 'king'}
      />{/if}
  </span>
  <div class="about">
    <strong>{names[color]}</strong>
    {#if table.seat === color}
      <span class="badge">{t('play.you')}</span>
    {:else if !picture && !seats.includes(color) && !isOver(game)}
      <span class={['badge', { good: presence === 'here', warning: presence === 'away' }]}>
        {t(`play.presence.${presence}`)}
      </span>
    {/if}
    <p class="material">
      {#if captured.length > 0}
        <span
          class="captured"
          role="img"
          aria-label={t('play.captured', { pieces: captured.map((role) => roleName(role)).join(', ') })}
        >
          {#each captured as role, index (index)}
            <span class={{ stacked: role === captured[index - 1] }}><PieceIcon color={opposite(color)} {role} /></span>
          {/each}
        </span>
      {/if}
      {#if lead > 0}+{lead}{/if}
    </p>
  </div>
  {#if game.clock}
    <span class="clock">
      <Clock
        read={readClock}
        running={game.clock.running?.color === color}
        label={t('play.clockOf', { name: names[color] })}
      />
    </span>
  {/if}
</div>

<style>
  .player {
    display: flex;
    flex: 1 1 var(--player-width, 18rem);
    gap: var(--space-2);
    align-items: center;
    min-width: 0;
    height: 3rem;
  }

  .disc {
    --size: 1.9rem;

    display: var(--disc, grid);
    flex: none;
    place-items: center;
    width: 2.4rem;
    height: 2.4rem;
    border-radius: 50%;
    background: var(--square-light);
  }

  .toMove {
    box-shadow: 0 0 0 3px var(--primary);
  }

  /* A badge that does not fit beside the name shares the line below. */
  .about {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    align-items: center;
    min-width: 0;
    line-height: 1.3;
  }

  strong {
    overflow: hidden;
    font-size: 1.05rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .material {
    --size: 1.1rem;

    display: flex;
    flex: 1 1 45%;
    gap: var(--space-1);
    align-items: center;
    overflow: hidden;
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 750;
  }

  .captured {
    display: flex;
    padding-inline: 2px;
    border-radius: 0.4rem;
    background: var(--square-light);
    line-height: 1;
  }

  .stacked {
    margin-inline-start: -0.7rem;
  }

  .clock {
    font-size: var(--clock-size, 1.7rem);
  }
</style>
