<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import FileButton from '#lib/ui/FileButton.svelte';
  import ListSearch from './ListSearch.svelte';
  import ListUpdates from './ListUpdates.svelte';
  import { openList } from './open-list.svelte.ts';

  const { progress, summary, problem } = $derived(openList);
</script>

<section class="card stack">
  <h3>{t('arbiter.panels.rating-list')}</h3>
  {#if progress !== null}
    <progress aria-label={t('rating-list.reading')} value={progress}></progress>
    <button class="button" onclick={() => openList.close()}>{t('ui.cancel')}</button>
  {:else if summary}
    <p role="status">
      {t('rating-list.size', { count: summary.size })}
      {#if summary.skipped > 0}{t('rating-list.skipped', { count: summary.skipped })}{/if}
    </p>
    {#if summary.columns.length > 1}
      <label class="field">
        {t('rating-list.column')}
        <select bind:value={openList.column}>
          {#each summary.columns as { heading, kind }, index (index)}
            <option value={index}>{kind ? t(`rating-list.kinds.${kind}`) : heading}</option>
          {/each}
        </select>
      </label>
    {/if}
    <ListSearch />
    <button class="button quiet" onclick={() => openList.close()}>{t('rating-list.close')}</button>
  {:else}
    <p class="muted">{t('rating-list.hint')}</p>
    <FileButton label={t('rating-list.open')} onfile={(file) => openList.read(file)} />
    {#if problem}<p class="note danger" role="alert">{t(`rating-list.problems.${problem}`)}</p>{/if}
  {/if}
</section>
{#if summary}<ListUpdates />{/if}

<style>
  progress {
    width: 100%;
    height: 1.5rem;
    accent-color: var(--primary);
  }
</style>
