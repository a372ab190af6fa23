<!--
@component What the standings and the crosstable share: a row for each player, one page at a time, with a name that
opens the player's card. The caller fills the first column, and adds its own after the points.
-->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import ScrollRegion from '#lib/ui/ScrollRegion.svelte';
  import { byId, type TournamentView } from '@pawnhall/tournament/tournament';
  import type { Snippet } from 'svelte';
  import { formatTotal, provisionalLegend } from './describe.ts';
  import { PAGE_ROWS, pageFrom, pageOf } from './long-lists.ts';
  import PlayerCard from './PlayerCard.svelte';
  import './results-table.css';
  import type { ResultLine } from './section-results.ts';

  type Props = {
    view: TournamentView;
    label: string;
    lines: readonly ResultLine[];
    hasRatings: boolean;
    /** The player whose row stands out. By default, the reader's own. */
    marked?: number;
    /** From 0. Until one is chosen, the reader's own page is shown. */
    chosenPage?: number;
    firstHeading: string;
    firstCell: Snippet<[ResultLine]>;
    headings: Snippet;
    cells: Snippet<[ResultLine]>;
  };

  let {
    view,
    label,
    lines,
    hasRatings,
    marked,
    chosenPage = $bindable(),
    firstHeading,
    firstCell,
    headings,
    cells,
  }: Props = $props();
  let card = $state<number | null>(null);

  const me = $derived(view.me?.player);
  const { page, shown } = $derived(pageFrom(lines, chosenPage ?? pageOf(lines, me)));

  function rowsOn(page: number): string {
    const first = page * PAGE_ROWS + 1;
    const last = Math.min(lines.length, (page + 1) * PAGE_ROWS);
    return first === last ? `${first}` : `${first}–${last}`;
  }
</script>

{#if lines.length > PAGE_ROWS}
  <div class="scroll-x pages" role="group" aria-label={t('standings.pages')}>
    {#each { length: Math.ceil(lines.length / PAGE_ROWS) }, each (each)}
      <button class="button" aria-pressed={each === page} onclick={() => (chosenPage = each)}>{rowsOn(each)}</button>
    {/each}
  </div>
{/if}

<div class="results-frame">
  <ScrollRegion {label}>
    <table class="results-table">
      <thead>
        <tr>
          <th scope="col">{firstHeading}</th>
          <th scope="col" class="name">{t('standings.name')}</th>
          {#if hasRatings}<th scope="col" class="rating">{t('standings.rating')}</th>{/if}
          <th scope="col"><abbr title={t('standings.points')}>{t('standings.pointsShort')}</abbr></th>
          {@render headings()}
        </tr>
      </thead>
      <tbody>
        {#each shown as line (line.id)}
          <tr class={{ marked: line.id === (marked ?? me) }}>
            <td>{@render firstCell(line)}</td>
            <th scope="row" class="name">
              <button onclick={() => (card = line.id)}>
                {#if line.player.title}<small class="muted">{line.player.title}</small>{/if}
                {line.player.name}
                {#if line.player.federation}<small class="muted">{line.player.federation}</small>{/if}
                {#if line.id === me}<span class="badge">{t('standings.you')}</span>{/if}
              </button>
            </th>
            {#if hasRatings}<td class="rating muted">{line.player.rating}</td>{/if}
            <td class="points">{formatTotal(line)}</td>
            {@render cells(line)}
          </tr>
        {/each}
      </tbody>
    </table>
  </ScrollRegion>
</div>

{#if provisionalLegend(shown)}<p class="small">{provisionalLegend(shown)}</p>{/if}

{#if card !== null && byId(view.players, card)}
  <Dialog title={nameOf(view, card)} onclose={() => (card = null)}>
    <!-- A new card for a new player, so that nothing stays open from the last. -->
    {#key card}<PlayerCard {view} player={card} onopponent={(id) => (card = id)} />{/key}
  </Dialog>
{/if}

<style>
  .pages {
    display: flex;
    gap: var(--space-1);
    white-space: nowrap;
  }

  .pages button {
    padding-inline: var(--space-3);
    outline-offset: -3px;
  }
</style>
