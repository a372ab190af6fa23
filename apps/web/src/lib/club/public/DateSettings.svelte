<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { localDay } from '#lib/ui/local-day.ts';
  import { LONGEST_NAME } from '@pawnhall/protocol';
  import { CLUB_LIMITS, type ClubDate } from '@pawnhall/tournament/club';
  import { DATE_LIMITS } from '@pawnhall/tournament/tournament';
  import { useClub } from '../session.svelte.ts';
  import { configure } from '../settings/configure.ts';
  import { comingDates, describeDate, weekly } from './dates.ts';
  import RemovableList from './RemovableList.svelte';

  const club = useClub();
  const { dates, name } = $derived(club.view.settings);
  const coming = $derived(comingDates(dates));
  let form = $state<{ date: string; time: string; minutes: number; title: string; weeks: number } | null>(null);

  function open(): void {
    const last = coming.at(-1);
    form = { date: '', time: last?.time ?? '', minutes: last?.minutes ?? 60, title: last?.title ?? name, weeks: 1 };
  }

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { weeks, time, ...first } = form!;
    const isSame = (one: ClubDate, other: ClubDate): boolean => one.date === other.date && one.title === other.title;
    const added = weekly({ ...first, title: first.title.trim(), time: time || null }, weeks);
    // Past dates stay in people's calendars for as long as there is room for them.
    const past = dates.filter((one) => !coming.includes(one));
    const kept = coming.filter((one) => !added.some((other) => isSame(one, other)));
    form = null;
    await configure(club, { dates: [...past, ...kept, ...added].slice(-CLUB_LIMITS.dates) });
  }
</script>

<h3>{t('club-page.dates')}</h3>
<RemovableList
  lines={coming.map((date) => `${describeDate(date)} · ${date.title}`)}
  onremove={(index) => configure(club, { dates: dates.filter((one) => one !== coming[index]) })}
/>
<div>
  <button class="button" disabled={coming.length >= CLUB_LIMITS.dates} onclick={open}>
    {t('club-page.dateForm.title')}
  </button>
</div>

{#if form}
  <Dialog title={t('club-page.dateForm.title')} onclose={() => (form = null)}>
    <form class="stack" onsubmit={add}>
      <label class="field">
        {t('club-page.dateForm.what')}
        <input bind:value={form.title} required pattern=".*\S.*" maxlength={LONGEST_NAME} />
      </label>
      <div class="grid">
        <label class="field">
          {t('club-page.dateForm.date')}<input
            type="date"
            bind:value={form.date}
            required
            min={localDay()}
            max={DATE_LIMITS.lastDay}
          />
        </label>
        <label class="field">
          {t('club-page.dateForm.weeks')}
          <input
            type="number"
            bind:value={form.weeks}
            required
            min="1"
            max={Math.min(52, CLUB_LIMITS.dates - coming.length)}
          />
        </label>
        <label class="field">{t('club-page.dateForm.time')}<input type="time" bind:value={form.time} /></label>
        <label class="field">
          {t('club-page.dateForm.minutes')}<input
            type="number"
            bind:value={form.minutes}
            required
            min="1"
            max={24 * 60}
          />
        </label>
      </div>
      <button class="button primary">{t('club-page.dateForm.add')}</button>
    </form>
  </Dialog>
{/if}

<style>
  .grid {
    --column: 9rem;

    align-items: end;
  }
</style>
