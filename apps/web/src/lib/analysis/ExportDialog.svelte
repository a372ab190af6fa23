<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { copyField } from '#lib/ui/copy.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { download } from '#lib/ui/download.ts';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import { annotateGame, type Finding, type Verdict } from '@pawnhall/analysis/review';
  import { treeToPgn } from '@pawnhall/analysis/tree';
  import { formatFen } from '@pawnhall/engine';
  import { formatPgn } from '@pawnhall/engine/pgn';
  import type { Analysis } from './analysis.svelte.ts';

  type Props = {
    analysis: Analysis;
    title: string;
    /** Those of a finished review of the main line. */
    findings: readonly (Finding | null)[] | null;
    onclose: () => void;
  };

  let { analysis, title, findings, onclose }: Props = $props();
  let includesReview = $state(true);
  let fenField: HTMLInputElement;
  let pgnField: HTMLTextAreaElement;

  const pgn = $derived.by(() => {
    const { tags, result } = analysis.game;
    const game = { ...treeToPgn(analysis.tree), tags, result };
    if (!findings || !includesReview) return formatPgn(game);
    const describe = (verdict: Verdict, best: string): string => t('review.annotation', { verdict, best });
    return formatPgn(annotateGame(game, { moves: findings }, describe));
  });

  async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
    toast((await copyField(field)) ? t('share.copied') : t('analysis.export.copyByHand'));
  }
</script>

<Dialog title={t('analysis.export.title')} {onclose}>
  <div class="stack part">
    <label class="field">
      {t('analysis.export.pgn')}
      <textarea dir="ltr" bind:this={pgnField} class="small" readonly rows="5" value={pgn}></textarea>
    </label>
    {#if findings}
      <label class="check"><input type="checkbox" bind:checked={includesReview} />{t('analysis.export.review')}</label>
    {/if}
    <div class="row">
      <button class="button primary" onclick={() => download(`${title}.pgn`, pgn, 'application/x-chess-pgn')}>
        <Download />{t('analysis.download')}
      </button>
      <button class="button" onclick={() => copy(pgnField)}><Copy />{t('analysis.export.copyPgn')}</button>
    </div>
  </div>
  <div class="stack part">
    <label class="field">
      {t('analysis.fen')}
      <input
        bind:this={fenField}
        class="small"
        readonly
        value={formatFen(analysis.node.position)}
        onfocus={() => fenField.select()}
      />
    </label>
    <button class="button" onclick={() => copy(fenField)}><Copy />{t('analysis.export.copyFen')}</button>
  </div>
</Dialog>

<style>
  .part {
    --gap: var(--space-2);
  }

  .row > .button {
    flex: 1 1 auto;
  }
</style>
