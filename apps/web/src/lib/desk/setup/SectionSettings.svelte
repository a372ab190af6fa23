<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { currentRound, TOURNAMENT_LIMITS, type Section } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';
  import type { SectionChoices } from './fields.ts';
  import RoundDates from './RoundDates.svelte';
  import SectionFields from './SectionFields.svelte';

  let { section }: { section: Section } = $props();

  const desk = useDesk();
  const members = $derived(desk.players.filter((player) => player.section === section.id));
  const present = $derived(members.filter(({ attendance }) => attendance === 'present'));
  const hasStarted = $derived(currentRound(desk.view, section.id) !== undefined);
  let refusals = $state(0);

  async function onchange(setup: Partial<SectionChoices>): Promise<void> {
    if (!(await desk.send({ type: 'edit-section', section: section.id, setup }, { done: t('desk-setup.saved') })))
      refusals++;
  }
</script>

<!-- After a refusal the fields are drawn again, so that they show what is stored. -->
{#key refusals}
  {#if desk.sections.length > 1}
    <label class="field">
      {t('desk-setup.section.name')}
      <input
        value={section.name}
        placeholder={sectionName(section)}
        maxlength={TOURNAMENT_LIMITS.nameLength}
        onchange={({ currentTarget }) => onchange({ name: currentTarget.value })}
      />
    </label>
  {/if}
  <SectionFields
    {section}
    settings={desk.settings}
    isAlone={desk.sections.length === 1}
    playerCount={hasStarted ? 0 : present.length || members.length}
    hasSchools={!hasStarted}
    {onchange}
  />
{/key}
{#if desk.settings.isSeason}<RoundDates {section} />{/if}
{#if desk.sections.length > 1}
  {#if members.length === 0}
    <button class="button" onclick={() => desk.send({ type: 'remove-section', section: section.id })}>
      {t('desk-setup.section.remove')}
    </button>
  {/if}
  <hr />
{/if}
