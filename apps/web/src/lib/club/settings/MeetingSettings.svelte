<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import ClockEditor from '#lib/ui/ClockEditor.svelte';
  import NumberField from '#lib/ui/NumberField.svelte';
  import Segmented from '#lib/ui/Segmented.svelte';
  import { LONGEST_NAME } from '@pawnhall/protocol';
  import { TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';
  import { useClub } from '../session.svelte.ts';
  import { configure } from './configure.ts';

  const boardKinds = (['mixed', 'wooden', 'online'] as const).map((value) => ({
    value,
    label: t(`club-settings.meetings.boardKinds.${value}`),
  }));

  const club = useClub();
  const { name, clock, rounds, boards, keepsFamiliesApart, isForAdults } = $derived(club.view.settings);
</script>

<section class="card stack">
  <div>
    <h2>{t('club-settings.meetings.title')}</h2>
    <p class="muted small">{t('club-settings.meetings.text')}</p>
  </div>
  <label class="field">
    {t('club-settings.meetings.name')}
    <input
      value={name}
      required
      pattern=".*\S.*"
      maxlength={LONGEST_NAME}
      onchange={({ currentTarget: input }) => input.reportValidity() && configure(club, { name: input.value })}
    />
  </label>
  <ClockEditor bind:clock={() => clock, (clock) => configure(club, { clock })} />
  <NumberField
    label={t('club-settings.meetings.rounds')}
    hint={t('club-settings.meetings.roundsHint')}
    min={1}
    required={false}
    max={TOURNAMENT_LIMITS.rounds}
    value={rounds}
    onchange={(rounds) => configure(club, { rounds })}
  />
  <Segmented
    label={t('club-settings.meetings.boards')}
    options={boardKinds}
    value={boards}
    onchange={(boards) => configure(club, { boards })}
  />
  <label class="check">
    <input
      type="checkbox"
      checked={keepsFamiliesApart}
      onchange={({ currentTarget }) => configure(club, { keepsFamiliesApart: currentTarget.checked })}
    />
    {t('club-settings.meetings.siblings')}
  </label>
  <label class="check">
    <input
      type="checkbox"
      checked={isForAdults}
      onchange={({ currentTarget }) => configure(club, { isForAdults: currentTarget.checked })}
    />
    {t('club-settings.meetings.adults')}
  </label>
</section>
