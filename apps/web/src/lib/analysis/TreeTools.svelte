<!-- @component The buttons and keys that edit the tree. -->
<script lang="ts">
  import MoveEntry from '#lib/board/MoveEntry.svelte';
  import { t } from '#lib/i18n/t.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { isForPage } from '#lib/ui/is-for-page.ts';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import Promote from '@lucide/svelte/icons/arrow-up';
  import More from '@lucide/svelte/icons/ellipsis';
  import Comment from '@lucide/svelte/icons/message-square-text';
  import Pen from '@lucide/svelte/icons/pen-line';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { makeMainLine, promote, shapesOf, withShapes, type ShapeColor } from '@pawnhall/analysis/tree';
  import { endingOf, isCheck } from '@pawnhall/engine';
  import { NULL_MOVE } from '@pawnhall/engine/pgn';
  import { tick } from 'svelte';
  import type { Analysis } from './analysis.svelte.ts';
  import NotesEditor from './NotesEditor.svelte';
  import Pens from './Pens.svelte';

  type Props = {
    analysis: Analysis;
    /** The tool whose controls are open. */
    tool: 'comment' | 'draw' | null;
    penColor: ShapeColor;
  };

  let { analysis, tool = $bindable(), penColor = $bindable() }: Props = $props();

  const HELP = ['step', 'lines', 'edit', 'draw'] as const;

  const { tree, node } = $derived(analysis);
  const isVariation = $derived(analysis.branches.length > 0);
  const isOver = $derived(endingOf(node.position) !== null);
  let showsMore = $state(false);
  let frame: HTMLElement;

  async function toggle(chosen: 'comment' | 'draw'): Promise<void> {
    tool = tool === chosen ? null : chosen;
    await tick();
    if (tool === 'comment') [...frame.querySelectorAll('textarea')].at(-1)?.focus();
    if (tool) frame.scrollIntoView({ block: 'nearest' });
  }

  function offerUndo(text: string): void {
    toast(text, { action: { label: t('analysis.tools.undo'), run: () => analysis.undo() } });
  }

  function deleteMove(): void {
    const { parent, san } = node;
    if (parent === null) return;
    analysis.deleteMove();
    offerUndo(t('analysis.tools.deleted', { move: san }));
  }

  function discard(): void {
    analysis.discard();
    offerUndo(t('analysis.tools.discarded'));
  }

  function closeAfter(action: () => void): void {
    showsMore = false;
    action();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !showsMore) tool = null;
    if (!isForPage(event) || event.altKey) return;
    const key = (event.ctrlKey || event.metaKey ? 'ctrl+' : '') + event.key.toLowerCase();
    if (key === 'ctrl+y' || (key === 'ctrl+z' && event.shiftKey)) analysis.redo();
    else if (key === 'ctrl+z') analysis.undo();
    else if (key === 'delete' && !event.repeat) deleteMove();
    else if (key === 'c') void toggle('comment');
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div bind:this={frame} class="stack tools">
  <div class="bar">
    <button class="button quiet" aria-pressed={tool === 'comment'} onclick={() => toggle('comment')}>
      <Comment />{t('analysis.tools.comment')}
    </button>
    <button class="button quiet" aria-pressed={tool === 'draw'} onclick={() => toggle('draw')}>
      <Pen />{t('analysis.tools.draw')}
    </button>
    <button class="button quiet" aria-disabled={!isVariation} onclick={() => analysis.edit(promote(tree, node.id))}>
      <Promote />{t('analysis.tools.promote')}
    </button>
    <button class="button quiet" aria-disabled={node.parent === null} onclick={deleteMove}>
      <Trash />{t('analysis.tools.delete')}
    </button>
    <button class="button quiet" aria-disabled={!analysis.canUndo} data-repeats onclick={() => analysis.undo()}>
      <Undo />{t('analysis.tools.undo')}
    </button>
    <button class="button quiet" onclick={() => (showsMore = true)}><More />{t('analysis.tools.more')}</button>
  </div>

  {#if tool === 'comment'}
    <NotesEditor {analysis} />
  {:else if tool === 'draw'}
    <Pens
      bind:color={penColor}
      canClear={shapesOf(node.notes.comment).length > 0}
      onclear={() => analysis.annotate({ comment: withShapes(node.notes.comment, []) })}
    />
  {/if}
</div>

{#snippet action(label: string, isPossible: boolean, run: () => void)}
  <button class="button" disabled={!isPossible} onclick={() => closeAfter(run)}>{label}</button>
{/snippet}

{#if showsMore}
  <Dialog title={t('analysis.tools.moreTitle')} onclose={() => (showsMore = false)}>
    <div class="stack more">
      {@render action(t('analysis.tools.makeMain'), isVariation, () => analysis.edit(makeMainLine(tree, node.id)))}
      {@render action(t('analysis.tools.pass'), !isOver && !isCheck(node.position), () => analysis.play(NULL_MOVE))}
      {@render action(t('analysis.tools.redo'), analysis.canRedo, () => analysis.redo())}
      {@render action(t('analysis.tools.discard'), analysis.canDiscard, discard)}
      {#if !isOver}
        <MoveEntry position={node.position} onmove={(uci) => analysis.play(uci)} onerror={(text) => toast(text)} />
      {/if}
    </div>
    <ul class="stack more muted small">
      {#each HELP as topic (topic)}<li>{t(`analysis.help.${topic}`)}</li>{/each}
    </ul>
  </Dialog>
{/if}

<style>
  .tools,
  .more {
    --gap: var(--space-2);
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
  }

  .bar .button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 2px;
    padding: var(--space-1) 2px;
    font-size: 0.75rem;

    & :global(svg) {
      font-size: 1rem;
    }
  }

  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
</style>
