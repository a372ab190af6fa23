<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { DATE_LIMITS, isPossibleDay, TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';
  import type { FieldsProps } from './fields.ts';

  let { settings, onchange }: FieldsProps = $props();

  const { firstDay, lastDay } = DATE_LIMITS;
  let isUnfinished = $state(false);

  /** A browser reports a change for each digit of the year, and gives no value for a day such as 31 February. */
  function change({ value }: HTMLInputElement): void {
    if (!isPossibleDay(value)) return;
    isUnfinished = false;
    onchange({ date: value });
  }
</script>

<div class="grid">
  <label class="field">
    {t('desk-setup.organizer')}
    <input
      value={settings.organizer}
      maxlength={TOURNAMENT_LIMITS.nameLength}
      onchange={({ currentTarget }) => onchange({ organizer: currentTarget.value })}
    />
  </label>
  <label class="field">
    {t('desk-setup.date')}
    <input
      type="date"
      required
      min={firstDay}
      max={lastDay}
      value={settings.date}
      aria-invalid={isUnfinished}
      onchange={({ currentTarget }) => change(currentTarget)}
      onblur={({ currentTarget }) => (isUnfinished = !isPossibleDay(currentTarget.value))}
    />
    {#if isUnfinished}
      <small role="alert">{t('dates.chooseDay', { first: firstDay.slice(0, 4), last: lastDay.slice(0, 4) })}</small>
    {/if}
  </label>
</div>
<label class="check">
  <input type="checkbox" bind:checked={() => settings.isSeason, (isSeason) => onchange({ isSeason })} />
  {t('desk-setup.season')}
</label>

<style>
  .grid {
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
  }

  small[role='alert'] {
    color: var(--danger);
  }
</style>
