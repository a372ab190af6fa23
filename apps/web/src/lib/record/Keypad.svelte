<!-- @component The letters and numbers of chess notation, for fingers. Tab passes it by, since a keyboard can type. -->
<script lang="ts">
  import { LANGUAGE } from '#lib/i18n/language.ts';
  import { t } from '#lib/i18n/t.ts';
  import Delete from '@lucide/svelte/icons/delete';

  let { text = $bindable(), hasPieces }: { text: string; hasPieces: boolean } = $props();

  const keys = $derived([...'abcdefgh12345678', ...(hasPieces ? [...LANGUAGE.pieceLetters, 'x', 'O-O'] : ['x'])]);

  function press(key: string): void {
    text = key === 'O-O' ? (text === 'O-O' ? 'O-O-O' : key) : text + key;
  }
</script>

<div data-repeats dir="ltr">
  {#each keys as key (key)}
    <button type="button" class={['button', { small: key.length > 1 }]} tabindex="-1" onclick={() => press(key)}>
      {key}
    </button>
  {/each}
  <button
    type="button"
    class="button"
    tabindex="-1"
    aria-label={t('recording.erase')}
    onclick={() => (text = text.startsWith('O') ? '' : text.slice(0, -1))}
  >
    <Delete />
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 3px;

    @container (width >= 34rem) {
      grid-template-columns: repeat(16, minmax(0, 1fr));

      & > :nth-child(n + 17) {
        grid-column: span 2;
      }
    }
  }

  .button {
    padding: 0;
    border-radius: var(--radius-small);
    white-space: nowrap;
  }
</style>
