<!-- @component The matches of a knockout that wait for the director to say who goes on. -->
<script lang="ts">
  import { sideName } from '#lib/formats/describe.ts';
  import { t } from '#lib/i18n/t.ts';
  import { COLORS } from '@pawnhall/engine';
  import { bracketOf, formatOf } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import Notice from '../Notice.svelte';

  const desk = useDesk();
</script>

{#each desk.sections.filter((section) => formatOf(section).hasBracket) as section (section.id)}
  {#each bracketOf(desk.view, section).flat() as { match, state, round, number } (`${round} ${number}`)}
    {#if match && state?.status === 'level'}
      {const names = $derived({
        white: sideName(desk.view, section, match.white),
        black: sideName(desk.view, section, match.black),
      })}
      <Notice tone="warning" text={t('desk-boards.level.question', names)}>
        {#each COLORS as side (side)}
          {const done = $derived(t('desk-boards.level.goesOn', { name: names[side] }))}
          <button
            class="button"
            onclick={() => desk.send({ type: 'decide-match', match: match.id, winner: match[side] }, { done })}
          >
            {done}
          </button>
        {/each}
      </Notice>
    {/if}
  {/each}
{/each}
