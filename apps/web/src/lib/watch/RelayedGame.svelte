<!-- @component A wooden board's game in large, with its moves to step through. It follows the game from its last move. -->
<script lang="ts">
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import MoveList from '#lib/board/MoveList.svelte';
  import Stepper from '#lib/board/Stepper.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { formatFen, formatSan, parseFen, play } from '@pawnhall/engine';
  import type { Pairing, TournamentView } from '@pawnhall/tournament/tournament';
  import BoardTile from './BoardTile.svelte';
  import type { FollowedTournament } from './followed-tournament.svelte.ts';

  type Props = { live: FollowedTournament; view: TournamentView; pairing: Pairing; onclose: () => void };

  let { live, view, pairing, onclose }: Props = $props();

  const relayed = $derived(live.boardOf(pairing)?.relayed);
  const line = $derived.by(() => {
    const start = relayed && parseFen(relayed.startFen, relayed.variant);
    if (!start?.ok || !relayed) return null;
    const positions = [start.value];
    for (const uci of relayed.moves) positions.push(play(positions.at(-1)!, uci)!);
    return { positions, moves: relayed.moves, sans: relayed.moves.map((uci, ply) => formatSan(positions[ply]!, uci)) };
  });
  /** `null` is the latest move, whichever that is. */
  let chosen = $state<number | null>(null);
  const lastPly = $derived(line?.moves.length ?? 0);
  const ply = $derived(Math.min(chosen ?? lastPly, lastPly));
  const onselect = (wanted: number): void => void (chosen = wanted < lastPly ? wanted : null);
  const title = $derived(
    t('watch.boardOf', {
      board: pairing.board,
      white: nameOf(view, pairing.white),
      black: nameOf(view, pairing.black),
    }),
  );
</script>

<Dialog {title} {onclose}>
  <div class="board">
    {#if line && ply < lastPly}
      <div class="earlier"><MiniBoard fen={formatFen(line.positions[ply]!)} lastMove={line.moves[ply - 1]} /></div>
    {:else}
      <BoardTile {live} {view} {pairing} />
    {/if}
  </div>
  {#if line}
    <MoveList strip moves={line.sans} start={line.positions[0]!} {ply} {onselect} />
    <Stepper {ply} {lastPly} {onselect} />
  {/if}
</Dialog>

<style>
  .board {
    align-self: center;
    width: min(100%, 50vh);
  }

  /* Where the tile has its names, so that the board does not jump. */
  .earlier {
    margin-block: 1.8em;
  }
</style>
