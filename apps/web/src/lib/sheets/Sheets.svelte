<!-- @component The choice of a sheet, its round and its players, over a preview that is all that prints. -->
<script lang="ts">
  import { roundName } from '#lib/formats/describe.ts';
  import { t } from '#lib/i18n/t.ts';
  import { namedAgeGroups } from '#lib/standings/age-groups.ts';
  import { nameLines, sectionRounds } from '#lib/tournament/round-lists.ts';
  import type { TournamentView } from '@pawnhall/tournament/tournament';
  import BoardList from './BoardList.svelte';
  import DrawSheet from './DrawSheet.svelte';
  import { sheetKindsOf, type SheetKind } from './kinds.ts';
  import NameList from './NameList.svelte';
  import Paper from './Paper.svelte';
  import Preview from './Preview.svelte';
  import PrizeSheet from './PrizeSheet.svelte';
  import ResultsSheet from './ResultsSheet.svelte';
  import Scoresheet from './Scoresheet.svelte';
  import SheetChooser from './SheetChooser.svelte';
  import Slips from './Slips.svelte';

  /** `query` may name the `sheet`, `round` and `section` to start with. */
  let { view, query }: { view: TournamentView; query: string } = $props();

  const asked = $derived(new URLSearchParams(query));
  const kinds = $derived(sheetKindsOf(view));
  let chosenKind = $derived(asked.get('sheet'));
  const kind = $derived(kinds.find((each) => each === chosenKind) ?? 'boards');
  let chosenRound = $derived(Number(asked.get('round')));
  let sectionId = $derived(Number(asked.get('section')));
  let groupName = $state('');

  const section = $derived(view.sections.find(({ id }) => id === sectionId));
  const sections = $derived(section ? [section] : view.sections);
  const published = $derived(view.rounds.filter((each) => !section || each.section === section.id));
  const lastRound = $derived(Math.max(0, ...published.map(({ number }) => number)));
  const round = $derived(published.some(({ number }) => number === chosenRound) ? chosenRound : lastRound);
  const rounds = $derived(sectionRounds(view, sections, round));
  const ageGroups = $derived(kind === 'standings' ? namedAgeGroups(view.players) : []);
  const ageGroup = $derived(ageGroups.find(({ name }) => name === groupName));
  const { name, organizer, date } = $derived(view.settings);

  function canPrint(sheet: SheetKind): boolean {
    return round > 0 || ['standings', 'scoresheets', 'bracket', 'fixtures'].includes(sheet);
  }
</script>

<div class="stack no-print">
  <SheetChooser bind:kind={() => kind, (chosen) => (chosenKind = chosen)} {kinds} {canPrint} />
  <div class="row filters">
    {#if kind === 'scoresheets'}
      <p class="muted">{t('sheets.copiesHint')}</p>
    {:else}
      {#if lastRound > 1 && !['prizes', 'bracket', 'fixtures'].includes(kind)}
        <label class="row">
          {t('sheets.round')}
          <select bind:value={() => round, (chosen) => (chosenRound = chosen === lastRound ? 0 : chosen)}>
            {#each { length: lastRound }, index (index)}<option value={index + 1}>{index + 1}</option>{/each}
          </select>
        </label>
      {/if}
      {#if view.sections.length > 1}
        <label class="row">
          {t('sheets.section')}
          <select bind:value={() => section?.id ?? 0, (chosen) => (sectionId = chosen)}>
            <option value={0}>{t('sheets.allSections')}</option>
            {#each view.sections as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/if}
      {#if ageGroups.length > 0}
        <label class="row">
          {t('standings.ageGroup')}
          <select bind:value={groupName}>
            <option value="">{t('standings.everyone')}</option>
            {#each ageGroups as { name } (name)}<option value={name}>{name}</option>{/each}
          </select>
        </label>
      {/if}
    {/if}
  </div>
</div>

{#if canPrint(kind)}
  <Preview>
    {#if kind === 'standings' || kind === 'crosstable'}
      <ResultsSheet {kind} {view} {sections} {round} {ageGroup} />
    {:else if kind === 'bracket' || kind === 'fixtures'}
      <DrawSheet {kind} {view} {sections} />
    {:else if kind === 'prizes'}
      <PrizeSheet {view} {sections} />
    {:else if kind === 'scoresheets'}
      <Scoresheet {name} {organizer} />
    {:else if kind === 'slips'}
      <Slips {view} {rounds} />
    {:else}
      {const subtitle = $derived(
        [roundName(view, sections.length === 1 ? sections[0]!.id : 0, round), kind === 'names' && section?.name].filter(
          Boolean,
        ),
      )}
      <Paper
        title={t(`sheets.kind.${kind}`)}
        subtitle={subtitle.join(' · ')}
        {name}
        {organizer}
        date={sections[0]?.dates[round - 1] ?? date}
      >
        {#if kind === 'boards'}<BoardList {view} {rounds} />{:else}<NameList lines={nameLines(view, rounds)} />{/if}
      </Paper>
    {/if}
  </Preview>
{:else}
  <p class="note">{t('sheets.noRound')}</p>
{/if}

<style>
  .filters {
    --gap: var(--space-2) var(--space-5);
  }

  .filters:not(:has(*)) {
    display: none;
  }
</style>
