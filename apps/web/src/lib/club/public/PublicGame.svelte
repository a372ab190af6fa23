<!-- @component A game to play through. One that is live follows its moves, until the visitor steps back. -->
<script lang="ts">
  import Board from '#lib/board/Board.svelte';
  import MoveList from '#lib/board/MoveList.svelte';
  import Stepper from '#lib/board/Stepper.svelte';
  import { replay } from '#lib/learn/positions.ts';
  import { formatSan, parseFen, startingFen, startingPosition } from '@pawnhall/engine';
  import type { PublicGame } from '@pawnhall/protocol/club';
  import { untrack } from 'svelte';

  let { game, isLive }: { game: PublicGame; isLive: boolean } = $props();

  const { variant, fen, moves } = $derived(game);
  const start = $derived.by(() => {
    const parsed = parseFen(fen ?? startingFen(variant), variant);
    return parsed.ok ? parsed.value : startingPosition();
  });
  const positions = $derived(replay(start, moves)!);
  let chosen = $state<number | null>(untrack(() => (isLive ? null : 0)));
  const ply = $derived(Math.min(chosen ?? Infinity, moves.length));

  function onselect(to: number): void {
    chosen = to === moves.length ? null : to;
  }
</script>

<div class="stack">
  <Board position={positions[ply]!} lastMove={moves[ply - 1]} silent />
  <Stepper {ply} lastPly={moves.length} {onselect} />
  <MoveList moves={moves.map((uci, index) => formatSan(positions[index]!, uci))} {start} {ply} strip {onselect} />
</div>

<style>
  div {
    --gap: var(--space-2);

    width: min(100%, max(18rem, 100svh - 16rem));
    margin-inline: auto;
  }
</style>
