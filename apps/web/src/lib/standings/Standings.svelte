<!-- @component A section's standings. A name opens that player's card, and a tie-break its arithmetic. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { matchesName } from '#lib/tournament/names.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import type { Tiebreak } from '@pawnhall/tournament';
  import type { TournamentView } from '@pawnhall/tournament/tournament';
  import { namedAgeGroups, linesOfGroup } from './age-groups.ts';
  import Awards from './Awards.svelte';
  import {
    describeRanking,
    describeStage,
    formatRank,
    formatRatingChange,
    formatTiebreak,
    tiebreakName,
  } from './describe.ts';
  import { labelIn } from './labels.ts';
  import { SEARCH_FROM } from './long-lists.ts';
  import ResultsTable from './ResultsTable.svelte';
  import { sectionResults } from './section-results.ts';
  import TiebreakTerms from './TiebreakTerms.svelte';

  let { view, section }: { view: TournamentView; section: number } = $props();

  let groupName = $state('');
  let search = $state('');
  let chosenPage = $state<number>();
  let opened = $state.raw<{ id: number; tiebreak: Tiebreak } | null>(null);

  const results = $derived(sectionResults(view, section));
  const tiebreaks = $derived(results.rounds > 0 ? results.tiebreaks : []);
  const groups = $derived(namedAgeGroups(results.lines.map(({ player }) => player)));
  const group = $derived(groups.find(({ name }) => name === groupName));
  const matching = $derived(
    linesOfGroup(results.lines, group).filter(({ player }) => matchesName(player.name, search)),
  );
  const openedLine = $derived(opened && results.lineOf.get(opened.id));
</script>

<div class="stack">
  <div class="row spread">
    <strong>{describeStage(results)}</strong>
    <div class="row">
      {#if results.lines.length >= SEARCH_FROM || search}
        <input
          type="search"
          aria-label={t('standings.search')}
          placeholder={t('standings.search')}
          bind:value={search}
        />
      {/if}
      {#if groups.length > 0}
        <label class="row">
          {t('standings.ageGroup')}
          <select bind:value={() => group?.name ?? '', (name) => (groupName = name)}>
            <option value="">{t('standings.everyone')}</option>
            {#each groups as { name } (name)}<option value={name}>{name}</option>{/each}
          </select>
        </label>
      {/if}
    </div>
  </div>

  {#if matching.length === 0}
    <p class="muted">{results.lines.length === 0 ? t('standings.nobody') : t('standings.noMatch')}</p>
  {:else}
    <ResultsTable
      {view}
      label={labelIn(view, results.section.id, t('standings.title'))}
      lines={matching}
      hasRatings={results.hasRatings}
      bind:chosenPage
      firstHeading={t('standings.place')}
    >
      {#snippet firstCell(line)}
        {results.rounds > 0 ? formatRank(line) : '–'}
        {#if group}<small class="muted">
            {t('standings.overall', { rank: formatRank(results.lineOf.get(line.id)!) })}
          </small>{/if}
      {/snippet}
      {#snippet headings()}
        {#each tiebreaks as code, index (index)}
          <th scope="col"><abbr title={tiebreakName(code)}>{code}</abbr></th>
        {/each}
        {#if results.ratings}
          <th scope="col"><abbr title={t('standings.performance')}>{t('standings.performanceShort')}</abbr></th>
          {#if results.ratings.hasChanges}
            <th scope="col"><abbr title={t('standings.ratingChange')}>{t('standings.ratingChangeShort')}</abbr></th>
          {/if}
        {/if}
      {/snippet}
      {#snippet cells(line)}
        {#each tiebreaks as tiebreak, index (index)}
          {const value = $derived(formatTiebreak(line.values[tiebreak]))}
          <td>
            <button
              class="muted"
              aria-label={t('standings.terms.open', {
                value,
                tiebreak: tiebreakName(tiebreak),
                name: line.player.name,
              })}
              onclick={() => (opened = { id: line.id, tiebreak })}
            >
              {value}
            </button>
          </td>
        {/each}
        {#if results.ratings}
          {const row = $derived(results.ratings.rows.get(line.id))}
          <td class="muted">{row?.performance ?? '–'}</td>
          {#if results.ratings.hasChanges}<td class="muted">{formatRatingChange(row)}</td>{/if}
        {/if}
      {/snippet}
    </ResultsTable>
  {/if}

  <p class="muted small">
    {describeRanking(results)}
    {#if results.hasDroppedTiebreak}{t('standings.legend.dropped')}{/if}
    {#if tiebreaks.length > 0}{t('standings.legend.tapHint')}{/if}
  </p>
  <Awards {view} {section} awards={view.awards} />
</div>

{#if opened && openedLine}
  <Dialog
    title={t('standings.terms.title', { tiebreak: tiebreakName(opened.tiebreak), name: openedLine.player.name })}
    onclose={() => (opened = null)}
  >
    <TiebreakTerms {results} line={openedLine} tiebreak={opened.tiebreak} />
  </Dialog>
{/if}

<style>
  .stack {
    --gap: var(--space-3);
  }

  input {
    width: 11rem;
  }

  small {
    display: block;
    font-size: 0.75em;
    line-height: 1;
  }
</style>
