<!-- @component The choice of board, pieces, coordinates and contrast. Each applies at once, so the preview is an ordinary board. -->
<script lang="ts">
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import boldUrl from '#lib/board/pieces/bold.svg?no-inline';
  import woodenUrl from '#lib/board/pieces/wooden.svg?no-inline';
  import { t } from '#lib/i18n/t.ts';
  import Segmented from '#lib/ui/Segmented.svelte';
  import { BOARDS, PIECE_SETS, readBoardStyle, saveBoardStyle, watchBoardStyle } from './board-style.ts';
  import type { BoardStyle, PieceSet } from './board-style.ts';

  const PREVIEW = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R';
  /** The classic set is part of the style sheet. */
  const FILES: Record<PieceSet, string | null> = { classic: null, bold: boldUrl, wooden: woodenUrl };

  // Svelte's MediaQuery would join the runtime that every page loads.
  const moreContrast = matchMedia('(prefers-contrast: more)');
  let prefersContrast = $state(moreContrast.matches);
  let style = $state.raw(readBoardStyle());
  /** Runs ahead of `style` while a set loads. */
  let pieces = $derived(style.pieces);
  let isSetMissing = $state(false);

  function choose(change: Partial<BoardStyle>): void {
    saveBoardStyle((style = { ...style, ...change }));
  }

  function canLoad(src: string): Promise<boolean> {
    return new Promise((resolve) => {
      Object.assign(new Image(), { onload: () => resolve(true), onerror: () => resolve(false), src });
    });
  }

  /** Loads the set first, or a device that is offline would be left with empty boards. */
  async function choosePieces(wanted: PieceSet): Promise<void> {
    const file = FILES[wanted];
    const isLoaded = file === null || (await canLoad(file));
    if (pieces !== wanted) return;
    isSetMissing = !isLoaded;
    if (isLoaded) choose({ pieces: wanted });
    else pieces = style.pieces;
  }

  /** A choice that agrees with the device goes back to following it. */
  function chooseContrast(isHigh: boolean): void {
    choose({ contrast: isHigh === prefersContrast ? undefined : isHigh });
  }

  $effect(() => {
    moreContrast.onchange = () => (prefersContrast = moreContrast.matches);
    return () => (moreContrast.onchange = null);
  });
  $effect(() => watchBoardStyle((chosen) => (style = chosen)));
</script>

<div class="stack">
  <div class="preview cg-wrap">
    <MiniBoard fen={PREVIEW} lastMove="g1f3" label={t('preferences.preview')} />
    <div aria-hidden="true">
      {#each Object.entries({ ranks: '12345678', files: 'abcdefgh' }) as [kind, signs] (kind)}
        <coords class={kind}>
          {#each signs as sign (sign)}<coord>{sign}</coord>{/each}
        </coords>
      {/each}
    </div>
  </div>

  <Segmented
    label={t('preferences.board')}
    options={BOARDS.map((value) => ({ value, label: t(`preferences.boards.${value}`) }))}
    bind:value={() => style.board, (board) => choose({ board })}
  >
    {#snippet picture(board)}<span class="swatch chequered" data-board={board}></span>{/snippet}
  </Segmented>

  <Segmented
    label={t('preferences.pieces')}
    options={PIECE_SETS.map((value) => ({ value, label: t(`preferences.sets.${value}`) }))}
    bind:value={pieces}
    onchange={choosePieces}
  >
    {#snippet picture(set)}<span class="sample cg-wrap"><piece class="white knight {set}"></piece></span>{/snippet}
  </Segmented>
  {#if isSetMissing}<p class="note danger" role="alert">{t('preferences.setMissing')}</p>{/if}

  <div>
    <label class="check">
      <input type="checkbox" bind:checked={() => style.coordinates, (coordinates) => choose({ coordinates })} />
      {t('preferences.coordinates')}
    </label>
    <label class="check">
      <input type="checkbox" bind:checked={() => style.contrast ?? prefersContrast, chooseContrast} />
      {t('preferences.contrast')}
    </label>
  </div>
</div>

<style>
  .stack {
    --gap: var(--space-3);
  }

  .preview {
    align-self: center;
    width: clamp(10rem, 30vh, 20rem);
    container-type: inline-size;
  }

  .swatch,
  .sample {
    width: 2.25rem;
    height: 2.25rem;
    pointer-events: none;
  }

  .swatch {
    background-size: 100% 100%;
  }

  .sample piece {
    width: 100%;
    height: 100%;
  }

  /* One knight of each, so that a set is downloaded only when it is chosen. */
  .sample piece.white.bold {
    background-image: url('../board/pieces/bold-knight.svg');
  }

  .sample piece.white.wooden {
    background-image: url('../board/pieces/wooden-knight.svg');
  }
</style>
