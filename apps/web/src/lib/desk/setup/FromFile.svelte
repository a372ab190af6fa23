<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import FileButton from '#lib/ui/FileButton.svelte';
  import { createAndOpen, readTournamentFile } from './create.ts';

  let problem = $state<string | null>(null);

  async function open(file: File): Promise<void> {
    const body = await readTournamentFile(file);
    problem = body.ok ? await createAndOpen(body.value) : body.error;
  }
</script>

<div class="note row spread">
  <p>{t('desk-setup.file.title')}</p>
  <FileButton label={t('desk-setup.file.choose')} busyLabel={t('desk-setup.file.reading')} onfile={open} />
</div>
{#if problem}<p class="note danger" role="alert">{problem}</p>{/if}

<style>
  .note {
    margin-block: calc(-1 * var(--space-2));
    padding-block: var(--space-2);
  }
</style>
