<!-- @component Every move, variation and comment. It scrolls within the height that its container gives it. -->
<script lang="ts">
  import { withOwnLetters } from '#lib/i18n/piece-letters.ts';
  import { t } from '#lib/i18n/t.ts';
  import { VERDICT_GLYPHS } from '#lib/review/verdicts.ts';
  import type { Verdict } from '@pawnhall/analysis/review';
  import { ROOT, glyphSymbol, isMoveGlyph, nodeAt, outlineOf, proseOf } from '@pawnhall/analysis/tree';
  import type { MoveTree, NodeId, TreeNode } from '@pawnhall/analysis/tree';
  import { untrack } from 'svelte';
  import { moveNumber } from './move-text.ts';

  type Props = {
    tree: MoveTree;
    current: NodeId;
    verdicts: ReadonlyMap<NodeId, Verdict>;
    onselect: (id: NodeId) => void;
  };
  type Paragraph = { readonly depth: number; readonly nodes: TreeNode[] };

  let { tree, current, verdicts, onselect }: Props = $props();

  /** Three pages of moves are in the document at a time, so that a huge tree is as quick as a small one. */
  const PAGE = 150;
  const DEEPEST_INDENT = 6;

  const outline = $derived(outlineOf(tree));
  const currentIndex = $derived(outline.findIndex(({ node }) => node.id === current));
  const page = $derived(Math.max(1, Math.floor(currentIndex / PAGE)));
  const [first, end] = $derived([(page - 1) * PAGE, (page + 2) * PAGE]);
  const opening = $derived(proseOf(nodeAt(tree, ROOT).notes.comment));
  let list: HTMLElement;
  let height = $state(0);

  const paragraphs = $derived.by(() => {
    const all: Paragraph[] = [];
    for (const { node, depth, startsParagraph } of outline.slice(first, end)) {
      const last = all.at(-1);
      const followsComment = depth === 0 && proseOf(last?.nodes.at(-1)!.notes.comment) !== '';
      if (!last || startsParagraph || followsComment) all.push({ depth, nodes: [node] });
      else last.nodes.push(node);
    }
    return all;
  });

  function labelOf({ id, san, notes: { nags = [] } }: TreeNode): string {
    const verdict = verdicts.get(id);
    const judgement = nags.some(isMoveGlyph) || !verdict ? nags.filter(isMoveGlyph) : [VERDICT_GLYPHS[verdict]];
    const others = nags.filter((nag) => !isMoveGlyph(nag));
    return [withOwnLetters(san) + judgement.map(glyphSymbol).join(''), ...others.map(glyphSymbol)].join(' ');
  }

  /** Not `scrollIntoView`, which would also scroll the page under the user's finger. */
  function reveal(): void {
    const move = list.querySelector<HTMLElement>('[aria-current=true]');
    if (!move) return list.scrollTo(0, 0);
    const top = move.offsetTop - list.scrollTop;
    const isInSight = top >= 0 && top + 2.5 * move.offsetHeight <= list.clientHeight;
    if (!isInSight) list.scrollTo(0, move.offsetTop - (list.clientHeight - move.offsetHeight) / 3);
    if (document.activeElement?.matches('.move')) move.focus({ preventScroll: true });
  }

  $effect(() => {
    void [current, height];
    const frame = requestAnimationFrame(() => untrack(reveal));
    return () => cancelAnimationFrame(frame);
  });
</script>

<div
  bind:this={list}
  bind:clientHeight={height}
  class="tree"
  dir="ltr"
  role="group"
  aria-label={t('board.moves')}
  data-repeats
>
  {#if first > 0}
    <button class="button quiet" onclick={() => onselect(outline[first - 1]!.node.id)}>
      {t('analysis.tree.earlier')}
    </button>
  {:else if opening}
    <p class="comment" dir="auto">{opening}</p>
  {:else if outline.length === 0}
    <p class="comment" dir="auto">{t('analysis.tree.empty')}</p>
  {/if}
  {#each paragraphs as { depth, nodes } (nodes[0]!.id)}
    <div class={depth === 0 ? 'main' : 'variation'} style:--depth={Math.min(depth, DEEPEST_INDENT)}>
      {#each nodes as node, index (node.id)}
        {const before = $derived(tree[node.parent!]?.position ?? node.position)}
        {const commentBefore = $derived(proseOf(node.notes.commentBefore))}
        {const comment = $derived(proseOf(node.notes.comment))}
        {#if commentBefore}<p class="comment" dir="auto">{commentBefore}</p>{/if}
        <span class="ply">
          {#if before.turn === 'white' || index === 0}<span class="counter">{moveNumber(before)}</span>{/if}
          <button
            class={['move', before.turn, verdicts.get(node.id)]}
            aria-current={node.id === current}
            tabindex={node.id === current || (current === ROOT && node === outline[0]?.node) ? 0 : -1}
            onclick={() => onselect(node.id)}
          >
            {labelOf(node)}
          </button>
        </span>
        {#if comment}<p class="comment" dir="auto">{comment}</p>{/if}
      {/each}
    </div>
  {/each}
  {#if end < outline.length}
    <button class="button quiet" onclick={() => onselect(outline[end]!.node.id)}>{t('analysis.tree.later')}</button>
  {/if}
</div>

<style>
  .tree {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
    padding: var(--space-1) var(--space-2);
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .main,
  .variation {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
  }

  .variation {
    margin: 2px 0 2px calc(var(--depth) * 0.75rem - 0.25rem);
    padding-left: var(--space-1);
    border-left: 2px solid var(--line);
    font-size: 0.9375rem;
  }

  .ply {
    display: flex;
    align-items: baseline;
  }

  .counter {
    padding-inline: var(--space-1) 2px;
    color: var(--muted);
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }

  .move {
    min-width: 1.75rem;
    min-height: 2rem;
    padding: 0 0.3rem;
    border: 0;
    border-radius: var(--radius-small);
    background: none;
    font-weight: 750;
    outline-offset: -3px;
  }

  .variation .move {
    min-height: 1.75rem;
    font-weight: 600;
  }

  .inaccuracy {
    color: var(--focus);
  }

  .mistake {
    color: var(--warning);
  }

  .blunder {
    color: var(--danger);
  }

  @media (hover: hover) {
    .move:hover {
      background: var(--sunken);
    }
  }

  .move[aria-current='true'] {
    background: var(--primary);
    color: var(--on-primary);
  }

  .comment {
    padding: 2px var(--space-1);
    color: var(--muted);
    font-size: 0.9375rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .main .comment,
  .button {
    grid-column: 1 / -1;
    width: 100%;
  }

  /* With height to spare, the main line is a score sheet. */
  @media (min-aspect-ratio: 6/5) and (min-height: 34rem) {
    .main {
      display: grid;
      grid-template-columns: 2.75rem 1fr 1fr;
    }

    .main .ply {
      display: contents;
    }

    .main .move {
      padding-inline: var(--space-2);
      text-align: start;
    }

    .main .black {
      grid-column: 3;
    }
  }
</style>
