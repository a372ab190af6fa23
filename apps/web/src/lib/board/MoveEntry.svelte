<!-- @component A field for typing moves, in any usual notation. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type { Position, Uci } from '@pawnhall/engine';

  type Props = { position: Position; onmove: (uci: Uci) => void; onerror: (text: string) => void };

  let { position, onmove, onerror }: Props = $props();
  let text = $state('');

  /** Most players never type, so the reader of notation is fetched only when the field is reached. */
  const loadReader = (): Promise<typeof import('./read-move.ts')> => import('./read-move.ts');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = text;
    text = '';
    const { readMove } = await loadReader();
    const move = readMove(position, typed);
    if (move.ok) onmove(move.value);
    else onerror(move.error);
  }
</script>

<form {onsubmit}>
  <input
    bind:value={text}
    dir={text ? 'ltr' : undefined}
    onfocus={loadReader}
    aria-label={t('board.entry.label')}
    placeholder={t('board.entry.example')}
    maxlength="20"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
  />
</form>

<style>
  input {
    width: 100%;
  }
</style>
