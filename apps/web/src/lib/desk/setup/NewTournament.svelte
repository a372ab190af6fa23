<script lang="ts">
  import { isArena } from '#lib/formats/is-arena.ts';
  import RosterImport from '#lib/roster/RosterImport.svelte';
  import Page from '#lib/ui/Page.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import {
    createTournament,
    defaultSettings,
    TOURNAMENT_LIMITS,
    USUAL_RULES,
    USUAL_TEAM_PLAY,
    type Settings,
  } from '@pawnhall/tournament/tournament';
  import type { RosterEntry } from '@pawnhall/tournament/roster';
  import DetailFields from './DetailFields.svelte';
  import { createAndOpen } from './create.ts';
  import type { SectionChoices } from './fields.ts';
  import FromFile from './FromFile.svelte';
  import PlayFields from './PlayFields.svelte';
  import { ratedSettings } from './rated.ts';
  import ScoringFields from './ScoringFields.svelte';
  import SectionFields from './SectionFields.svelte';
  import { schoolSizes, suggestedChoices } from './suggest.ts';

  const USUAL_RATED_ROUNDS = 5;

  const localNowMs = Date.now() - new Date().getTimezoneOffset() * 60_000;
  let changed = $state.raw<Partial<Settings>>({});
  let name = $state('');
  let roster = $state.raw<RosterEntry[]>([]);
  let namesTeams = $state(false);
  let sectionNames = $state('');
  let splitsGroups = $state(true);
  /** By section name: only what the director has changed, so that the rest follows the list as it grows. */
  let choices = $state.raw<ReadonlyMap<string, Partial<SectionChoices>>>(new Map());
  let problem = $state<string | null>(null);
  let isBusy = $state(false);

  const hasSchools = $derived(schoolSizes(roster.map(({ school }) => school)).length > 1);
  const settings: Settings = $derived({ ...defaultSettings(localNowMs), ...changed });
  const entries = $derived(splitsGroups ? roster : roster.map((entry) => ({ ...entry, group: null })));
  const sections = $derived.by(() => {
    const names = settings.isRated ? sectionNames.split(/[,،]/).flatMap((one) => one.trim() || []) : [];
    const named = [...new Set(names)].map((one) => ({ name: one.slice(0, TOURNAMENT_LIMITS.nameLength) }));
    const preview = createTournament({ entries, sections: named.slice(0, TOURNAMENT_LIMITS.sections) }, localNowMs);
    if (!preview.ok) return [];
    const { sections, players } = preview.value.state;
    return sections.map(({ id, name, variant, system, clock, isAccelerated, ...section }) => {
      const members = players.filter((player) => player.section === id);
      const playerCount = members.length;
      const chosen = choices.get(name);
      const hasTeams = chosen?.teamPlay === undefined ? namesTeams && hasSchools : chosen.teamPlay !== null;
      const suggested = suggestedChoices(
        playerCount,
        hasTeams ? schoolSizes(members.map((one) => entries[one.id - 1]?.school)) : null,
      );
      // Until its fields are touched, choosing teams takes the boards from the list.
      const teamPlay =
        (chosen?.teamPlay === USUAL_TEAM_PLAY ? undefined : chosen?.teamPlay) ?? suggested.teamPlay ?? null;
      // Those who sign up later need to know the rounds, to ask for byes.
      const totalRounds = section.totalRounds ?? (settings.isRated && playerCount < 2 ? USUAL_RATED_ROUNDS : null);
      const rated = settings.isRated ? {} : { clock: 'tournament' as const, isAccelerated: false };
      return {
        playerCount,
        setup: {
          ...USUAL_RULES,
          name,
          variant,
          system,
          clock,
          isAccelerated,
          totalRounds,
          ...suggested,
          ...chosen,
          teamPlay,
          ...rated,
        },
      };
    });
  });

  function configure(change: Partial<Settings>): void {
    changed = { ...changed, ...change };
  }

  function choose(section: string, change: Partial<SectionChoices>): void {
    choices = new Map([...choices, [section, { ...choices.get(section), ...change }]]);
    // Those who finish on wood would otherwise queue at the desk.
    if (isArena(change)) configure({ playersReport: true });
    if (change.system === 'keizer') configure({ isSeason: true });
    if (change.teamPlay === null && hasSchools) configure({ keepsSchoolsApart: true });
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
    <RosterImport bind:entries={roster} bind:namesTeams />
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
          {hasSchools}
          onchange={(change) => choose(setup.name, change)}
        />
      </fieldset>
    {/each}
    <PlayFields {settings} onchange={configure} />
    <details>
      <summary>{t('desk-setup.more')}</summary>
      <div class="stack">
        <DetailFields {settings} onchange={configure} />
        <ScoringFields {settings} sections={sections.map(({ setup }) => setup)} onchange={configure} />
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
