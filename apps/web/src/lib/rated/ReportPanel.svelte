<!-- @component The details that a rating officer needs, and for each section what is still missing and its file. -->
<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import RoundDates from '#lib/desk/setup/RoundDates.svelte';
  import { saveFile } from '#lib/desk/share/files.ts';
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import DayField from '#lib/ui/DayField.svelte';
  import { reportDetailsOf, reportGapsOf, TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';
  import type { ReportGap, Settings } from '@pawnhall/tournament/tournament';

  const TEXTS = ['city', 'federation', 'chiefArbiter'] as const;
  const MOST_NAMES = 12;

  const desk = useDesk();
  const details = $derived(reportDetailsOf(desk.settings));
  /** Each field is saved as it is left, and the next may be left before the server has answered. */
  let unanswered: Settings['report'] = {};

  async function change(fields: Settings['report']): Promise<void> {
    const sent = (unanswered = { ...unanswered, ...fields });
    await desk.send({ type: 'configure', settings: { report: { ...desk.settings.report, ...sent } } });
    if (unanswered === sent) unanswered = {};
  }

  function changeText(field: (typeof TEXTS)[number], input: HTMLInputElement): void {
    if (input.reportValidity())
      void change({ [field]: field === 'federation' ? input.value.toUpperCase() : input.value });
  }

  function changeDeputies(text: string): void {
    const names = text.split('\n').flatMap((line) => line.trim().slice(0, TOURNAMENT_LIMITS.nameLength) || []);
    void change({ deputyArbiters: names.slice(0, TOURNAMENT_LIMITS.deputyArbiters) });
  }

  function describe(gap: ReportGap): string {
    switch (gap.kind) {
      case 'header':
        return t(`arbiter.report.gaps.${gap.field}`);
      case 'round-dates':
        return t('arbiter.report.gaps.roundDates', {
          count: gap.rounds.length,
          rounds: formatList(gap.rounds.map(String)),
        });
      case 'player':
        return t(`arbiter.report.playerGaps.${gap.field}`, { count: gap.players.length });
      case 'same-id':
        return t('arbiter.report.playerGaps.sameId');
      case 'open-boards':
        return t('arbiter.report.gaps.openBoards', { count: gap.count });
    }
  }
</script>

<section class="card stack">
  <h3>{t('arbiter.report.details')}</h3>
  <div class="pair">
    {#each TEXTS as field (field)}
      <label class="field">
        {t(`arbiter.report.${field}`)}
        <input
          value={details[field]}
          maxlength={TOURNAMENT_LIMITS.nameLength}
          pattern={field === 'federation' ? '[A-Za-z]{3}' : undefined}
          title={field === 'federation' ? t('person.wrong.federation') : undefined}
          onchange={({ currentTarget }) => changeText(field, currentTarget)}
        />
      </label>
    {/each}
    <DayField
      label={t('arbiter.report.endDate')}
      value={details.endDate || null}
      min={desk.settings.date}
      onchange={(day) => change({ endDate: day ?? '' })}
    />
  </div>
  <label class="field">
    {t('arbiter.report.deputyArbiters')}
    <textarea
      rows="2"
      value={details.deputyArbiters.join('\n')}
      onchange={({ currentTarget }) => changeDeputies(currentTarget.value)}></textarea>
  </label>
  <p class="muted small">{t('arbiter.report.hint')}</p>
</section>

{#each desk.sections as section (section.id)}
  {const label = $derived(desk.sectionLabel(section.id) ?? t('arbiter.panels.report'))}
  {const gaps = $derived(reportGapsOf(desk.view, section))}
  <section class="card stack" aria-label={label}>
    <h3>{label}</h3>
    {#if gaps.length === 0}
      <p class="note good">{t('arbiter.report.complete')}</p>
    {:else}
      <div class="note warning">
        <b>{t('arbiter.report.missing')}</b>
        <ul>
          {#each gaps as gap, index (index)}
            <li>
              {describe(gap)}
              {#each 'players' in gap ? gap.players.slice(0, MOST_NAMES) : [] as id (id)}
                <button class="name" onclick={() => (desk.dialog = { kind: 'player', id })}>{desk.nameOf(id)}</button>
              {/each}
              {#if 'players' in gap && gap.players.length > MOST_NAMES}{t('ui.andMore', {
                  count: gap.players.length - MOST_NAMES,
                })}{/if}
            </li>
          {/each}
        </ul>
      </div>
    {/if}
    <RoundDates {section} />
    <button class={['button', { primary: gaps.length === 0 }]} onclick={() => saveFile(desk, 'trf', section.id)}>
      {t(gaps.length === 0 ? 'arbiter.report.save' : 'arbiter.report.saveAnyway')}
    </button>
  </section>
{/each}

<style>
  ul {
    margin: 0;
    padding-inline-start: var(--space-5);
  }

  .name {
    min-height: 1.5rem;
    padding: 0 var(--space-1);
    border: 0;
    background: none;
    color: inherit;
    text-decoration: underline;
  }
</style>
