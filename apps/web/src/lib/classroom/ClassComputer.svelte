<!-- @component The teacher's position against the computer. It is made anew each time that the teacher starts one. -->
<script lang="ts">
  import { newGame, type ComputerGame } from '#lib/learn/coach/computer-game.ts';
  import ComputerPage from '#lib/learn/coach/ComputerPage.svelte';
  import { levelsOf } from '#lib/learn/coach/levels.ts';
  import type { LogStorage } from '#lib/play/browser-session.ts';
  import { stored } from '#lib/ui/stored.ts';
  import { readDiagram } from '@pawnhall/engine/diagram';
  import type { PupilView } from '@pawnhall/tournament/teaching';
  import { untrack, type Snippet } from 'svelte';

  let { playOut, actions }: { playOut: NonNullable<PupilView['playOut']>; actions: Snippet } = $props();

  const { key, fen, level: asked } = untrack(() => playOut);
  const { variant, turn } = readDiagram(fen)!.position!;
  const level = levelsOf(variant).findLast((one) => one <= asked)!;

  // Apart from the child's own unfinished game, which it must not replace.
  const kept = stored<{ key: string; game: ComputerGame | null } | null>('class-computer-game', 1, null);
  const storage: LogStorage<ComputerGame> = {
    read: () => kept.read()?.game ?? null,
    write: (game) => kept.write({ key, game }),
    watch: () => () => {},
  };
  if (kept.read()?.key !== key) storage.write(newGame({ variant, fen, level, color: turn }));

  let attempts = $state(0);

  function onagain(game: ComputerGame): void {
    storage.write(game);
    attempts++;
  }
</script>

{#key attempts}<ComputerPage {storage} isLinked {actions} {onagain} />{/key}
