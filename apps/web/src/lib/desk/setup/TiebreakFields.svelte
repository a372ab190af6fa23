<script lang="ts" generics="Code extends string">
  import { t } from '#lib/i18n/t.ts';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';

  type Props = {
    legend: string;
    /** `null` is the `usual` list. */
    codes: readonly Code[] | null;
    usual: readonly Code[];
    offered: readonly Code[];
    nameOf: (code: Code) => string;
    onchange: (codes: readonly Code[] | null) => void;
  };

  let { legend, codes, usual, offered, nameOf, onchange }: Props = $props();

  const chosen = $derived(codes ?? usual);

  function moveUp(index: number): void {
    onchange(chosen.toSpliced(index - 1, 2, chosen[index]!, chosen[index - 1]!));
  }

  function add({ currentTarget: select }: Event & { currentTarget: HTMLSelectElement }): void {
    onchange([...chosen, select.value as Code]);
    select.value = '';
  }
</script>

<fieldset>
  <legend>{legend}</legend>
  <ol>
    {#each chosen as code, index (code)}
      {const name = $derived(nameOf(code))}
      <li>
        <span>{index + 1}. {name}</span>
        {#if index > 0}
          <button
            type="button"
            class="button quiet icon"
            aria-label={t('desk-setup.tiebreaks.up', { name })}
            onclick={() => moveUp(index)}
          >
            <ChevronUp />
          </button>
        {/if}
        <button
          type="button"
          class="button quiet icon"
          aria-label={t('desk-setup.tiebreaks.remove', { name })}
          onclick={() => onchange(chosen.toSpliced(index, 1))}
        >
          <X />
        </button>
      </li>
    {/each}
  </ol>
  <div class="row">
    <select aria-label={t('desk-setup.tiebreaks.add')} onchange={add}>
      <option value="">{t('desk-setup.tiebreaks.add')}</option>
      {#each offered.filter((code) => !chosen.includes(code)) as code (code)}<option value={code}>
          {nameOf(code)}
        </option>{/each}
    </select>
    {#if codes}<button type="button" class="button" onclick={() => onchange(null)}>
        {t('desk-setup.tiebreaks.usual')}
      </button>{/if}
  </div>
</fieldset>

<style>
  ol {
    margin: 0 0 var(--space-3);
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }

  span {
    flex: 1;
  }
</style>
