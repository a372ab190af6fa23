<!-- @component Who meets whom from the first round to the last: the brackets of knockouts, or round robins' fixtures. -->
<script lang="ts">
  import { bracketParts } from '#lib/formats/bracket-parts.ts';
  import Bracket from '#lib/formats/Bracket.svelte';
  import Fixtures from '#lib/formats/Fixtures.svelte';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import { bracketOf, formatOf, type Section, type TournamentView } from '@pawnhall/tournament/tournament';
  import Paper from './Paper.svelte';

  type Props = { kind: 'bracket' | 'fixtures'; view: TournamentView; sections: readonly Section[] };

  const MOST_TIES = 16;

  let { kind, view, sections }: Props = $props();

  const { name, organizer, date } = $derived(view.settings);
  const shown = $derived(sections.filter((one) => formatOf(one)[kind === 'bracket' ? 'hasBracket' : 'fixtures']));
</script>

<Paper title={t(`sheets.kind.${kind}`)} {name} {organizer} {date}>
  {#each shown as section (section.id)}
    {#if view.sections.length > 1}<h3>{sectionName(section)}</h3>{/if}
    {#if kind === 'fixtures'}
      <div><Fixtures {view} {section} /></div>
    {:else}
      {#each bracketParts(bracketOf(view, section), MOST_TIES) as rounds, index (index)}
        <div class={{ isCrowded: rounds.length > 3 }}><Bracket {view} {section} {rounds} /></div>
      {/each}
    {/if}
  {/each}
</Paper>

<style>
  div {
    --bracket-column: 0;
    --bracket-tie: none;

    margin-top: 3mm;
  }

  .isCrowded {
    font-size: 9pt;
  }
</style>
