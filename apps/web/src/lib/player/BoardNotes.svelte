<!-- @component What a player should know about their board: that it waits for another game, or counts only for now. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { describeBoardResult } from '#lib/standings/describe.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import {
    earlierGameOf,
    heldBoards,
    isProvisional,
    placeOf,
    type TournamentView,
  } from '@pawnhall/tournament/tournament';
  import type { BoardPlace } from './seat.ts';

  let { view, place }: { view: TournamentView; place: BoardPlace } = $props();

  const { pairing, color, opponent } = $derived(place);
  const notes = $derived(
    [
      whatComesFirst(),
      provisional(),
      pairing.inMatch?.stage === 'armageddon' && t('player.knockout.armageddon'),
    ].filter(Boolean),
  );

  function whatComesFirst(): string | null {
    const earlier = earlierGameOf(view, pairing[color]);
    if (earlier?.isOnScreen)
      return placeOf(view, pairing[color]).kind === 'board' ? t('player.earlier.onScreen') : null;
    const held = heldBoards(view).get(pairing.id);
    if (pairing.game && pairing.game.status !== 'waiting' && !held?.isOnScreen) return null;
    if (earlier) return t('player.earlier.onWood', { round: earlier.pairing.round, board: earlier.pairing.board });
    return held ? t('player.earlier.opponent', { name: nameOf(view, opponent) }) : null;
  }

  function provisional(): string | null {
    return isProvisional(pairing)
      ? t('player.provisional', { result: describeBoardResult(view, pairing) ?? '' })
      : null;
  }
</script>

{#if notes.length > 0}<p class="note small">{notes.join(' ')}</p>{/if}

<style>
  p {
    margin-bottom: var(--space-2);
    padding-block: var(--space-2);
    text-align: center;
  }
</style>
