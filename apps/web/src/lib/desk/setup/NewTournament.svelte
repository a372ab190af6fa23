<script lang="ts">
  import RosterImport from '#lib/roster/RosterImport.svelte';
  import Page from '#lib/ui/Page.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import {
    createTournament,
    DEFAULT_SYSTEM,
    defaultSettings,
    suggestFormat,
    TOURNAMENT_LIMITS,
    type Settings,
  } from '@pawnhall/tournament/tournament';
  import type { RosterEntry } from '@pawnhall/tournament/roster';
  import DetailFields from './DetailFields.svelte';
  import { createAndOpen } from './create.ts';
  import FromFile from './FromFile.svelte';
  import PlayFields from './PlayFields.svelte';
  import { ratedSettings } from './rated.ts';
  import ScoringFields from './ScoringFields.svelte';
  import SectionFields, { choicesOf, type SectionChoices } from './SectionFields.svelte';

  const USUAL_RATED_ROUNDS = 5;

  const localNowMs = Date.now() - new Date().getTimezoneOffset() * 60_000;
  let settings = $state.raw<Settings>(defaultSettings(localNowMs));
  let name = $state('');
  let roster = $state.raw<RosterEntry[]>([]);
  let sectionNames = $state('');
  let splitsGroups = $state(true);
  /** By section name: only what the director has changed, so that the rest follows the list as it grows. */
  let choices = $state.raw<ReadonlyMap<string, Partial<SectionChoices>>>(new Map());
  let problem = $state<string | null>(null);
  let isBusy = $state(false);

  const entries = $derived(splitsGroups ? roster : roster.map((entry) => ({ ...entry, group: null })));
  const sections = $derived.by(() => {
    const names = settings.isRated ? sectionNames.split(',').flatMap((one) => one.trim() || []) : [];
    const named = [...new Set(names)].map((one) => ({ name: one.slice(0, TOURNAMENT_LIMITS.nameLength) }));
    const preview = createTournament({ entries, sections: named.slice(0, TOURNAMENT_LIMITS.sections) }, localNowMs);
    if (!preview.ok) return [];
    const { sections, players } = preview.value.state;
    return sections.map(({ id, ...section }) => {
      const playerCount = players.filter((player) => player.section === id).length;
      const system = playerCount >= 2 ? suggestFormat(playerCount).system : DEFAULT_SYSTEM;
      // Those who sign up later need to know the rounds, to ask for byes.
      const totalRounds = section.totalRounds ?? (settings.isRated && playerCount < 2 ? USUAL_RATED_ROUNDS : null);
      const rated = settings.isRated ? {} : { clock: 'tournament' as const, isAccelerated: false };
      return {
        playerCount,
        setup: { ...choicesOf(section), system, totalRounds, ...choices.get(section.name), ...rated },
      };
    });
  });

  function configure(change: Partial<Settings>): void {
    settings = { ...settings, ...change };
  }

  function choose(section: string, change: Partial<SectionChoices>): void {
    choices = new Map([...choices, [section, { ...choices.get(section), ...change }]]);
  }

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isBusy = true;
    const named = { ...settings, name: name.trim() || t('desk-setup.defaultName') };
    problem = await createAndOpen({
      setup: { settings: named, sections: sections.map(({ setup }) => setup), entries },
    });
    isBusy = false;
  }
</script>

<Page title={t('desk-setup.title')} width="narrow">
  <div>
    <h1>{t('desk-setup.title')}</h1>
    <p class="muted">{t('desk-setup.intro')}</p>
  </div>
  <FromFile />
  <form class="card stack" onsubmit={create}>
    <label class="field">
      {t('desk-setup.name')}
      <input maxlength={TOURNAMENT_LIMITS.nameLength} bind:value={name} />
    </label>
    <label class="check">
      <input type="checkbox" bind:checked={() => settings.isRated, (isRated) => configure(ratedSettings(isRated))} />
      {t('desk-setup.rated.choice')}
    </label>
    {#if settings.isRated}
      <p class="muted small">{t('desk-setup.rated.hint')}</p>
      <label class="field">
        {t('desk-setup.rated.sections')}
        <input placeholder={t('desk-setup.rated.sectionsExample')} bind:value={sectionNames} />
      </label>
    {/if}
    <RosterImport bind:entries={roster} />
    <hr />
    {#if roster.some(({ group }) => group)}
      <label class="check"><input type="checkbox" bind:checked={splitsGroups} />{t('desk-setup.splitGroups')}</label>
    {/if}
    {#each sections as { setup, playerCount } (setup.name)}
      <fieldset class="stack section">
        <legend class={{ 'visually-hidden': sections.length === 1 }}>
          {t('desk-setup.section.heading', { name: sectionName(setup), count: playerCount })}
        </legend>
        <SectionFields
          section={setup}
          {settings}
          isAlone={sections.length === 1}
          {playerCount}
          onchange={(change) => choose(setup.name, change)}
        />
      </fieldset>
    {/each}
    <PlayFields {settings} onchange={configure} />
    <details>
      <summary>{t('desk-setup.more')}</summary>
      <div class="stack">
        <DetailFields {settings} onchange={configure} />
        <ScoringFields {settings} system={sections[0]?.setup.system ?? DEFAULT_SYSTEM} onchange={configure} />
      </div>
    </details>
    {#if problem}<p class="note danger" role="alert">{problem}</p>{/if}
    <button class="button primary large" disabled={isBusy}>{t('desk-setup.create')}</button>
  </form>
</Page>

<style>
  .section {
    --gap: var(--space-2);
  }

  .section legend {
    color: var(--primary);
    font-size: 1.1rem;
  }
</style>
