<script lang="ts">
  import Dialog from '#lib/ui/Dialog.svelte';
  import { t } from '#lib/i18n/t.ts';
  import type { TournamentFile } from '@pawnhall/protocol/tournament';
  import { reportGapsOf } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import { saveFile } from './files.ts';

  const desk = useDesk();

  function showReport(): void {
    [desk.tab, desk.arbiterPanel] = ['arbiter', 'report'];
    desk.close();
  }
</script>

{#snippet choice(file: TournamentFile, section?: number)}
  {const kind = $derived(t(`desk-share.files.kinds.${file}.name`))}
  {const label = $derived(section && desk.sectionLabel(section))}
  <button class="button" onclick={() => saveFile(desk, file, section)}>
    {label ? t('desk-share.files.ofSection', { kind, section: label }) : kind}
    <small class="muted">{t(`desk-share.files.kinds.${file}.hint`)}</small>
  </button>
{/snippet}

<Dialog title={t('desk-share.files.title')} onclose={desk.close}>
  <div class="stack">
    {@render choice('backup')}
    {@render choice('csv')}
    {#each desk.sections as { id } (id)}{@render choice('trf', id)}{/each}
    {#if desk.view.pairings.some(({ game, relay }) => game ?? relay)}{@render choice('pgn')}{/if}
  </div>
  {#if desk.settings.isRated && desk.sections.some((section) => reportGapsOf(desk.view, section).length > 0)}
    <div class="note warning row spread">
      <p>{t('desk-share.files.reportGaps')}</p>
      <button class="button" onclick={showReport}>{t('desk-share.files.showGaps')}</button>
    </div>
  {/if}
  <p class="muted small">{t('desk-share.files.restoreHint')}</p>
</Dialog>

<style>
  .stack {
    --gap: var(--space-2);
  }

  .stack .button {
    flex-direction: column;
    gap: var(--space-1);
    align-items: start;
    padding-block: var(--space-3);
    text-align: start;
  }

  small {
    font-weight: 500;
  }
</style>
