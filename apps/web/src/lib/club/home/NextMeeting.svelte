<script lang="ts">
  import { formatDay } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { isSameClock, MEETING_CLOCKS } from '#lib/ui/clock-settings.ts';
  import ClockEditor from '#lib/ui/ClockEditor.svelte';
  import { localDay } from '#lib/ui/local-day.ts';
  import Play from '@lucide/svelte/icons/play';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { ClockSettings } from '@pawnhall/engine/game';
  import MemberDialog from '../roster/MemberDialog.svelte';
  import { useClub } from '../session.svelte.ts';
  import { describeMeeting } from './describe-meeting.ts';

  const club = useClub();
  const { settings, groups, members, meetings, underWay } = $derived(club.view);
  const last = $derived(meetings.at(-1));
  const isOnToday = $derived(underWay !== null && (last?.date === localDay() || !club.isDirector));
  const sizes = $derived(
    groups
      .map(({ id, name }) => ({
        group: name,
        count: members.filter(({ group, hasLeft }) => group === id && !hasLeft).length,
      }))
      .filter(({ count }) => count > 0),
  );

  // The club's own clock is a preset too. One with a delay or time odds is not, since a preset's label shows neither.
  const presets = $derived.by(() => {
    const own = settings.clock;
    const isPlain = own && !own.delayMs && own.blackInitialMs === undefined;
    return isPlain && !MEETING_CLOCKS.some((usual) => isSameClock(usual, own))
      ? [...MEETING_CLOCKS, own]
      : MEETING_CLOCKS;
  });
  /** Undefined until the teacher chooses one, so that another change to the club does not undo the choice. */
  let chosenClock = $state.raw<ClockSettings | null>();
  const clock = $derived(chosenClock === undefined ? settings.clock : chosenClock);
  let isAdding = $state(false);
  let isStarting = $state(false);

  async function start(): Promise<void> {
    isStarting = true;
    const answer = await club.send({ type: 'start-meeting', date: localDay(), clock });
    if (answer?.tournament) await club.openMeeting(answer.tournament);
    isStarting = false;
  }
</script>

<section class="card stack">
  <div>
    <h2>{isOnToday && !isStarting ? t('club.home.underWay') : t('club.home.next')}</h2>
    <p class="muted">{sizes.map((size) => t('club.home.groupSize', size)).join(' · ')}</p>
  </div>

  {#if isOnToday && !isStarting && last}
    <p>{formatDay(last.date)} · {describeMeeting(last)}</p>
    <button class="button primary large" onclick={() => club.openMeeting(last.tournament)}>
      {t('club.home.open')}
    </button>
  {:else if club.isDirector}
    <ClockEditor {presets} bind:clock={() => clock, (chosen) => (chosenClock = chosen)} />
    <button class="button primary large" disabled={isStarting} onclick={start}><Play />{t('club.home.start')}</button>
    <p class="muted small">{t('club.home.startHint')}</p>
  {:else}
    <p>{t('club.home.notStarted', settings)}</p>
  {/if}
  {#if club.isDirector}
    <div class="row">
      <button class="button" onclick={() => (isAdding = true)}><UserPlus />{t('club-roster.addOne')}</button>
    </div>
  {/if}
</section>

{#if isAdding}<MemberDialog onclose={() => (isAdding = false)} />{/if}
