<!-- @component Takes a game from a paper scoresheet, typed or played on the board, and helps at the move that does not fit. -->
<script lang="ts">
  import Board from '#lib/board/Board.svelte';
  import { fenErrorText } from '#lib/i18n/notation-errors.ts';
  import { withOwnLetters } from '#lib/i18n/piece-letters.ts';
  import { t } from '#lib/i18n/t.ts';
  import { withStandardLetters } from '#lib/i18n/typed-moves.ts';
  import { Unsaved } from '#lib/ui/unsaved.svelte.ts';
  import { endingOf, formatSan, parseFen, resultFor, startingFen, startingPosition, type Uci } from '@pawnhall/engine';
  import type { BoardPage } from '@pawnhall/protocol/club';
  import { applyRepair, readScoresheet } from '@pawnhall/tournament/club';
  import { untrack } from 'svelte';
  import Misfit from './Misfit.svelte';
  import { playedSheet, sheetHref, withMove } from './movetext.ts';

  type Props = {
    /** Names the board, under which what is typed is kept until it is saved. */
    id: string;
    board: BoardPage;
    /** Answers whether it was saved. */
    onsave: (sheet: NonNullable<BoardPage['scoresheet']>) => Promise<boolean>;
  };

  let { id, board, onsave }: Props = $props();

  const { variant, scoresheet } = untrack(() => board);
  const [typed, typedFen] = untrack(
    () =>
      [
        new Unsaved(`scoresheet.${id}`, playedSheet(board).moves.reduce(withMove, '')),
        new Unsaved(`scoresheet-fen.${id}`, scoresheet?.fen ?? startingFen(variant)),
      ] as const,
  );
  const text = $derived(typed.value);
  const fen = $derived(typedFen.value);
  let isTyping = $state(false);

  const setUp = $derived(parseFen(fen, variant));
  const reading = $derived(
    readScoresheet(setUp.ok ? setUp.value : startingPosition(variant), withStandardLetters(text)),
  );
  const { moves, written, position, misfit } = $derived(reading);
  // Half a move, with the cursor still in it, is no mistake yet.
  const isUnfinished = $derived(isTyping && written[moves.length]?.to === text.length);
  const ending = $derived(misfit ? null : endingOf(position));
  const outcome = $derived(ending && resultFor(ending.winner));
  const sheet = $derived({ fen: fen === startingFen(variant) ? null : fen, moves: moves.map(({ uci }) => uci) });

  function playOnBoard(uci: Uci): void {
    const san = formatSan(position, uci);
    typed.value = misfit
      ? applyRepair(text, reading, { kind: 'replace', ply: moves.length, san: withOwnLetters(san) })
      : withMove(text, { san, before: position });
  }

  async function save(): Promise<void> {
    if (!(await onsave(sheet))) return;
    typed.forget();
    typedFen.forget();
  }
</script>

<div class="editor">
  <div class="board"><Board {position} movable="both" lastMove={moves.at(-1)?.uci} silent onmove={playOnBoard} /></div>
  <div class="stack">
    {#if variant === 'chess960'}
      <label class="field">
        {t('scoresheet.fen')}
        <input bind:value={typedFen.value} dir="ltr" aria-invalid={!setUp.ok} />
        {#if !setUp.ok}<small>{fenErrorText(setUp.error)}</small>{/if}
      </label>
    {/if}
    <label class="field">
      {t('scoresheet.field')}
      <textarea
        rows="6"
        dir="ltr"
        maxlength="20000"
        placeholder={t('scoresheet.example')}
        autocapitalize="off"
        spellcheck="false"
        bind:value={typed.value}
        bind:focused={isTyping}></textarea>
      <small>{t('scoresheet.hint')}</small>
    </label>
    <div class="stack" role="status">
      {#if misfit && !isUnfinished}
        <Misfit {text} {reading} onrepair={(repair) => (typed.value = applyRepair(text, reading, repair))} />
      {:else}
        <p class={['note', { good: moves.length > 0 }]}>
          {moves.length === 0 ? t('scoresheet.noMoves') : t('scoresheet.fits', { number: Math.ceil(moves.length / 2) })}
        </p>
      {/if}
      {#if outcome && board.result && outcome !== board.result}<p class="note warning">
          {t('scoresheet.otherResult', { result: outcome.replaceAll('1/2', '½') })}
        </p>{/if}
    </div>
    <div class="row">
      <button class={['button', { primary: !misfit }]} disabled={moves.length === 0 || !setUp.ok} onclick={save}>
        {misfit ? t('scoresheet.savePart') : t('scoresheet.save')}
      </button>
      {#if moves.length > 0 && setUp.ok}
        <a class="button" href={sheetHref({ ...board, scoresheet: sheet })}>{t('scoresheet.analyse')}</a>
      {/if}
      {#if scoresheet && written.length === 0}<button class="button danger" onclick={save}>
          {t('scoresheet.delete')}
        </button>{/if}
    </div>
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-5);
    align-items: start;
  }

  textarea {
    font-size: 1.1rem;
  }
</style>
