<!-- @component One game on the analysis board, with its review. It is made anew for each game. -->
<script lang="ts">
  import Board from '#lib/board/Board.svelte';
  import { squaresOf } from '#lib/board/gestures.ts';
  import type { Arrow } from '#lib/board/ground.ts';
  import { placeOf } from '#lib/board/squares.ts';
  import Stepper from '#lib/board/Stepper.svelte';
  import { variantName } from '#lib/i18n/board.ts';
  import { t } from '#lib/i18n/t.ts';
  import OpeningName from '#lib/openings/OpeningName.svelte';
  import ChessReview from '#lib/review/ChessReview.svelte';
  import OwnSide from '#lib/review/OwnSide.svelte';
  import PawnReview from '#lib/review/PawnReview.svelte';
  import VerdictBadge from '#lib/review/VerdictBadge.svelte';
  import EvalBar from '#lib/stockfish/EvalBar.svelte';
  import StockfishNotice from '#lib/stockfish/StockfishNotice.svelte';
  import { isForPage } from '#lib/ui/is-for-page.ts';
  import Page from '#lib/ui/Page.svelte';
  import { stored } from '#lib/ui/stored.ts';
  import Flip from '@lucide/svelte/icons/arrow-up-down';
  import { scoreAtEnd } from '@pawnhall/analysis';
  import { followMoves, historyOf, shapesOf, toggleShape, treeFromPgn, withShapes } from '@pawnhall/analysis/tree';
  import { proseOf, type Shape, type ShapeColor, type TreeNode } from '@pawnhall/analysis/tree';
  import { formatFen, legalMoves, opposite } from '@pawnhall/engine';
  import { NULL_MOVE } from '@pawnhall/engine/pgn';
  import { onDestroy, onMount, untrack, type Snippet } from 'svelte';
  import { Analysis } from './analysis.svelte.ts';
  import BoardLayout from './BoardLayout.svelte';
  import type { Bookmark } from './bookmark.ts';
  import { gameDetails, gameTitle } from './describe-game.ts';
  import DrawingSurface from './DrawingSurface.svelte';
  import EngineLines from './EngineLines.svelte';
  import { useEngines } from './engines.ts';
  import ExportDialog from './ExportDialog.svelte';
  import MovesCard from './MovesCard.svelte';
  import { mainMoves, type OpenedGame } from './opened-game.ts';
  import PositionLinks from './PositionLinks.svelte';
  import TreeTools from './TreeTools.svelte';

  type Props = {
    game: OpenedGame;
    bookmark?: Bookmark;
    onclose: () => void;
    /** Shown under the title. */
    children?: Snippet;
  };

  let { game: opened, bookmark, onclose, children }: Props = $props();

  const PANELS = ['review', 'analysis'] as const;

  const analysis = untrack(() => new Analysis(opened));
  const { game, start } = analysis;
  const engines = useEngines(start);
  const { live, review } = engines;
  const title = gameTitle(game.tags, game.played.length > 0);
  const hasComments = analysis.tree.some((one) => proseOf(one?.notes.comment));
  const engineSwitch = stored('analysis-engine', 1, true);

  let isEngineOn = $state(engineSwitch.read());
  let attempts = $state(0);
  let tool = $state<'comment' | 'draw' | null>(null);
  let penColor = $state<ShapeColor>('green');
  let isExporting = $state(false);
  let reviewPanel = $state.raw<{ arrows(): readonly Arrow[] }>();

  const { tree, node, ply } = $derived(analysis);
  const { position } = $derived(node);
  const { orientation, color } = $derived(analysis.view);
  const mainLine = $derived(mainMoves(tree));
  const canReview = $derived(mainLine.length > 0 || game.played.length > 0 || game.result !== '*');
  const panel = $derived(canReview ? analysis.view.panel : 'analysis');
  const shapes = $derived(shapesOf(node.notes.comment));

  /** The reviewed game is apart from the tree, in which its moves can be deleted. */
  const reviewedGame = $derived(
    treeFromPgn({ start, moves: review.moves.map((uci) => ({ uci })) }) as readonly TreeNode[],
  );
  const reviewedNodes = $derived(followMoves(tree, review.moves));
  const coversMainLine = $derived(review.moves.every((uci, index) => uci === mainLine[index]));
  const verdicts = $derived(
    new Map(
      reviewedNodes.flatMap(({ id }, index) => {
        const verdict = review.findings[index - 1]?.verdict;
        return verdict ? [[id, verdict] as const] : [];
      }),
    ),
  );
  const ownMistakes = $derived(
    (review.isDone ? review.findings : []).flatMap((finding, index) => {
      const before = reviewedGame[index]!.position;
      if (before.turn !== color || !finding?.verdict || finding.verdict === 'inaccuracy') return [];
      return [{ variant: start.variant, fen: formatFen(before), played: review.moves[index]!, best: finding.best }];
    }),
  );

  const finalScore = $derived(scoreAtEnd(position));
  const reviewed = $derived(reviewedNodes[ply]?.id === node.id ? review.outlookAt(ply) : null);
  const evaluation = $derived(isEngineOn ? live.of(position) : null);
  const outlook = $derived(
    finalScore ? { score: finalScore } : panel === 'review' ? (reviewed ?? evaluation) : (evaluation ?? reviewed),
  );
  const needsSearch = $derived(isEngineOn && !finalScore && (panel === 'analysis' || !reviewed));
  const isBrief = $derived(panel === 'review' || (review.isRunning && engines.kind === 'stockfish'));
  const failure = $derived((panel === 'review' ? review.failure : null) ?? (needsSearch ? live.failure : null));

  const arrows = $derived.by((): readonly Arrow[] => {
    if (panel === 'review') return reviewPanel?.arrows() ?? [];
    return (tool === 'draw' ? [] : (evaluation?.lines ?? [])).flatMap(({ moves, isPlayable }, index) => {
      const [from, to] = squaresOf(moves[0]!);
      return index === 0 || isPlayable ? [{ from, to, tone: index === 0 ? 'paleBlue' : 'paleGrey' }] : [];
    });
  });

  /** A game that was opened keeps its review while moves are tried in it. A new board's follows the main line. */
  function startReview(): void {
    if (game.played.length === 0) void review.run(mainLine);
    else if (!review.isDone) void review.run();
  }

  function showPanel(chosen: (typeof PANELS)[number]): void {
    tool = null;
    analysis.setView({ panel: chosen });
    if (chosen === 'review') startReview();
  }

  function retry(): void {
    attempts++;
    if (panel === 'review') startReview();
  }

  function flip(): void {
    analysis.setView({ orientation: opposite(orientation) });
  }

  function draw(shape: Shape): void {
    analysis.annotate({ comment: withShapes(node.notes.comment, toggleShape(shapes, shape)) });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isForPage(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    const best = panel === 'analysis' ? evaluation?.lines[0]?.moves[0] : undefined;
    if (event.key === 'f') flip();
    else if (event.key === 'b' && best) analysis.play(best);
    else if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    else if (!analysis.switchLine(event.key === 'ArrowUp' ? -1 : 1)) return;
    event.preventDefault();
  }

  untrack(() => {
    if (bookmark) analysis.resume(bookmark);
    if (mainLine.length === 0 || !review.recall(mainLine)) review.recall(game.played);
    if (panel === 'review') startReview();
  });

  onMount(() => analysis.followOtherTabs());
  onDestroy(() => review.stop());

  $effect(() => {
    void attempts;
    if (!needsSearch) return undefined;
    const question = { position, isBrief };
    return untrack(() => live.start({ ...question, history: historyOf(tree, node.id) }));
  });
</script>

<svelte:window {onkeydown} />

{#snippet ownSide()}<OwnSide {analysis} mistakes={ownMistakes} />{/snippet}

<Page title={t('analysis.title')} width="full">
  {#snippet actions()}
    <button class="button quiet top" onclick={() => (isExporting = true)}>{t('analysis.export.title')}</button>
    <button class="button quiet top" onclick={onclose}>{t('analysis.another')}</button>
  {/snippet}

  <BoardLayout isTyping={tool === 'comment'}>
    {#snippet head()}
      <div>
        <div class="line">
          <h1 tabindex="-1" {title}>{title}</h1>
          <p class="muted small" title={gameDetails(game)}>{gameDetails(game)}</p>
        </div>
        <p class="small opening">
          {#if start.variant === 'standard'}
            <OpeningName {start} moves={analysis.path.slice(1).map(({ uci }) => uci)} />
          {:else}
            {variantName(start.variant)}
          {/if}
        </p>
      </div>
      {@render children?.()}
      {#if !analysis.isSaved}<p class="note warning small" role="alert">{t('analysis.noRoom')}</p>{/if}
    {/snippet}

    {#snippet table()}
      {const verdict = $derived(verdicts.get(node.id))}
      <div class={['boards', { unjudged: !outlook && (!isEngineOn || failure) }]}>
        <EvalBar score={outlook?.score ?? null} meaning={outlook?.meaning} {orientation} />
        <DrawingSurface {position} {orientation} {shapes} pen={tool === 'draw' ? penColor : null} ondraw={draw}>
          {#snippet children(drawn, onsquare)}
            <Board
              {position}
              {orientation}
              lastMove={node.uci === NULL_MOVE ? null : node.uci || null}
              movable={tool !== 'draw' && legalMoves(position).length > 0 ? 'both' : null}
              arrows={[...arrows, ...drawn]}
              onmove={(uci) => analysis.play(uci)}
              {onsquare}
            />
            {#if verdict}
              {const { column, row } = $derived(placeOf(squaresOf(node.uci)[1], orientation))}
              <div class="badge-place" style:right="{12.5 * (7 - column)}%" style:top="{12.5 * row}%">
                <VerdictBadge {verdict} />
              </div>
            {/if}
          {/snippet}
        </DrawingSurface>
      </div>
      <div class="steps">
        <Stepper
          {ply}
          lastPly={analysis.line.length - 1}
          onselect={(chosen) => analysis.go(analysis.line[chosen]!.id)}
        />
        <button class="button quiet icon" aria-label={t('analysis.flip')} title={t('analysis.flip')} onclick={flip}>
          <Flip />
        </button>
      </div>
    {/snippet}

    {#snippet side()}
      <div class="panels" role="group" aria-label={t('analysis.panels')}>
        {#each PANELS as name (name)}
          <button
            aria-pressed={name === panel}
            disabled={name === 'review' && !canReview}
            onclick={() => showPanel(name)}
          >
            {t(`analysis.panel.${name}`)}
          </button>
        {/each}
      </div>
      {#if engines.kind === 'stockfish'}
        <StockfishNotice stockfish={engines.stockfish} {failure} onretry={retry} />
      {:else if failure}
        <div class="note warning small row spread" role="alert">
          <p>{failure === 'in-play' ? t('stockfish.failure.in-play') : t('analysis.engine.noSolver')}</p>
          <button class="button" onclick={retry}>{t('ui.retry')}</button>
        </div>
      {/if}

      {#if panel === 'analysis'}
        <div class={{ late: hasComments }}>
          <EngineLines
            {position}
            {evaluation}
            bind:isOn={() => isEngineOn, (isOn) => engineSwitch.write((isEngineOn = isOn))}
            isThinking={needsSearch && !failure}
            onplay={(uci, following) => analysis.play(uci, following)}
          />
        </div>
        <MovesCard {analysis} {verdicts} />
        <TreeTools {analysis} bind:tool bind:penColor />
        {#if !tool}<div class="late"><PositionLinks {position} {orientation} /></div>{/if}
      {:else}
        {#if engines.kind === 'stockfish'}
          {const { review: chessReview, stockfish } = engines}
          <ChessReview bind:this={reviewPanel} {analysis} review={chessReview} game={reviewedGame} {stockfish}>
            {@render ownSide()}
          </ChessReview>
        {:else}
          <PawnReview bind:this={reviewPanel} {analysis} review={engines.review} game={reviewedGame}>
            {@render ownSide()}
          </PawnReview>
        {/if}
        <MovesCard {analysis} {verdicts} />
        {#if mainLine.length > 0 && (!coversMainLine || mainLine.length > review.moves.length)}
          <button class="button" onclick={() => review.run(mainLine)}>{t('review.mainLine')}</button>
        {/if}
      {/if}
    {/snippet}
  </BoardLayout>
</Page>

{#if isExporting}
  <ExportDialog
    {analysis}
    {title}
    findings={review.isDone && coversMainLine ? review.findings : null}
    onclose={() => (isExporting = false)}
  />
{/if}

<style>
  .top {
    padding-inline: var(--space-2);
    white-space: nowrap;
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: baseline;

    /* A tag may be thousands of characters long. */
    & > * {
      max-height: 3.6em;
      overflow: hidden;
      overflow-wrap: anywhere;
    }
  }

  h1 {
    font-size: clamp(1.1rem, 2.8vmin, 1.5rem);
    outline: none;
  }

  /* One line whatever it says, so that the board stays where it is. */
  .opening {
    height: 1.45em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* Where there is little room below the board, an annotated game shows its comments before the engine's lines. */
  @media (max-aspect-ratio: 6/5), (max-height: 34rem) {
    .late {
      order: 1;
    }
  }

  .unjudged > :global(:first-child) {
    visibility: hidden;
  }

  .boards {
    display: flex;
    gap: var(--space-1);
    justify-content: center;
  }

  .badge-place {
    position: absolute;
    display: flex;
    margin: -0.3em;
    font-size: calc(var(--board) / 26);
    pointer-events: none;
  }

  .steps {
    display: grid;
    grid-template-columns: 1fr auto;
  }

  .panels {
    display: flex;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--sunken);

    & button {
      flex: 1;
      min-height: 2.25rem;
      border: 0;
      border-radius: calc(var(--radius) - 2px);
      background: none;
      font-weight: 750;
    }

    & [aria-pressed='true'] {
      background: var(--surface);
      box-shadow: inset 0 0 0 2px var(--primary);
      color: var(--primary);
    }

    & :disabled {
      opacity: 0.45;
    }
  }
</style>
