<!-- @component Every game of a section. A game leads to the opponent's row, and a name opens that player's card. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import TeamCrosstable from '#lib/teams/TeamCrosstable.svelte';
  import ScrollRegion from '#lib/ui/ScrollRegion.svelte';
  import { teamPlayOf, type TournamentView } from '@pawnhall/tournament/tournament';
  import { tick } from 'svelte';
  import { crosstableLayout, toneOf } from './cells.ts';
  import { describeEntry, describeGame, describeStage } from './describe.ts';
  import { labelIn } from './labels.ts';
  import { pageOf } from './long-lists.ts';
  import ResultsTable from './ResultsTable.svelte';
  import { sectionResults } from './section-results.ts';

  let { view, section }: { view: TournamentView; section: number } = $props();

  let root = $state<HTMLElement>();
  let chosenPage = $state<number>();
  let visited = $state<number>();

  const results = $derived(sectionResults(view, section));
  const layout = $derived(crosstableLayout(results));

  /** Goes to the same game in the opponent's row, so that a second tap leads back. */
  async function goTo(opponent: number, round: number): Promise<void> {
    visited = opponent;
    chosenPage = pageOf(results.lines, opponent);
    await tick();
    const cell = root?.querySelector<HTMLElement>(`[data-game="${opponent}-${round}"]`);
    cell?.focus({ preventScroll: true });
    cell?.scrollIntoView({ block: 'center', inline: 'nearest' });
  }
</script>

<div class="stack" bind:this={root}>
  <strong>{describeStage(results)}</strong>
  {#if teamPlayOf(results.section)}
    <div class="results-frame">
      <ScrollRegion label={labelIn(view, results.section.id, t('teams.standings'))}>
        <TeamCrosstable {view} section={results.section} />
      </ScrollRegion>
    </div>
  {/if}
  {#if results.lines.length === 0}
    <p class="muted">{t('standings.nobody')}</p>
  {:else}
    <ResultsTable
      {view}
      label={labelIn(view, results.section.id, t('standings.crosstable'))}
      lines={results.lines}
      hasRatings={results.hasRatings}
      marked={visited}
      bind:chosenPage
      firstHeading={t('standings.number')}
    >
      {#snippet firstCell(line)}{line.number}{/snippet}
      {#snippet headings()}
        {#each layout.headings as heading (heading)}<th scope="col">{heading}</th>{/each}
      {/snippet}
      {#snippet cells(line)}
        {#each layout.cellsOf(line) as marks, column (column)}
          <td class={{ own: !marks }}>
            {#each marks ?? [] as { round, entry, opponent, prefix, score } (round)}
              {#if opponent && entry.kind !== 'bye'}
                <button
                  data-game="{line.id}-{round}"
                  title={describeGame(round, entry, opponent.player.name)}
                  onclick={() => goTo(opponent.id, round)}
                >
                  {#if prefix}<small>{prefix}</small>{/if}
                  <b class={toneOf(entry)}>{score}</b>
                </button>
              {:else}
                <span title={describeEntry(entry)}><small>{prefix}</small> <b>{score}</b></span>
              {/if}
            {/each}
          </td>
        {/each}
      {/snippet}
    </ResultsTable>
    <p class="muted small">{layout.legend} {t('standings.legend.jumpHint')}</p>
  {/if}
</div>

<style>
  .stack {
    --gap: var(--space-3);
  }

  small {
    color: var(--muted);
  }

  small:not(:last-child) {
    display: inline-block;
    min-width: 2em;
    text-align: end;
  }

  b {
    display: inline-block;
    min-width: 1.4em;
    border-radius: 0.35em;
  }

  .won {
    background: var(--good-soft);
    color: var(--good);
  }

  .lost {
    color: var(--muted);
    font-weight: 500;
  }

  .own {
    background: var(--sunken);
  }
</style>
