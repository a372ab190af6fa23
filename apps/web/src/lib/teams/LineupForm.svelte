<!-- @component Who plays at each board. Choosing somebody who is at another board leaves that one empty. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type { Lineup } from '@pawnhall/tournament/tournament';

  type Props = {
    label: string;
    players: readonly { readonly id: number; readonly name: string }[];
    lineup: Lineup;
    onsave: (lineup: Lineup) => unknown;
  };

  let { label, players, lineup, onsave }: Props = $props();

  // As text, so that what has been chosen stays until the stored line-up really changes.
  const saved = $derived(JSON.stringify(lineup));
  let chosen: Lineup = $derived(JSON.parse(saved));

  function choose(board: number, player: number | null): void {
    chosen = chosen.map((other, at) => (at === board ? player : other === player ? null : other));
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    onsave(chosen);
  }
</script>

<form onsubmit={save}>
  <fieldset class="stack">
    <legend>{label}</legend>
    {#each chosen as player, board (board)}
      <label>
        {t('formats.bracket.board', { board: board + 1 })}
        <select bind:value={() => player, (other) => choose(board, other)}>
          {#each players as { id, name } (id)}<option value={id}>{name}</option>{/each}
          <option value={null}>{t('teams.lineup.nobody')}</option>
        </select>
      </label>
    {/each}
    <button class={['button', { primary: JSON.stringify(chosen) !== saved }]}>{t('teams.lineup.save')}</button>
  </fieldset>
</form>

<style>
  fieldset {
    --gap: var(--space-2);

    overflow-wrap: anywhere;
  }

  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
  }
</style>
