<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Remove from '@lucide/svelte/icons/x';

  let { lines, onremove }: { lines: readonly string[]; onremove: (index: number) => void } = $props();
</script>

{#if lines.length > 0}
  <ul class="stack">
    {#each lines as line, index (index)}
      <li>
        <span>{line}</span>
        <button
          class="button quiet icon"
          aria-label={t('club-page.settings.remove', { line })}
          onclick={() => onremove(index)}
        >
          <Remove />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    --gap: 0;
  }

  li {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }

  span {
    flex: 1;
    min-width: 0;
    white-space: pre-line;
  }
</style>
