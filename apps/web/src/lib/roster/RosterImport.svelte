<!-- @component Takes a list of players from a paste or a file, and shows what was understood before anything is kept. -->
<script lang="ts">
  import { rosterErrorText } from '#lib/i18n/file-errors.ts';
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { mergeRoster, type RosterEntry } from '@pawnhall/tournament/roster';
  import { onDestroy } from 'svelte';
  import BadRows from './BadRows.svelte';
  import ColumnChoices from './ColumnChoices.svelte';
  import DateQuestion from './DateQuestion.svelte';
  import EncodingQuestion from './EncodingQuestion.svelte';
  import { RosterDraft } from './roster-draft.svelte.ts';
  import RosterPreview from './RosterPreview.svelte';
  import RosterSource from './RosterSource.svelte';

  const MOST_SKIPPED_SHOWN = 10;
  const TEAM_HEADING = /^\W*(?:team|[eé]quipe|equipo)\W*(?:name)?\W*$/i;

  type Props = {
    /** Those on the list already, who are not added again. */
    known?: readonly (Partial<RosterEntry> & { name: string })[];
    /** The new players, for a form that has a button of its own. */
    entries?: RosterEntry[];
    /** The list's column of schools or clubs is headed as one of teams. */
    namesTeams?: boolean;
    /** Gets the new players. The list is cleared afterwards, unless this answers `false`. */
    onaccept?: (entries: RosterEntry[]) => unknown;
    acceptLabel?: (count: number) => string;
  };

  let { known = [], entries = $bindable(), namesTeams = $bindable(), onaccept, acceptLabel }: Props = $props();

  const id = $props.id();
  const draft = new RosterDraft();
  const { added, matched } = $derived(mergeRoster(known, draft.entries));
  let isBusy = $state(false);

  $effect(() => {
    entries = added;
    namesTeams = draft.roster?.columns.some(({ field, heading }) => field === 'school' && TEAM_HEADING.test(heading));
  });

  onDestroy(() => draft.close());

  async function accept(): Promise<void> {
    isBusy = true;
    try {
      if ((await onaccept?.(added)) !== false) draft.clear();
    } finally {
      isBusy = false;
    }
  }
</script>

<div class="stack">
  <RosterSource {draft} />

  {#if draft.reading && !draft.reading.ok}
    {const { error } = $derived(draft.reading)}
    <p class="note warning" role="alert">
      {error === 'unreadable' ? t('roster.unreadableFile') : rosterErrorText(error)}
    </p>
  {/if}

  {#if draft.roster && !draft.hasNames}
    <div class="note warning stack">
      <strong role="alert">{t('roster.whichNames')}</strong>
      <ColumnChoices {draft} />
    </div>
  {:else if draft.roster}
    {const { columns, encoding } = $derived(draft.roster)}
    {#if draft.unsureColumns.length > 0}
      <div class="note stack" role="group" aria-labelledby="{id}-unsure">
        <strong id="{id}-unsure">{t('roster.unsure', { count: draft.unsureColumns.length })}</strong>
        <ColumnChoices {draft} shown={draft.unsureColumns} />
      </div>
    {/if}
    {#if encoding && !encoding.isSure}<EncodingQuestion {draft} guess={encoding} />{/if}
    {#if draft.dateQuestion}
      <DateQuestion date={draft.dateQuestion} order={draft.dateOrder} onchoose={(order) => draft.setDateOrder(order)} />
    {/if}
    {#if draft.roster.badRows.length > 0}
      <BadRows rows={draft.roster.badRows} kept={draft.keptRows} />
    {/if}

    <div class="row spread">
      <strong role="status">
        {matched.length === 0
          ? t('roster.found', { count: added.length })
          : t('roster.foundAndKnown', { added: added.length, known: matched.length })}
      </strong>
      {#if onaccept}
        <button type="button" class="button primary" disabled={added.length === 0 || isBusy} onclick={accept}>
          {acceptLabel?.(added.length) ?? t('roster.accept', { count: added.length })}
        </button>
      {/if}
    </div>
    {#if draft.entries.length > 0}<RosterPreview entries={draft.entries} {added} />{/if}
    {#if draft.roster.skipped.length > 0}
      {const lines = $derived(draft.roster.skipped.map((line) => t('roster.quoted', line)))}
      <p class="muted small">{t('roster.skipped', { lines: formatList(lines, MOST_SKIPPED_SHOWN) })}</p>
    {/if}
    {#if encoding?.isSure}<EncodingQuestion {draft} guess={encoding} />{/if}
    {#if columns.length > 1}
      <details>
        <summary>
          {t('roster.columns', { unused: columns.filter(({ field, example }) => example && !field).length })}
        </summary>
        <ColumnChoices {draft} />
      </details>
    {/if}
  {/if}
</div>
