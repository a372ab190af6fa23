<!-- @component Edits the comment and glyphs of the move on the board. Each letter is saved as it is typed. -->
<script lang="ts">
  import { showMoves } from '#lib/i18n/piece-letters.ts';
  import { t } from '#lib/i18n/t.ts';
  import { MOVE_GLYPHS, POSITION_GLYPHS, glyphSymbol, proseOf, toggleGlyph, withProse } from '@pawnhall/analysis/tree';
  import type { Analysis } from './analysis.svelte.ts';

  type Field = 'comment' | 'commentBefore';

  let { analysis }: { analysis: Analysis } = $props();

  const { id, parent, san, notes } = $derived(analysis.node);
  const nags = $derived(notes.nags ?? []);
  /** What was typed last. Its saved form is tidied, and showing that would eat each space as it is typed. */
  let typed = $state.raw<{ id: number; field: Field; text: string; saved: string } | null>(null);

  function textOf(field: Field): string {
    const isTyped = typed?.id === id && typed.field === field && typed.saved === notes[field];
    return isTyped ? typed!.text : proseOf(notes[field]);
  }

  function write(field: Field, text: string): void {
    typed = { id, field, text, saved: withProse(notes[field], text) };
    analysis.annotate({ [field]: typed.saved }, field);
  }
</script>

{#snippet editor(field: Field, label: string)}
  <textarea
    rows="2"
    aria-label={label}
    placeholder={label}
    bind:value={() => textOf(field), (text) => write(field, text)}></textarea>
{/snippet}

<div class="stack">
  {#if notes.commentBefore !== undefined}
    {@render editor('commentBefore', t('analysis.notes.before', { move: showMoves(san) }))}
  {/if}
  {@render editor(
    'comment',
    parent === null ? t('analysis.notes.onGame') : t('analysis.notes.onMove', { move: showMoves(san) }),
  )}
  {#if parent !== null}
    <div class="glyphs" role="group" aria-label={t('analysis.notes.glyphs')}>
      {#each [...MOVE_GLYPHS, ...POSITION_GLYPHS] as nag (nag)}
        <button
          class="button"
          aria-label={t(`analysis.glyph.${nag}`)}
          title={t(`analysis.glyph.${nag}`)}
          aria-pressed={nags.includes(nag)}
          onclick={() => analysis.annotate({ nags: toggleGlyph(nags, nag) })}
        >
          {glyphSymbol(nag)}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .stack {
    --gap: var(--space-1);
  }

  .glyphs {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: var(--space-1);
  }

  .button {
    min-height: 2.25rem;
    padding: 0;
    border-radius: var(--radius-small);
  }
</style>
