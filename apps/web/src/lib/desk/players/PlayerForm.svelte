<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import BornField from '#lib/roster/BornField.svelte';
  import { furtherDetailsOf } from '#lib/roster/further-details.ts';
  import FurtherFields from '#lib/roster/FurtherFields.svelte';
  import NumberField from '#lib/ui/NumberField.svelte';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { DATE_LIMITS, TOURNAMENT_LIMITS, type PlayerView } from '@pawnhall/tournament/tournament';
  import { untrack } from 'svelte';
  import { useDesk } from '../desk.svelte.ts';

  const TEXTS = ['school', 'ageGroup', 'family'] as const;

  let { player }: { player: PlayerView } = $props();

  const desk = useDesk();
  const basedOn = desk.view.version;
  const before = untrack(() => ({
    ...player.details!,
    rating: player.rating,
    kFactor: player.kFactor ?? null,
    section: player.section,
    fixedBoard: player.fixedBoard,
  }));
  const form = $state({ ...before, born: before.born ?? '' });
  let further = $state.raw(furtherDetailsOf(before));

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { name, age, rating, kFactor, section, fixedBoard } = form;
    const texts = Object.fromEntries(TEXTS.map((key) => [key, form[key]?.trim() || null]));
    const born = form.born || null;
    // A date of birth would go on deciding the age, and an age stored beside one may have been worked out from it.
    const dates = age !== before.age ? { age, born: null } : born !== before.born && { age: null, born };
    const details = { name, ...texts, ...dates, ...furtherDetailsOf(further) };
    const command = { type: 'edit-player', player: player.id, details, rating, kFactor, section, fixedBoard } as const;
    if (await desk.send(command, { done: t('desk-players.dialog.saved'), basedOn })) desk.close();
  }
</script>

{#snippet optionalNumber(key: 'rating' | 'kFactor' | 'age' | 'fixedBoard', min: number, max: number)}
  <NumberField
    label={t(`desk-players.dialog.fields.${key}`)}
    value={form[key]}
    {min}
    {max}
    required={false}
    onchange={(value) => (form[key] = value)}
  />
{/snippet}

<form class="grid" onsubmit={save}>
  <label class="field whole">
    {t('desk-players.dialog.fields.name')}<input
      required
      maxlength={TOURNAMENT_LIMITS.nameLength}
      bind:value={form.name}
    />
  </label>
  {@render optionalNumber('rating', 0, 9999)}
  {#if desk.settings.isRated}{@render optionalNumber('kFactor', 1, 100)}{/if}
  {@render optionalNumber('age', 0, DATE_LIMITS.oldestAge)}
  {#if before.born || desk.settings.isRated}<div class="whole">
      <BornField bind:value={form.born} stored={before.born} />
    </div>{/if}
  {#each TEXTS as key (key)}
    <label class="field">
      {t(`desk-players.dialog.fields.${key}`)}<input maxlength={TOURNAMENT_LIMITS.nameLength} bind:value={form[key]} />
    </label>
  {/each}
  {@render optionalNumber('fixedBoard', 1, 99_999)}
  {#if desk.sections.length > 1}
    <label class="field whole">
      {t('desk-players.dialog.fields.section')}
      <select bind:value={form.section}>
        {#each desk.sections as section (section.id)}<option value={section.id}>{sectionName(section)}</option>{/each}
      </select>
    </label>
  {/if}
  <div class="whole"><FurtherFields bind:value={further} name={form.name} /></div>
  <button class="button primary whole">{t('desk-players.dialog.save')}</button>
</form>

<style>
  form {
    --column: 8.5rem;
    --gap: var(--space-3);
  }

  .whole {
    grid-column: 1 / -1;
  }
</style>
