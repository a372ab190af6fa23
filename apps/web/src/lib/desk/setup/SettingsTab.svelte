<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { TOURNAMENT_LIMITS, type Settings } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import DeleteTournament from './DeleteTournament.svelte';
  import DetailFields from './DetailFields.svelte';
  import PlayFields from './PlayFields.svelte';
  import ScoringFields from './ScoringFields.svelte';
  import SectionSettings from './SectionSettings.svelte';

  const desk = useDesk();
  const { settings, sections } = $derived(desk);

  function onchange(change: Partial<Settings>): void {
    void desk.send({ type: 'configure', settings: change }, { done: t('desk-setup.saved') });
  }
</script>

<p class="muted">{t('desk-setup.savedAtOnce')}</p>
<div class="columns">
  <div class="stack">
    <section class="card stack">
      <h3>{t('desk-setup.headings.tournament')}</h3>
      <label class="field">
        {t('desk-setup.name')}
        <input
          required
          value={settings.name}
          maxlength={TOURNAMENT_LIMITS.nameLength}
          onchange={({ currentTarget }) => currentTarget.reportValidity() && onchange({ name: currentTarget.value })}
        />
      </label>
      <DetailFields {settings} {onchange} />
      <label class="check">
        <input type="checkbox" bind:checked={() => settings.isRated, (isRated) => onchange({ isRated })} />
        {t('desk-setup.rated.choice')}
      </label>
    </section>
    <section class="card stack">
      <h3>{t('desk-setup.headings.format')}</h3>
      {#each sections as section (section.id)}<SectionSettings {section} />{/each}
      <button
        class="button"
        onclick={() =>
          desk.send({
            type: 'add-section',
            setup: { name: t('desk-setup.section.newName', { number: sections.length + 1 }) },
          })}
      >
        {t('desk-setup.section.add')}
      </button>
    </section>
    <section class="card stack">
      <h3>{t('desk-setup.headings.play')}</h3>
      <PlayFields {settings} {onchange} />
    </section>
  </div>
  <div class="stack">
    <section class="card stack">
      <h3>{t('desk-setup.headings.scoring')}</h3>
      <ScoringFields {settings} {sections} {onchange} />
    </section>
    {#if !desk.view.links.club}<DeleteTournament />{/if}
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: var(--space-4);
  }
</style>
