<!-- @component The day of each round of a section. One tap fills in the rest, a day or a week apart. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import DayField from '#lib/ui/DayField.svelte';
  import { currentRound, dayAt, roundDateOf, totalRoundsOf, type Section } from '@pawnhall/tournament/tournament';
  import { useDesk } from '../desk.svelte.ts';

  const DAY_MS = 24 * 60 * 60_000;

  let { section }: { section: Section } = $props();

  const desk = useDesk();
  const length = $derived(totalRoundsOf(desk.view, section) ?? (currentRound(desk.view, section.id)?.number ?? 0) + 1);
  const dates = $derived(Array.from({ length }, (_, index) => roundDateOf(desk.view, section, index + 1)));

  function store(changed: readonly (string | null)[]): void {
    void desk.send(
      { type: 'edit-section', section: section.id, setup: { dates: changed } },
      { done: t('desk-setup.saved') },
    );
  }

  function fill(days: number): void {
    const firstMs = Date.parse(dates[0] ?? desk.settings.date);
    store(dates.map((_, index) => dayAt(firstMs + index * days * DAY_MS)));
  }
</script>

<details>
  <summary>{t('desk-setup.dates.title')}</summary>
  <div class="stack">
    <div class="grid">
      {#each dates as date, index (index)}
        <DayField
          label={t('desk-players.dialog.round', { round: index + 1 })}
          value={date}
          onchange={(day) => store(dates.toSpliced(index, 1, day))}
        />
      {/each}
    </div>
    <div class="row">
      <button class="button" onclick={() => fill(1)}>{t('desk-setup.dates.daily')}</button>
      <button class="button" onclick={() => fill(7)}>{t('desk-setup.dates.weekly')}</button>
    </div>
  </div>
</details>

<style>
  .grid {
    --column: 9.5rem;
    --gap: var(--space-2);
  }
</style>
